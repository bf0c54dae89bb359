wolfwright_layer(HOT USES engine/rules)
