wolfwright_layer(USES engine/rules)
