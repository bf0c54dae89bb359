wolfwright_layer(USES editor/workbench engine/platform tools/assets)
