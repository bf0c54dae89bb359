#include "formats/base/disk.h"
#include "tools/content/difference.h"
#include "tools/project/packing.h"
#include "tools/project/store.h"
#include "tools/sources/git.h"

namespace ww {
namespace {

class SourceStore final : public Store {
public:
    [[nodiscard]] Result<FileContents> read(const SetLocation& location) const override {
        return readSourceFiles(location.container);
    }

    [[nodiscard]] bool holdsASet(const FileContents& contents) const override {
        return contents.contains(std::string(kManifestFileName));
    }

    [[nodiscard]] Result<OpenedFiles> open(const SetLocation& location, FileContents contents) const override {
        WW_TRY(Sources sources, parseSources(location.container, std::move(contents)));
        WW_TRY(DataFiles data, packedFiles(sources));
        return OpenedFiles{std::move(sources.files), std::move(data), sources.manifest.extension,
                           sources.content.folder, sources.content.set.report.notes};
    }

    [[nodiscard]] Result<FileContents> filesAfter(const SaveRequest& save) const override {
        const Project& project = save.project;
        const Path& folder = save.target.container;
        // A copy of sources has the names and comments of the original. What cannot be read is written afresh.
        const bool isCopy = !save.isInPlace && project.location() != nullptr && project.location()->isSources;
        auto before = parseSources(folder, isCopy ? project.storedFiles() : save.found);
        if (!before && save.isInPlace)
            before = parseSources(folder, project.storedFiles());

        const GameSet own = project.familiesToSave();
        SourcesRequest request{own, project.definitions().palette, {}, manifestHeadingOf(project)};
        request.heading.extension = save.target.extension;
        if (before && (save.isInPlace || isCopy))
            request.heading.dataFiles = before->manifest.dataFiles;
        if (before && save.isInPlace)
            request.heading.home = before->manifest.home;
        const Path pathsStart = pathFrom(folder, request.heading.home);
        request.companions =
            companionFiles(project.content(), pathsStart, save.target.extension, project.savedSettingsText());
        if (before && save.isInPlace)
            keepWhatSaysTheSame(*before, project, request);
        WW_TRY(FileContents files, formatSources(request, before ? &*before : nullptr));

        WW_TRY(const Sources written, parseSources(folder, files));
        if (const Difference lost = compareContent({.set = own}, {.set = written.content.set}); !lost.assets.empty())
            return fail(toUtf8(folder), "cannot be saved, since its art or sound would not be read back the same");
        if (!holdsASet(save.found) && !isThere(folder / kGitAttributesName))
            files[std::string(kGitAttributesName)] = Blob(asBytes(withGitAttributes({})));
        return replacing(save.found, files);
    }

    [[nodiscard]] FileContents replacing(const FileContents& found, const FileContents& files) const override {
        FileContents all = files;
        for (const auto& [name, bytes] : found) {
            if (!isNumberedSource(name) && name != kSettingsFileName && name != kDefinitionsFileName)
                all.try_emplace(name, bytes);
        }
        return all;
    }

private:
    /// So that a save touches no line that it need not.
    static void keepWhatSaysTheSame(const Sources& before, const Project& project, SourcesRequest& request) {
        const std::string settings(kSettingsFileName);
        if (before.files.contains(settings) && movedSettings(before.content.settings, before.content.folder,
                                                             project.content().folder) == project.settings())
            request.companions[settings] = before.files.at(settings);
        const bool hasSameDefinitions = before.content.definitionsJson == project.definitionsJson();
        if (before.palette == request.palette && hasSameDefinitions) {
            request.heading.edition = before.manifest.edition;
            request.heading.palette = before.manifest.palette;
        }
    }
};

}  // namespace

const Store& sourceStore() {
    static const SourceStore kStore;
    return kStore;
}

}  // namespace ww
