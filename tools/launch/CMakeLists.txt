wolfwright_layer(USES tools/project)
