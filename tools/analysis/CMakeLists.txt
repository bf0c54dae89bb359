wolfwright_layer(HOT USES engine/sim)
