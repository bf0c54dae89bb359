wolfwright_layer(USES tools/content)
