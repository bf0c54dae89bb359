wolfwright_layer(USES formats/audio formats/graphics formats/maps formats/swap LIBRARIES PkgConfig::Zip ZLIB::ZLIB)
