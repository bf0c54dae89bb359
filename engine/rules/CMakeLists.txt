wolfwright_layer(USES formats/maps LIBRARIES nlohmann_json::nlohmann_json)
foreach(name common wolfenstein spear)
    wolfwright_embed(engine_rules ${name}Definitions ${PROJECT_SOURCE_DIR}/resources/definitions/${name}.json)
endforeach()
