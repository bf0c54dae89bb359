wolfwright_layer(LIBRARIES ICU::uc nlohmann_json::nlohmann_json)
