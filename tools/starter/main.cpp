// Usage: wolfwright-starter SOURCES FOLDER. The build runs this, and embeds the files that it writes.
#include "formats/gameset/set_encoder.h"
#include "formats/gameset/write_gate.h"
#include "tools/starter/assembly.h"

#include <fmt/format.h>

namespace {

ww::Result<> writeSet(const ww::GameSet& set, const ww::Path& folder) {
    WW_TRY(const auto files, ww::encodeSet(set, nullptr, {.extension = "WL6"}));
    ww::FolderWrite write{.folder = folder, .extension = "WL6"};
    WW_TRY(write.found, ww::readSetContents({.container = folder, .extension = "WL6"}));
    for (const auto& [role, file] : files)
        write.wanted[file.name] = file.bytes;
    WW_CHECK(ww::WriteGate().write(write));
    return {};
}

ww::Result<> writeSets(const ww::Path& sources, const ww::Path& folder) {
    WW_TRY(const ww::starter::BuiltSets sets, ww::starter::assembleSets(sources));
    WW_CHECK(writeSet(sets.starter, folder / "starter"));
    return writeSet(sets.sample, folder / "sample");
}

}  // namespace

int main(int argc, char** argv) {
    const ww::Result<> written =
        argc == 3 ? writeSets(argv[1], argv[2]) : ww::fail("usage: wolfwright-starter SOURCES FOLDER");
    if (!written)
        fmt::print(stderr, "{}\n", written.error().describe());
    return written ? 0 : 2;
}
