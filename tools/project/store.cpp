#include "tools/project/store.h"

namespace ww {

Result<FolderWrite> Store::beginWrite(const SetLocation& location) const {
    FolderWrite write{.folder = location.container,
                      .extension = location.isSources ? std::nullopt : std::optional(location.extension)};
    if (std::error_code error; std::filesystem::exists(location.container, error)) {
        WW_TRY(write.found, read(location));
    }
    write.wanted = write.found;
    return write;
}

const Store& storeOf(const SetLocation& location) {
    return location.isSources ? sourceStore() : gameFileStore();
}

SetLocation withNamesOf(SetLocation location, const FileContents& contents) {
    location.fileNames.clear();
    location.sourceNames.clear();
    for (const auto& [name, bytes] : contents) {
        if (location.isSources ? name == kManifestFileName : roleOfFile(name).has_value())
            location.fileNames.push_back(name);
        if (location.isSources)
            location.sourceNames.push_back(name);
    }
    return location;
}

}  // namespace ww
