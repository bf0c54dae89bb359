wolfwright_layer(PROGRAM wolfwright-starter USES formats/exchange formats/gameset tools/edit tools/solve)
