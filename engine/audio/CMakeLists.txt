wolfwright_layer(USES engine/sim formats/gameset LIBRARIES PkgConfig::AdPlug)
