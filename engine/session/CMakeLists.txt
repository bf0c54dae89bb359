wolfwright_layer(USES engine/audio engine/render engine/replay LIBRARIES nlohmann_json::nlohmann_json)
