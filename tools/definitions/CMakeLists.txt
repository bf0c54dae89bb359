wolfwright_layer(USES engine/rules formats/exchange)
