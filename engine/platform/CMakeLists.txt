wolfwright_layer(USES engine/session LIBRARIES SDL2::SDL2)
