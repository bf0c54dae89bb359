wolfwright_layer(USES editor/forms editor/play tools/assets tools/solve)
