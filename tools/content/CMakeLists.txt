wolfwright_layer(USES engine/rules formats/ecwolf formats/exchange formats/gameset tools/definitions)
