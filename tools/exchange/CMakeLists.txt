wolfwright_layer(USES engine/art formats/exchange tools/project)
