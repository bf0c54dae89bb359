wolfwright_layer(USES formats/exchange)
