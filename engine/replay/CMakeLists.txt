wolfwright_layer(USES engine/sim)
