#include "formats/gameset/stored_set.h"

#include "formats/gameset/identify.h"
#include "formats/gameset/set_decoder.h"

#include <fmt/format.h>

namespace ww {

StoredSet layerSet(SetLocation location, FileContents contents, DataFiles files, const StoredSet* base) {
    const DataFiles baseFiles = base ? base->layeredFiles : DataFiles();
    StoredSet stored{std::move(location), std::move(contents), std::move(files)};
    stored.layeredFiles = layeredFiles(stored.files, baseFiles);
    GameSet& own = stored.own = decodeDataFiles(stored.files, baseFiles);
    own.release = identifyRelease(own, stored.location.extension, base ? &base->layered.release : nullptr);
    if (const auto known = knownReleaseOf(stored.layeredFiles)) {
        own.release.name = *known;
        own.release.unmodified = true;
    }
    for (const auto& [name, bytes] : stored.location.isSources ? FileContents() : stored.contents) {
        const auto used = stored.files.find(roleOfFile(name).value_or(FileRole::MapHead));
        if (roleOfFile(name) && used != stored.files.end() && used->second.name != name)
            own.report.notes.push_back(fmt::format("{} is not used, since {} is there too.", name, used->second.name));
    }

    stored.layered = own;
    forEachFamily([&](auto family) {
        if (base && !(own.*family))
            stored.layered.*family = base->layered.*family;
    });
    return stored;
}

}  // namespace ww
