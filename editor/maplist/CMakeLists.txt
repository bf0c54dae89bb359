wolfwright_layer(USES editor/forms)
