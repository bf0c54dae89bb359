wolfwright_layer(USES engine/rules formats/gameset tools/definitions)
