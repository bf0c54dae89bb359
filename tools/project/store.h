#pragma once

#include "formats/gameset/write_gate.h"
#include "tools/content/companions.h"

namespace ww {

class Project;

/// What a store's files come to.
struct OpenedFiles {
    FileContents contents;  ///< Without those that are no part of the mod.
    DataFiles data;         ///< As the game would load them.
    std::string extension;
    Path pathsStart;  ///< Where the relative paths in the settings file start.
    std::vector<std::string> notes;
    std::optional<FileContents> lumps;  ///< Of an ECWolf mod, among which are its settings and definitions.
};

/// A save, as a store is asked to plan it.
struct SaveRequest {
    const Project& project;
    const SetLocation& target;
    const FileContents& found;  ///< What the target holds now.
    bool isInPlace = false;
    bool recompress = false;
};

/// One way of keeping a mod's content in files: as the game's own, as text sources or as an ECWolf mod. It writes
/// nothing itself.
class Store {
public:
    virtual ~Store() = default;

    /// The mod's files as they are now.
    [[nodiscard]] virtual Result<FileContents> read(const SetLocation& location) const = 0;
    /// Whether they are more than what sets beside each other share.
    [[nodiscard]] virtual bool holdsASet(const FileContents& contents) const = 0;
    [[nodiscard]] virtual Result<OpenedFiles> open(const SetLocation& location, FileContents contents) const = 0;

    /// What the target should hold after a save.
    [[nodiscard]] virtual Result<FileContents> filesAfter(const SaveRequest& save) const = 0;
    /// `files` in place of `found`, but for what is someone else's to remove.
    [[nodiscard]] virtual FileContents replacing(const FileContents& found, const FileContents& files) const = 0;
    /// The start of a write there, with what is there now. A folder that does not exist holds nothing.
    [[nodiscard]] Result<FolderWrite> beginWrite(const SetLocation& location) const;
};

[[nodiscard]] const Store& storeOf(const SetLocation& location);
[[nodiscard]] const Store& gameFileStore();
[[nodiscard]] const Store& sourceStore();
[[nodiscard]] const Store& ecWolfStore();

/// The location with the names of its files filled in.
[[nodiscard]] SetLocation withNamesOf(SetLocation location, const FileContents& contents);

}  // namespace ww
