# The CMake toolchain that builds for 64-bit Windows on Debian. build.sh puts the libraries in the prefix below.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# On Windows GCC does not align the stack for AVX registers, yet spills them as if it did (GCC bug 54412).
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
set(CMAKE_CXX_FLAGS_INIT -Wa,-muse-unaligned-vector-move)

cmake_path(SET prefix NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build-windows/prefix)
list(APPEND CMAKE_FIND_ROOT_PATH ${prefix} /usr/x86_64-w64-mingw32)
list(APPEND CMAKE_PREFIX_PATH ${prefix})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${prefix}/lib/pkgconfig:${prefix}/share/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)
