wolfwright_layer(
    USES
        engine/art
        tools/analysis
    LIBRARIES Qt6::Gui)
