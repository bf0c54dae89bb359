wolfwright_layer(USES tools/bundled tools/check LIBRARIES ZLIB::ZLIB)
