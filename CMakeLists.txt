cmake_minimum_required(VERSION 3.25)
project(Wolfwright VERSION 0.1.0 DESCRIPTION "Wolfenstein 3D level editor and map toolchain" LANGUAGES CXX)

option(WOLFWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(WOLFWRIGHT_QT "Build the parts that need Qt: editor, command line and tests" ON)
option(WOLFWRIGHT_TESTS "Build the tests and benchmarks" ON)

include(tools/cmake/toolchain.cmake)
include(tools/cmake/dependencies.cmake)
include(tools/cmake/layers.cmake)
include(tools/cmake/embed.cmake)

add_subdirectory(formats)
add_subdirectory(engine)
add_subdirectory(tools)
if(WOLFWRIGHT_QT)
    add_subdirectory(editor)
    if(WOLFWRIGHT_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()

wolfwright_enforce_layers()
