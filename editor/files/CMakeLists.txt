wolfwright_layer(USES editor/workbench tools/release)
