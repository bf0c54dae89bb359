wolfwright_layer(USES editor/files tools/release)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(editor_start manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
