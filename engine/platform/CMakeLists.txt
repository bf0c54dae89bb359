wolfwright_layer(USES engine/audio LIBRARIES PkgConfig::Sdl)
