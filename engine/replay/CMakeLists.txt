wolfwright_layer(USES engine/art engine/sim formats/graphics)
