wolfwright_layer(USES tools/edit)
