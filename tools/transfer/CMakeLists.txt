wolfwright_layer(USES engine/art tools/project)
