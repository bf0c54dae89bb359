#pragma once

#include "formats/base/blob.h"
#include "formats/storage/file_operations.h"

#include <map>

namespace ww {

/// The subfolder of a set that holds its backups and any save in progress.
constexpr std::string_view kPrivateFolderName = ".wolfwright";

/// Files of one folder, by name. Those of sources may be in subfolders, with / between the parts.
using FileContents = std::map<std::string, Blob>;

/// What a journal records: the names to put in place and those to remove.
struct Journal {
    std::vector<std::string> put;
    std::vector<std::string> removed;
    std::vector<std::string> followed;  ///< Those of `put` that are links, whose targets get the bytes.
};

/// Refuses any name that would lead outside the folder.
[[nodiscard]] Result<Journal> parseJournal(std::string_view text, const std::string& fileName);

/// A folder that no other Wolfwright reads or saves meanwhile. Taking it completes any interrupted save.
class LockedFolder {
public:
    /// `operations` must outlive this.
    LockedFolder(Path folder, const FileOperations& operations);

    [[nodiscard]] const Path& path() const { return m_folder; }
    [[nodiscard]] const FileOperations& operations() const { return m_operations; }

    /// Where each file's bytes are. If an interrupted save cannot be completed, as in a read-only folder, this still
    /// shows the folder as that save left it.
    [[nodiscard]] Result<std::map<std::string, Path>> files() const;

    /// The links that an interrupted save has yet to write through. Only the next commit does that.
    [[nodiscard]] Result<std::vector<std::string>> pendingLinks() const;

    /// Fails as commit would for a read-only folder or file, but writes nothing.
    [[nodiscard]] Result<> checkWritable(const std::vector<std::string>& names) const;
    /// Writes and removes files. Wherever this fails or is killed, the next LockedFolder sees all of it or none.
    /// A link is replaced like any file, unless it is among `followed`.
    [[nodiscard]] Result<> commit(const FileContents& put, const std::vector<std::string>& removed,
                                  const std::vector<std::string>& followed) const;
    /// Makes the folder for backups and saves in progress, which git is told to ignore.
    [[nodiscard]] Result<> makePrivateFolder() const;

private:
    [[nodiscard]] Path privateFolder() const { return m_folder / kPrivateFolderName; }
    [[nodiscard]] Path stagingFolder() const { return privateFolder() / "saving"; }
    [[nodiscard]] Path journalFile() const { return privateFolder() / "journal"; }

    [[nodiscard]] Result<std::optional<Journal>> readJournal() const;
    [[nodiscard]] Result<> stage(const FileContents& put, const Journal& journal) const;
    [[nodiscard]] Result<> apply(const Journal& journal) const;
    [[nodiscard]] Result<> completePending(bool mayFollowLinks) const;
    void tidy() const;

    Path m_folder;
    const FileOperations& m_operations;
    std::shared_ptr<void> m_lock;
};

}  // namespace ww
