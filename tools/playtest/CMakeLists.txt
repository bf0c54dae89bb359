wolfwright_layer(HOT USES engine/replay)
