wolfwright_layer(HOT USES formats/exchange LIBRARIES PkgConfig::Lcms)
