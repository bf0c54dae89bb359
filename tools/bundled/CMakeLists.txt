wolfwright_layer(USES engine/art engine/audio tools/project)

set(sources ${PROJECT_SOURCE_DIR}/resources/starter)
set(built ${PROJECT_BINARY_DIR}/starter)
set(stems MAPHEAD GAMEMAPS VSWAP VGADICT VGAHEAD VGAGRAPH AUDIOHED AUDIOT)
list(TRANSFORM stems REPLACE ".+" "${built}/\\0.WL6" OUTPUT_VARIABLE dataFiles)
file(GLOB_RECURSE sourceFiles CONFIGURE_DEPENDS ${sources}/*.txt)
file(MAKE_DIRECTORY ${built})
add_custom_command(OUTPUT ${dataFiles} COMMAND wolfwright-starter ${sources} ${built}
    DEPENDS wolfwright-starter ${sourceFiles} COMMENT "Building the starter set" VERBATIM)

foreach(stem IN LISTS stems)
    wolfwright_embed(tools_bundled starter${stem} ${built}/${stem}.WL6)
endforeach()
wolfwright_embed(tools_bundled starterDefinitions ${sources}/wolfwright-definitions.json)
