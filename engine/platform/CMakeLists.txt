wolfwright_layer(USES engine/session LIBRARIES PkgConfig::Sdl)
