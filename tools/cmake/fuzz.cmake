# Each tests/fuzz/NAME_fuzzer.cpp becomes the program fuzz_NAME. The ordinary tests run the same files on their corpus.

set(WOLFWRIGHT_FUZZED_LAYERS
    engine/replay
    engine/session
    tools/assets
    tools/edit
    tools/project
    tools/transfer
)

if(WOLFWRIGHT_FUZZ)
    string(REPLACE "/" "_" fuzzedTargets "${WOLFWRIGHT_FUZZED_LAYERS}")
    file(GLOB fuzzSources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/fuzz/*_fuzzer.cpp)
    add_custom_target(fuzzers)
    foreach(source IN LISTS fuzzSources)
        string(REGEX REPLACE ".*/(.*)_fuzzer\\.cpp" "fuzz_\\1" target ${source})
        add_executable(${target} ${source})
        target_compile_definitions(${target} PRIVATE WOLFWRIGHT_FUZZING)
        target_link_libraries(${target} PRIVATE ${fuzzedTargets} -fsanitize=fuzzer)
        add_dependencies(fuzzers ${target})
    endforeach()
endif()
