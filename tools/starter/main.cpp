// Usage: wolfwright-starter SOURCES FOLDER. The build runs this, and embeds the eight files that it writes.
#include "formats/gameset/set_encoder.h"
#include "tools/starter/assembly.h"

#include <fmt/format.h>
#include "formats/gameset/write_gate.h"

namespace {

ww::Result<> writeStarterSet(const ww::Path& sources, const ww::Path& folder) {
    WW_TRY(const ww::GameSet set, ww::starter::assembleSet(sources));
    WW_TRY(const auto files, ww::encodeSet(set, nullptr, {.extension = "WL6"}));
    ww::FolderWrite write{.folder = folder, .extension = "WL6"};
    WW_TRY(write.found, ww::readSetContents({.container = folder, .extension = "WL6"}));
    for (const auto& [role, file] : files)
        write.wanted[file.name] = file.bytes;
    WW_CHECK(ww::WriteGate().write(write));
    return {};
}

}  // namespace

int main(int argc, char** argv) {
    const ww::Result<> written =
        argc == 3 ? writeStarterSet(argv[1], argv[2]) : ww::fail("usage: wolfwright-starter SOURCES FOLDER");
    if (!written)
        fmt::print(stderr, "{}\n", written.error().describe());
    return written ? 0 : 2;
}
