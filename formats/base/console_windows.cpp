#include "formats/base/console.h"

#include "formats/base/api_windows.h"

#include <fcntl.h>
#include <io.h>

#include <cstdio>

namespace ww {
namespace {

bool connectStream(std::FILE* stream) {
    if (_fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0)
        return _setmode(_fileno(stream), _O_BINARY) != -1;
    AttachConsole(ATTACH_PARENT_PROCESS);
    if (GetConsoleOutputCP() != 0)
        return std::freopen("CONOUT$", "wb", stream) != nullptr;
    // Writing to a stream that leads nowhere would be an error.
    std::freopen("NUL", "wb", stream);
    return false;
}

}  // namespace

bool connectStandardStreams() {
    connectStream(stdout);
    return connectStream(stderr);
}

}  // namespace ww
