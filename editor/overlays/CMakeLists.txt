wolfwright_layer(USES editor/workbench)
