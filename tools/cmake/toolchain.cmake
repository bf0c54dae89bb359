# Language level, warnings, and the tools that make a build quicker when they are installed.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Of the files named *_posix and *_windows, only this system's are built.
set(WOLFWRIGHT_SYSTEM posix)
set(WOLFWRIGHT_OTHER_SYSTEM windows)
if(WIN32)
    set(WOLFWRIGHT_SYSTEM windows)
    set(WOLFWRIGHT_OTHER_SYSTEM posix)
    enable_language(RC)
    # SDL would otherwise rename main().
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED UNICODE _UNICODE)
    # The program's stack is as large as on Linux. The manifest is in resources/windows.
    add_link_options("$<IF:$<BOOL:${MSVC}>,/STACK:8388608;/MANIFEST:NO,LINKER:--stack=8388608>")
endif()
if(MINGW)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    # GCC does not align the stack for AVX registers here, yet spills them as if it did (GCC bug 54412).
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move>)
    # It also counts on an inline function to spare the registers that this file's copy spares, though the linker may
    # take another file's copy.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-ipa-ra>)
    # Qt defines this, and a precompiled header must agree.
    add_compile_definitions(MINGW_HAS_SECURE_API=1)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${WOLFWRIGHT_WERROR}>:/WX>)
else()
    # Designated initializers leave out the fields whose defaults are wanted.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${WOLFWRIGHT_WERROR}>:-Werror>)
    if(NOT WIN32)
        # Qt asks for this, and a precompiled header is only shared by files that agree on it.
        # Nothing replaces our functions at load time, so they may still be inlined.
        add_compile_options(-fPIC -fno-semantic-interposition)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC 12 reports these inside std::string, std::vector and std::optional at -O2 (bugs 105329, 80635).
        add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overflow -Wno-array-bounds)
        # In a unity build GCC takes every source for a header, and so objects to its anonymous namespace.
        add_compile_options($<$<BOOL:${CMAKE_UNITY_BUILD}>:-Wno-subobject-linkage>)
        # GCC otherwise spends a fifteenth of its time on collecting garbage, to save about 100 MB.
        add_compile_options(--param=ggc-min-heapsize=524288)
        # SDL defines this, and a precompiled header must agree.
        add_compile_definitions(_REENTRANT)
    endif()
endif()

find_program(WOLFWRIGHT_CCACHE ccache)
if(WOLFWRIGHT_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the last two, a miss would preprocess its file again, and hash the whole precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 CCACHE_INODECACHE=1 ${WOLFWRIGHT_CCACHE})
endif()

find_program(WOLFWRIGHT_MOLD mold)
if(WOLFWRIGHT_MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()
