wolfwright_layer(USES engine/audio engine/render engine/replay formats/gameset)
