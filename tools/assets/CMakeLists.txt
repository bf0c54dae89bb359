wolfwright_layer(USES engine/audio tools/check tools/transfer)
