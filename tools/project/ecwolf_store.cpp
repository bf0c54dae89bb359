#include "formats/base/disk.h"
#include "formats/base/limits.h"
#include "formats/base/safe_name.h"
#include "formats/ecwolf/package.h"
#include "tools/ecwolf/saving.h"
#include "tools/project/project.h"
#include "tools/project/store.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// Hidden files, and links that lead out of the folder, are no part of the mod.
Result<> readLumpFolder(const Path& root, const std::string& prefix, FileContents& files, std::size_t& total) {
    constexpr int kDeepestFolder = 16;
    for (const Path& entry : entriesOf(root / pathFromUtf8(prefix))) {
        const std::string name = prefix + toUtf8(entry.filename());
        if (toUtf8(entry.filename()).starts_with('.') || !isSafeRelativePath(name) || !pathInside(root, name))
            continue;
        if (isFolder(entry) && !isLink(entry) && std::ranges::count(name, '/') < kDeepestFolder)
            WW_CHECK(readLumpFolder(root, name + '/', files, total));
        if (!isFile(entry))
            continue;
        if (total += factsOf(entry).size; total > kMaxModBytes || files.size() == kMaxArchiveEntries)
            return fail(toUtf8(root), fmt::format("holds more than the limit of {} bytes or {} files", kMaxModBytes,
                                                  kMaxArchiveEntries));
        WW_TRY(Bytes bytes, readFile(entry));
        files[name] = Blob(std::move(bytes));
    }
    return {};
}

/// The files of a PK3 or WAD are that one file, and those of a folder are its lumps.
class EcWolfStore final : public Store {
public:
    [[nodiscard]] Result<FileContents> read(const SetLocation& location) const override {
        const FileOperations disk;
        const LockedFolder locked(location.folder(), disk);
        FileContents files;
        if (std::size_t total = 0; !location.isArchive)
            return readLumpFolder(location.container, "", files, total).map([&] { return std::move(files); });
        WW_TRY(Bytes bytes, readFile(location.container));
        files[toUtf8(location.container.filename())] = Blob(std::move(bytes));
        return files;
    }

    [[nodiscard]] bool holdsASet(const FileContents& contents) const override { return !contents.empty(); }

    [[nodiscard]] Result<OpenedFiles> open(const SetLocation& location, FileContents contents) const override {
        OpenedFiles opened{
            .contents = std::move(contents), .extension = location.extension, .pathsStart = location.folder()};
        WW_TRY(opened.lumps,
               location.isArchive
                   ? readPackage({toUtf8(location.container), opened.contents.begin()->second}, opened.notes)
                   : opened.contents);
        return opened;
    }

    [[nodiscard]] Result<FileContents> filesAfter(const SaveRequest& save) const override {
        const Project& project = save.project;
        WW_TRY(FileContents lumps, lumpsWithEdits(*project.ecWolfMod(), project.content(), project.definitions()));
        const std::string settings(companionText(lumps, kSettingsFileName));
        for (const std::string_view name : {kSettingsFileName, kDefinitionsFileName})
            lumps.erase(std::string(name));
        lumps.merge(companionFiles(project.content(), save.target.folder(), save.target.extension, settings));
        if (!save.target.isArchive) {
            WW_CHECK(checkReadable(lumps));
            if (!save.isInPlace)
                lumps.insert(save.found.begin(), save.found.end());
            return lumps;
        }
        // A copy starts from the original, whose entries then need not be unpacked.
        const std::string name = toUtf8(save.target.container.filename());
        const SetLocation* origin = project.location();
        const bool isAlike = origin != nullptr && origin->isArchive &&
                             (extensionOfFile(name) == "WAD") == (extensionOfFile(toUtf8(origin->container)) == "WAD");
        const Blob start = isAlike || save.isInPlace ? project.storedFiles().begin()->second : Blob();
        if (!start.empty() && lumps == project.content().ecWolf->lumps)
            return FileContents{{name, start}};
        WW_TRY(Bytes bytes, packageWith({name, start}, lumps));
        if (bytes.size() > kMaxFileBytes)
            return fail(name, fmt::format("would have {} bytes, over the limit of {}; save the mod in a folder",
                                          bytes.size(), kMaxFileBytes));
        return FileContents{{name, Blob(std::move(bytes))}};
    }

    [[nodiscard]] FileContents replacing(const FileContents& /*found*/, const FileContents& files) const override {
        return files;
    }
};

}  // namespace

const Store& ecWolfStore() {
    static const EcWolfStore kStore;
    return kStore;
}

}  // namespace ww
