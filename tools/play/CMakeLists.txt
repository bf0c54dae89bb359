wolfwright_layer(PROGRAM wolfwright-play TITLE "Wolfwright player" WINDOWED
    USES engine/platform tools/bundled LIBRARIES CLI11::CLI11)
target_compile_definitions(tools_play PRIVATE WOLFWRIGHT_VERSION="${PROJECT_VERSION}")
