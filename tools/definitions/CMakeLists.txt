wolfwright_layer(USES engine/rules formats/exchange LIBRARIES nlohmann_json::nlohmann_json)
