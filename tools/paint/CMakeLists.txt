wolfwright_layer(
    USES
        engine/art
    LIBRARIES Qt6::Gui)
