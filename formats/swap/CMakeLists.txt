wolfwright_layer(USES formats/base)
