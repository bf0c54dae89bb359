#include "tools/project/store.h"

#include "formats/base/disk.h"

namespace ww {

Result<FolderWrite> Store::beginWrite(const SetLocation& location) const {
    FolderWrite write{.folder = location.isEcWolf ? location.folder() : location.container};
    if (!location.isSources && !location.isEcWolf)
        write.extension = location.extension;
    if (location.isEcWolf && location.isArchive)
        write.archive = toUtf8(location.container.filename());
    if (isThere(location.container)) {
        WW_TRY(write.found, read(location));
    }
    write.wanted = write.found;
    return write;
}

const Store& storeOf(const SetLocation& location) {
    return location.isEcWolf ? ecWolfStore() : location.isSources ? sourceStore() : gameFileStore();
}

SetLocation withNamesOf(SetLocation location, const FileContents& contents) {
    location.fileNames.clear();
    location.sourceNames.clear();
    for (const auto& [name, bytes] : contents) {
        if (location.isEcWolf    ? location.isArchive
            : location.isSources ? name == kManifestFileName
                                 : roleOfFile(name).has_value())
            location.fileNames.push_back(name);
        if (location.isSources || (location.isEcWolf && !location.isArchive))
            location.sourceNames.push_back(name);
    }
    return location;
}

}  // namespace ww
