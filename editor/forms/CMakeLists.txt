wolfwright_layer(USES editor/workbench tools/assets)
