wolfwright_layer(USES editor/maptools editor/patrols tools/rooms)
