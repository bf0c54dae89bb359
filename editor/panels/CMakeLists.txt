wolfwright_layer(USES editor/maptools)
