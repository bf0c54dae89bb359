# Each folder of tests is one program, named after its path: tests/engine/sim is test_engine_sim.

set(WOLFWRIGHT_TEST_TIMEOUT 600 CACHE STRING "The seconds after which CTest stops a test")

# Test code spends its time in the libraries, so optimizing it would only slow the build.
set(testOptions $<IF:$<CXX_COMPILER_ID:MSVC>,/Od,-O0>)
wolfwright_pch(pch_tests HEADERS <QtWidgets> <QtTest> LIBRARIES Qt6::Widgets Qt6::Test OPTIONS ${testOptions})

function(wolfwright_test_target target uses)
    string(REPLACE "/" "_" usedTargets "${uses}")
    target_link_libraries(${target} PUBLIC Qt6::Widgets Qt6::Test ${usedTargets})
    target_compile_options(${target} PRIVATE ${testOptions})
    target_precompile_headers(${target} REUSE_FROM pch_tests)
    get_target_property(sources ${target} SOURCES)
    wolfwright_lint_unit(${target} ${sources})
    wolfwright_moc(${target})
endfunction()

# Makes tests/`folder` a library that tests can name in USES, as tests/`folder`.
function(wolfwright_test_support folder)
    cmake_parse_arguments(arg "" "" "USES" ${ARGN})
    string(REPLACE "/" "_" target tests/${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${target} STATIC ${sources})
    wolfwright_test_target(${target} "${arg_USES}")
endfunction()

# Builds tests/`folder`, and gives CTest each WW_TEST in it, as tests/list_tests.cmake describes.
#   USES      layers, test support libraries and outside libraries
#   PROGRAMS  executables that the tests run
function(wolfwright_tests folder)
    cmake_parse_arguments(arg "" "" "USES;PROGRAMS" ${ARGN})
    string(REPLACE "/" "_" target test/${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${target} ${sources})
    wolfwright_test_target(${target} "tests/support;${arg_USES}")
    wolfwright_describe_program(${target} "Wolfwright's tests")
    if(arg_PROGRAMS)
        add_dependencies(${target} ${arg_PROGRAMS})
    endif()
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${target}_tests.cmake)
    file(CONFIGURE OUTPUT ${listing} @ONLY CONTENT [[
set(WOLFWRIGHT_TEST_TIMEOUT @WOLFWRIGHT_TEST_TIMEOUT@)
set(WOLFWRIGHT_TEST_EMULATOR "@CMAKE_CROSSCOMPILING_EMULATOR@")
include("@PROJECT_SOURCE_DIR@/tests/list_tests.cmake")
wolfwright_list_tests("@PROJECT_SOURCE_DIR@" @folder@ "@CMAKE_RUNTIME_OUTPUT_DIRECTORY@/@target@@CMAKE_EXECUTABLE_SUFFIX@")
]])
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${listing})
endfunction()
