wolfwright_layer(PROGRAM wolfwright-cli TITLE "Wolfwright command line"
    USES
        engine/audio
        engine/render
        engine/replay
        engine/rules
        engine/session
        formats/exchange
        tools/analysis
        tools/assets
        tools/check
        tools/transfer
        tools/launch tools/paint
        tools/project
        tools/release
        tools/solve
        tools/heat
    LIBRARIES CLI11::CLI11)
target_compile_definitions(tools_cli PRIVATE WOLFWRIGHT_VERSION="${PROJECT_VERSION}")
