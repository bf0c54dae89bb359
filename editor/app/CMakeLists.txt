wolfwright_layer(PROGRAM wolfwright
    USES
        editor/files
        editor/preview
        editor/maplist
        editor/panels
        editor/workbench
)
target_compile_definitions(editor_app PRIVATE WOLFWRIGHT_VERSION="${PROJECT_VERSION}")
