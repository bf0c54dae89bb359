wolfwright_layer(USES engine/replay tools/analysis)
