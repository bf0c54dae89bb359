wolfwright_layer(USES editor/play tools/heat)
