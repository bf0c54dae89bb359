wolfwright_layer(USES engine/art engine/sim tools/content)
