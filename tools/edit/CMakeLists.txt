wolfwright_layer(USES tools/analysis engine/rules formats/gameset)
