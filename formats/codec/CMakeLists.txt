wolfwright_layer(HOT USES formats/base)
