// Usage: wolfwright-starter SOURCES FOLDER. The build runs this, and embeds the eight files that it writes.
#include "formats/gameset/set_encoder.h"
#include "tools/starter/assembly.h"

#include <fmt/format.h>

namespace {

ww::Result<> writeStarterSet(const ww::Path& sources, const ww::Path& folder) {
    WW_TRY(const ww::GameSet set, ww::starter::assembleSet(sources));
    WW_TRY(const auto files, ww::encodeSet(set, nullptr, {.extension = "WL6"}));
    for (const auto& [role, file] : files) {
        // A file that is left alone need not be embedded again.
        if (const auto old = ww::readFile(folder / file.name); !old || !std::ranges::equal(*old, file.bytes.view()))
            WW_CHECK(ww::writeFile(folder / file.name, file.bytes.view()));
    }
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
