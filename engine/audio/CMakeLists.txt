wolfwright_layer(HOT USES engine/sim formats/gameset LIBRARIES PkgConfig::AdPlug)
