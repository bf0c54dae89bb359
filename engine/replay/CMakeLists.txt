wolfwright_layer(USES engine/sim formats/graphics)
