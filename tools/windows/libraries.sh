#!/usr/bin/env bash
# Usage: tools/windows/libraries.sh [--tests]
# Builds Qt and our other libraries for Windows, into build-windows/prefix. Each is built once.
set -euo pipefail
# shellcheck source=tools/windows/recipes.sh
source "$(dirname "$0")/recipes.sh"

# ICU's converters, with the two code pages that we read in place of its 30 MB of data.
icuConverters() {
    local data=icudt72l item items=(cnvalias.icu ibm-5348_P100-1997.cnv ibm-437_P100-1995.cnv)
    mkdir -p "$data"
    for item in "${items[@]}"; do
        /usr/sbin/icupkg -x "$item" -d "$data" source/data/in/$data.dat || return
    done
    printf '%s\n' "${items[@]}" >items.txt
    /usr/sbin/icupkg -tl -s "$data" -a items.txt new $data.dat &&
        /usr/sbin/genccode -f $data $data.dat &&
        sed -i -e '1i #include <uchar.h>' -e 's/icudt72l_dat/icudt72_dat/' $data.c &&
        headerFolder=source/common/unicode asOneDll icuuc 'unicode/*.h' -O1 -DU_COMMON_IMPLEMENTATION \
            -DU_ATTRIBUTE_DEPRECATED= -Isource/common 'source/common/*.cpp' $data.c
}

adPlugChip() {
    headerFolder=src asOneDll adplug 'adplug/*opl.h' src/nemuopl.cpp src/nukedopl.c
}

opusCodec() {
    # Its release leaves out this file, which only chooses a build type.
    touch opus_buildtype.cmake
    withCMake -DBUILD_SHARED_LIBS=OFF -DOPUS_STACK_PROTECTOR=OFF
}

qtBase() {
    # Debian leaves out Qt's copy of the headers for pen tablets, and Wine's serve.
    install -D -t src/3rdparty/wintab /usr/include/wine/wine/windows/{wintab,pktdef}.h || return
    sed -i -e '1i #define API WINAPI' -e '1i #define DECL_WINELIB_TYPE_AW(type) typedef type##W type;' \
        src/3rdparty/wintab/wintab.h
    # Qt 6.4 leaves out DirectWrite's fonts along with Direct2D, and then links to them.
    sed -i 's/QT_CONFIG(directwrite3)/QT_CONFIG(direct2d)/' src/plugins/platforms/windows/qwindowsintegration.cpp
    withCMake -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$hostCMakeFolder" \
        -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no \
        -DFEATURE_{network,sql,dbus,printsupport,xml,vulkan,icu,direct2d,jpeg,gif,system_png,system_freetype}=OFF
}

asInstalled libcli11-dev nlohmann-json3-dev libexpected-dev bootstrap-icons
for runtime in libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base; do
    cp "/usr/share/doc/$runtime/copyright" "$prefix/share/licences/$runtime.txt"
done
# Debian's notices only refer to these.
for licence in Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3; do
    cp "/usr/share/common-licenses/$licence" "$prefix/share/licences/$licence.txt"
done

library fmtlib withCMake -DFMT_{DOC,TEST}=OFF
library libpng1.6 withCMake -DPNG_{STATIC,TESTS,EXECUTABLES}=OFF
library giflib asOneDll gif ./gif_lib.h {dgif_lib,egif_lib,gifalloc,gif_err,gif_hash,openbsd-reallocarray}.c
headerFolder=include library lcms2 asOneDll lcms2 ./lcms2.h -Iinclude 'src/*.c'
library nettle asOneDll nettle 'nettle/*.h' base64-{en,de}code.c
library adplug adPlugChip
library icu icuConverters
library pugixml withCMake
library bzip2 asOneDll bz2 ./bzlib.h {blocksort,huffman,crctable,randtable,compress,decompress,bzlib}.c
library libzip withCMake -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DENABLE_{LZMA,GNUTLS,MBEDTLS,OPENSSL}=OFF
library highway withCMake -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF -DBUILD_SHARED_LIBS=OFF
library libsoxr withCMake -DBUILD_TESTS=OFF -DWITH_{OPENMP,LSR_BINDINGS,DEV_TRACE}=OFF
describeForPkgConfig soxr

# These four become part of libsndfile's DLL.
library libogg withCMake -DBUILD_SHARED_LIBS=OFF -DINSTALL_DOCS=OFF
library libvorbis withCMake -DBUILD_SHARED_LIBS=OFF
library flac withCMake -DBUILD_{SHARED_LIBS,CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF \
    -DWITH_{FORTIFY_SOURCE,STACK_PROTECTOR}=OFF
library opus opusCodec
library libsndfile withCMake -DBUILD_{PROGRAMS,EXAMPLES}=OFF -DENABLE_{MPEG,CPACK}=OFF -DINSTALL_MANPAGES=OFF \
    -DCMAKE_C_FLAGS=-DFLAC__NO_DLL

library libsdl2 withCMake -DSDL_{STATIC,TEST,OPENGLES,VULKAN}=OFF
library libsdl2-image withCMake -DSDL2IMAGE_{VENDORED,SAMPLES,JPG,PNG}=OFF

library qt6-base qtBase

if [[ ${1-} == --tests ]]; then
    library rapidcheck withCMake -DBUILD_SHARED_LIBS=OFF
fi
