wolfwright_layer(USES formats/codec)
