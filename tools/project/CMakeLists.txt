wolfwright_layer(USES engine/art engine/sim tools/ecwolf tools/sources)
