wolfwright_layer(USES editor/forms editor/maptools)
