wolfwright_layer(USES editor/files editor/workbench tools/assets tools/transfer)
