wolfwright_layer(PROGRAM wolfwright-starter TITLE "Wolfwright starter game builder"
    USES formats/exchange formats/gameset tools/edit tools/solve)
