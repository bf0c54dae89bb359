wolfwright_layer(USES tools/paint tools/playtest)
