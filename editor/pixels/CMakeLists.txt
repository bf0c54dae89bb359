wolfwright_layer(USES editor/assets)
