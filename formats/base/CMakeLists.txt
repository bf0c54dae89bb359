wolfwright_layer(LIBRARIES nlohmann_json::nlohmann_json)
