wolfwright_layer(USES engine/rules formats/gameset LIBRARIES nlohmann_json::nlohmann_json)
