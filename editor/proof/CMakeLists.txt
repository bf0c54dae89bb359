wolfwright_layer(USES editor/play tools/solve)
