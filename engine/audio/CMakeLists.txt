wolfwright_layer(USES engine/sim LIBRARIES PkgConfig::AdPlug)
