wolfwright_layer(USES editor/forms editor/maptools editor/play tools/assets)
