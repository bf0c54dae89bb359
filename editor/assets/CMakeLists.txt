wolfwright_layer(USES editor/maptools editor/play tools/assets)
