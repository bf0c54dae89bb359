wolfwright_layer(USES editor/workbench tools/analysis tools/transfer)
