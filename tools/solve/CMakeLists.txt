wolfwright_layer(USES engine/replay tools/analysis tools/playtest)
