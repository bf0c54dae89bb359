#pragma once

#include "formats/gameset/set_location.h"
#include "formats/storage/backups.h"

namespace ww {

/// A change to the files of one folder that make up a set or its sources.
struct FolderWrite {
    Path folder;
    /// What was last seen there. Nothing is written if that is no longer so.
    FileContents found;
    FileContents wanted;
    /// Of a set. Without one the files are sources, whose names may have folders in them.
    std::optional<std::string> extension;
    Keeping keeping = Keeping::Routine;          ///< For the backup of `found`.
    const FileOperations* operations = nullptr;  ///< Null for the real disk.
    /// The name of the one file, if the set is a PK3 or a WAD. Whatever else its folder holds is no part of it.
    std::string archive;
};

/// What the backups of a single file are listed under.
[[nodiscard]] std::string backupGroupOfFile(std::string_view name);

/// What the backups of sources are listed under, as a set's are under its extension.
constexpr std::string_view kSourcesBackupGroup = "sources";

/// The cause of the error if `found` is out of date. Reading the folder again and planning afresh may then succeed.
constexpr std::string_view kOvertakenCause = "was changed by another program meanwhile";

/// Every file that the programs write goes through a gate, which knows what must not be harmed. It follows links, keeps
/// permissions, and returns once the bytes are on the disk. Project::gate() gives the one for a mod.
class WriteGate {
public:
    /// A file that the command reads, and so must not write.
    void addInput(const Path& file);
    /// A set that the command only reads.
    void addInput(const SetLocation& set);
    /// The set being worked on, which only saving may change.
    void addOwnSet(const SetLocation& set);
    void addBaseGame(const SetLocation& set);
    /// All that another gate guards.
    void add(const WriteGate& other);

    /// Writes a picture, a sound or any other file that is no part of a set. One that it replaces beside a set or among
    /// sources is backed up.
    [[nodiscard]] Result<> write(const Path& file, ByteView bytes) const;
    /// The same with no backup, for a scratch file that another program has handed over to be filled in.
    [[nodiscard]] Result<> writeScratch(const Path& file, ByteView bytes) const;
    /// Writes the files that differ, after backing up what is there. It is one transaction. Gives the
    /// backup's folder, or an empty path if nothing was replaced.
    [[nodiscard]] Result<Path> write(const FolderWrite& change) const;
    /// Fails as that write would for what it must not harm.
    [[nodiscard]] Result<> admitFolder(const FolderWrite& change) const;

private:
    enum class Purpose : std::uint8_t { Export, Save };
    enum class Role : std::uint8_t { Input, OwnSet, BaseGame };

    struct Guarded {
        Path path;
        Role role = Role::Input;
        std::string extension;                 ///< Of the set in a folder.
        std::vector<std::string> sourceNames;  ///< Of the sources in a folder, in order.
    };

    void addSet(const SetLocation& set, Role role);
    /// The one place that decides. `file` is where the bytes would land.
    [[nodiscard]] Result<> admit(const Path& file, Purpose purpose, ByteView bytes) const;
    [[nodiscard]] bool isInBaseGame(const Path& file) const;
    [[nodiscard]] std::optional<Path> keeperOf(const Path& file) const;
    [[nodiscard]] Result<std::vector<std::string>> linksToFollow(const LockedFolder& folder,
                                                                 const FileContents& put) const;

    std::vector<Guarded> m_files;
    std::vector<Guarded> m_folders;
};

/// Whether a path lies among some set's backups, or in a save in progress.
[[nodiscard]] bool isInPrivateFolder(const Path& path);

}  // namespace ww
