wolfwright_layer(PROGRAM wolfwright-starter USES formats/gameset tools/edit tools/solve)
