wolfwright_layer(USES editor/mapview engine/render LIBRARIES SDL2::SDL2 SDL2_image::SDL2_image)

find_path(WOLFWRIGHT_BOOTSTRAP_ICONS pencil.svg PATH_SUFFIXES share/bootstrap-icons/svg
    DOC "The folder of Bootstrap Icons' SVG files" REQUIRED)
set(icons ${PROJECT_BINARY_DIR}/generated/icons.txt)
set(script ${PROJECT_SOURCE_DIR}/tools/cmake/collect_icons.cmake)
file(GLOB_RECURSE iconInputs CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/editor/*.cpp ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
add_custom_command(OUTPUT ${icons}
    COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/editor -DOWN=${PROJECT_SOURCE_DIR}/resources/icons
            -DPACKAGE=${WOLFWRIGHT_BOOTSTRAP_ICONS} -DOUTPUT=${icons} -P ${script}
    DEPENDS ${iconInputs} ${script} COMMENT "Collecting icons" VERBATIM)

# A library of their own, so that a change to any of the editor's sources does not rebuild the workbench.
add_library(editor_icons STATIC)
wolfwright_embed(editor_icons icons ${icons})
target_include_directories(editor_icons PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(editor_workbench PRIVATE editor_icons)
