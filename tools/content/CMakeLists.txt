wolfwright_layer(USES engine/rules formats/exchange formats/gameset tools/definitions)
