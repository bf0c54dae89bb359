wolfwright_layer(USES engine/audio tools/check tools/pixels tools/transfer)
