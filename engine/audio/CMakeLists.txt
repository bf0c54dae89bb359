wolfwright_layer(HOT USES engine/music engine/sim formats/gameset LIBRARIES PkgConfig::AdPlug)
