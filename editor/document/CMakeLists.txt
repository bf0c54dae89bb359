wolfwright_layer(USES tools/edit tools/paint tools/project)
