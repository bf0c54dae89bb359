wolfwright_layer(USES formats/maps)
foreach(name cast common wolfenstein spear)
    wolfwright_embed(engine_rules ${name}Definitions ${PROJECT_SOURCE_DIR}/resources/definitions/${name}.json)
endforeach()
