wolfwright_layer(USES editor/overlays tools/rooms)
