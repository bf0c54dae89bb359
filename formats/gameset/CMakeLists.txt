wolfwright_layer(USES formats/audio formats/graphics formats/maps formats/storage formats/swap LIBRARIES ZLIB::ZLIB)
