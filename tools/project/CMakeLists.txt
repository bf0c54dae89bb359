wolfwright_layer(USES tools/sources)
