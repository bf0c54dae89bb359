wolfwright_layer(USES editor/document)
