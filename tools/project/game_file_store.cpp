#include "tools/project/project.h"
#include "tools/project/set_files.h"
#include "tools/project/store.h"

namespace ww {
namespace {

class GameFileStore final : public Store {
public:
    [[nodiscard]] Result<FileContents> read(const SetLocation& location) const override {
        return readSetContents(location);
    }

    [[nodiscard]] bool holdsASet(const FileContents& contents) const override { return !dataFilesOf(contents).empty(); }

    [[nodiscard]] Result<OpenedFiles> open(const SetLocation& location, FileContents contents) const override {
        DataFiles data = dataFilesOf(contents);
        return OpenedFiles{std::move(contents), std::move(data), location.extension, location.folder()};
    }

    [[nodiscard]] Result<FileContents> filesAfter(const SaveRequest& save) const override {
        const Project& project = save.project;
        WW_TRY(const DataFiles data, project.encodeOwn(save.target.extension, save.recompress));
        if (data.empty())
            return fail(project.name(), "has nothing to save");
        FileContents files = companionFiles(project.content(), save.target.container, save.target.extension,
                                            project.savedSettingsText());
        for (const auto& [role, file] : data)
            files[file.name] = file.bytes;
        return save.isInPlace ? replacing(save.found, files)
                              : laidOverAnother(save.found, files, save.target.extension);
    }

    /// Any .wmc or .pal stays: that is another program's, and may be another set's.
    [[nodiscard]] FileContents replacing(const FileContents& found, const FileContents& files) const override {
        const DataFiles roles = dataFilesOf(files);
        FileContents all = laidOver(found, files);
        std::erase_if(all, [&](const auto& file) {
            const auto role = roleOfFile(file.first);
            return role ? !roles.contains(*role) : !files.contains(file.first) && !isAdoptedFile(file.first);
        });
        return all;
    }
};

}  // namespace

const Store& gameFileStore() {
    static const GameFileStore kStore;
    return kStore;
}

}  // namespace ww
