wolfwright_layer(USES editor/workbench tools/routes)
