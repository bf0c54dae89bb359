# A layer is one folder and one static library, named after its path: formats/maps is formats_maps.

# Defines the precompiled header `name`, for targets that link all of LIBRARIES and add OPTIONS.
function(wolfwright_pch name)
    cmake_parse_arguments(arg "" "" "HEADERS;LIBRARIES;OPTIONS" ${ARGN})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/generated/${name}.cpp)
    target_link_libraries(${name} PUBLIC fmt::fmt tl::expected ${arg_LIBRARIES})
    target_compile_options(${name} PRIVATE ${arg_OPTIONS})
    target_precompile_headers(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tools/cmake/core_pch.h ${arg_HEADERS})
endfunction()

wolfwright_pch(pch_core)
if(WOLFWRIGHT_QT)
    wolfwright_pch(pch_widgets HEADERS ${PROJECT_SOURCE_DIR}/tools/cmake/widgets_pch.h LIBRARIES Qt6::Widgets)
endif()

# Runs moc for `target`. Its output joins the unity build, where CMake would compile it, and Qt's headers, apart.
function(wolfwright_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    if(CMAKE_UNITY_BUILD AND NOT CMAKE_CONFIGURATION_TYPES)
        set(mocs ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set(wrapper ${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp)
        file(CONFIGURE OUTPUT ${wrapper} CONTENT "#include \"${mocs}\"\n")
        set_source_files_properties(${mocs} PROPERTIES HEADER_FILE_ONLY ON)
        set_source_files_properties(${wrapper} PROPERTIES SKIP_AUTOGEN ON)
        target_sources(${target} PRIVATE ${wrapper})
    endif()
endfunction()

# Writes what tools/scripts/lint.sh needs to check the C++ files of `target` as one translation unit.
function(wolfwright_lint_unit target)
    list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
    list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n")
    string(JOIN "" includes ${ARGN})
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lint/${target}.cpp CONTENT "${includes}")
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lint/${target}.flags CONTENT
        "-I$<JOIN:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,\n-I>
-D$<JOIN:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,\n-D>\n")
endfunction()

# On Windows, gives a program its icon, manifest and version information.
function(wolfwright_describe_program target description)
    if(WIN32)
        set(script ${PROJECT_BINARY_DIR}/generated/${target}.rc)
        configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in ${script} @ONLY)
        # A library of its own keeps the compiler's options away from the resource compiler.
        add_library(${target}_resources OBJECT ${script})
        set_target_properties(${target}_resources PROPERTIES COMPILE_OPTIONS "" LINKER_LANGUAGE CXX)
        target_link_libraries(${target} PRIVATE ${target}_resources)
    endif()
endfunction()

# Makes the current folder a layer.
#   USES       the layers that it may include, along with those that they use
#   LIBRARIES  outside libraries
#   PROGRAM    the name of the executable that the folder's main.cpp becomes
#   TITLE      what Windows calls that program
#   WINDOWED   that program opens no console on Windows
#   HOT        the benchmarks spend their time here, so it is fully optimized even under WOLFWRIGHT_QUICK_BUILD
function(wolfwright_layer)
    cmake_parse_arguments(arg "HOT;WINDOWED" "PROGRAM;TITLE" "USES;LIBRARIES" ${ARGN})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" target ${folder})
    string(REPLACE "/" "_" usedTargets "${arg_USES}")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER files EXCLUDE REGEX "_${WOLFWRIGHT_OTHER_SYSTEM}\\.(cpp|h)$")
    set(sources ${files})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
    target_link_libraries(${target} PUBLIC fmt::fmt tl::expected ${usedTargets} ${arg_LIBRARIES})
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX LAYER_USES "${arg_USES}" LAYER_FILES "${files}")
    set_property(GLOBAL APPEND PROPERTY WOLFWRIGHT_LAYERS ${folder})

    wolfwright_lint_unit(${target} ${files})

    set(pch pch_core)
    set(quickOptimization -O1)
    if(folder MATCHES "^editor/")
        set(pch pch_widgets)
        # The editor's own code spends its time in Qt and in the layers below.
        set(quickOptimization -Og)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        wolfwright_moc(${target})
    endif()
    if(WOLFWRIGHT_QUICK_BUILD AND NOT arg_HOT AND NOT MSVC)
        target_compile_options(${target} PRIVATE ${quickOptimization})
    endif()
    target_precompile_headers(${target} REUSE_FROM ${pch})

    if(arg_PROGRAM)
        add_executable(${arg_PROGRAM} main.cpp)
        target_link_libraries(${arg_PROGRAM} PRIVATE ${target})
        target_precompile_headers(${arg_PROGRAM} REUSE_FROM ${pch})
        wolfwright_describe_program(${arg_PROGRAM} "${arg_TITLE}")
        # Every program keeps its own main(), so none takes Qt's.
        set_target_properties(${arg_PROGRAM} PROPERTIES WIN32_EXECUTABLE ${arg_WINDOWED} qt_no_entrypoint ON)
        if(MSVC)
            target_link_options(${arg_PROGRAM} PRIVATE /ENTRY:mainCRTStartup)
        endif()
    endif()
endfunction()

# Fails the build of any layer that includes a header of a layer that it does not use.
function(wolfwright_enforce_layers)
    get_property(layers GLOBAL PROPERTY WOLFWRIGHT_LAYERS)
    foreach(layer IN LISTS layers)
        set(allowed)
        set(pending ${layer})
        while(pending)
            list(POP_FRONT pending next)
            if(NOT next IN_LIST allowed)
                list(APPEND allowed ${next})
                string(REPLACE "/" "_" nextTarget ${next})
                get_target_property(uses ${nextTarget} LAYER_USES)
                if(layer IN_LIST uses)
                    message(FATAL_ERROR "Layers ${layer} and ${next} use each other.")
                endif()
                list(APPEND pending ${uses})
            endif()
        endwhile()

        string(REPLACE "/" "_" target ${layer})
        get_target_property(files ${target} LAYER_FILES)
        list(JOIN allowed "|" allowedPattern)
        set(stamp ${PROJECT_BINARY_DIR}/generated/${target}.checked)
        set(script ${PROJECT_SOURCE_DIR}/tools/cmake/check_includes.cmake)
        add_custom_command(OUTPUT ${stamp}
            COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${layer} -DALLOWED=${allowedPattern}
                    -DSTAMP=${stamp} -P ${script}
            DEPENDS ${files} ${script} COMMENT "Checking the includes of ${layer}" VERBATIM)
        add_custom_target(${target}_includes DEPENDS ${stamp})
        add_dependencies(${target} ${target}_includes)
    endforeach()
endfunction()
