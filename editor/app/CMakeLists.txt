wolfwright_layer(PROGRAM wolfwright TITLE Wolfwright WINDOWED
    USES
        editor/areas
        editor/definitions
        editor/ecwolf
        editor/exchange
        editor/assets
        editor/files
        editor/problems
        editor/preview
        editor/maplist
        editor/panels
        editor/overlays
        editor/patrols
        editor/pixels
        editor/play
        editor/playtest
        editor/proof
        editor/rooms
        editor/sheets
        editor/workbench
)
target_compile_definitions(editor_app PRIVATE WOLFWRIGHT_VERSION="${PROJECT_VERSION}")

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(editor_app manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
