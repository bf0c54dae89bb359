wolfwright_layer(
    USES
        formats/base
    LIBRARIES
        PkgConfig::SndFile
        PNG::PNG
)
