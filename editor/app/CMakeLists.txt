wolfwright_layer(PROGRAM wolfwright
    USES
        editor/areas
        editor/exchange
        editor/assets
        editor/files
        editor/problems
        editor/preview
        editor/maplist
        editor/panels
        editor/overlays
        editor/patrols
        editor/play
        editor/proof
        editor/start
        editor/workbench
)
target_compile_definitions(editor_app PRIVATE WOLFWRIGHT_VERSION="${PROJECT_VERSION}")
