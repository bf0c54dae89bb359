wolfwright_layer(USES editor/overlays engine/platform tools/launch)
