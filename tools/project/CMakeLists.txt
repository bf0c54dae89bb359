wolfwright_layer(USES engine/rules formats/gameset tools/definitions LIBRARIES nlohmann_json::nlohmann_json)
