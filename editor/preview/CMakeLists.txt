wolfwright_layer(USES editor/workbench engine/render tools/routes)
