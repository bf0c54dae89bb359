wolfwright_layer(USES formats/base LIBRARIES PkgConfig::Zip)
