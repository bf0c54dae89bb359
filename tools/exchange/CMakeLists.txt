wolfwright_layer(USES engine/art formats/exchange tools/project LIBRARIES nlohmann_json::nlohmann_json)
