#pragma once

#include "formats/base/blob.h"
#include "formats/storage/file_operations.h"

#include <map>

namespace ww {

/// The subfolder of a set that holds its backups and any save in progress.
constexpr std::string_view kPrivateFolderName = ".wolfwright";

/// Files of one folder, by name.
using FileContents = std::map<std::string, Blob>;

/// What a journal records: the names to put in place and those to remove.
struct Journal {
    std::vector<std::string> put;
    std::vector<std::string> removed;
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

    /// Fails as commit would for a read-only folder or file, but writes nothing.
    [[nodiscard]] Result<> checkWritable(const FileContents& put, const std::vector<std::string>& removed) const;
    /// Writes and removes files. Wherever this fails or is killed, the next LockedFolder sees all of it or none.
    [[nodiscard]] Result<> commit(const FileContents& put, const std::vector<std::string>& removed = {}) const;

private:
    [[nodiscard]] Path privateFolder() const { return m_folder / kPrivateFolderName; }
    [[nodiscard]] Path stagingFolder() const { return privateFolder() / "saving"; }
    [[nodiscard]] Path journalFile() const { return privateFolder() / "journal"; }

    [[nodiscard]] Result<std::optional<Journal>> readJournal() const;
    [[nodiscard]] Result<> stage(const FileContents& put, const Journal& journal) const;
    [[nodiscard]] Result<> apply(const Journal& journal) const;
    [[nodiscard]] Result<> completePending() const;
    void tidy() const;

    Path m_folder;
    const FileOperations& m_operations;
    std::shared_ptr<void> m_lock;
};

}  // namespace ww
