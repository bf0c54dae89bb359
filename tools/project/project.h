#pragma once

#include "engine/rules/definitions.h"
#include "formats/gameset/game_set.h"
#include "formats/gameset/set_location.h"
#include "tools/project/settings.h"

#include <memory>

namespace ww {

class FileOperations;
struct Backup;
struct StoredSet;

constexpr std::string_view kDefinitionsFileName = "wolfwright-definitions.json";

struct OpenOptions {
    std::optional<Path> base;  ///< Used instead of the base game in the settings, and not saved there.
    bool salvage = false;      ///< Open a damaged set with what can be read, instead of failing. See isDamaged().
};

struct SaveOptions {
    bool overwrite = false;   ///< Go ahead although files there were changed by another program, or are another set's.
    bool recompress = false;  ///< Encode maps and graphics afresh, as small as possible.
    std::string extension;  ///< For saveAs, to rename the files. Empty keeps the set's, or takes its game's usual one.
    const FileOperations* operations = nullptr;  ///< Null for the real disk.
};

/// A mod as the editor and the commands see it: its own files over its base game, its definitions and its settings.
/// A copy is a snapshot that another thread may read.
class Project {
public:
    /// `path` is a folder, a data file in it, or a zip. If it holds several sets, choose one with findSets.
    [[nodiscard]] static Result<Project> open(const Path& path, const OpenOptions& options = {});
    /// A set that has no files yet.
    [[nodiscard]] static Project untitled(GameSet set);

    /// The mod's families, with the base game's for those that it lacks. Edit this: on saving, a family of the base
    /// becomes the mod's own once it differs.
    [[nodiscard]] const GameSet& set() const { return m_set; }
    [[nodiscard]] GameSet& set() { return m_set; }
    /// Only the families that saving would put in the mod's folder.
    [[nodiscard]] GameSet ownSet() const;

    /// Null if there is none.
    [[nodiscard]] const GameSet* base() const;
    [[nodiscard]] const SetLocation* baseLocation() const;
    /// Chooses another base game, or none, and records it in the settings. Edited families stay.
    [[nodiscard]] Result<> setBase(const std::optional<Path>& path);

    [[nodiscard]] const Definitions& definitions() const { return *m_definitions; }
    /// For holders that may outlive a change of definitions.
    [[nodiscard]] std::shared_ptr<const Definitions> sharedDefinitions() const { return m_definitions; }
    /// The text of the mod's own definitions file; empty if it has none.
    [[nodiscard]] const std::string& definitionsJson() const { return m_definitionsJson; }
    [[nodiscard]] Result<> setDefinitionsJson(std::string json);
    /// The .wmc beside its data, which applies beneath its own definitions. It has no name if there is none.
    [[nodiscard]] const NamedBlob& wmcFile() const { return m_wmcFile; }

    /// Says which game's rules apply, or with nothing leaves it to the files, and records it in the settings.
    [[nodiscard]] Result<> setEdition(std::optional<Edition> edition);

    [[nodiscard]] const ProjectSettings& settings() const { return m_settings; }
    [[nodiscard]] ProjectSettings& settings() { return m_settings; }

    /// Null until an untitled project is saved. Its path() opens the project again.
    [[nodiscard]] const SetLocation* location() const;
    /// The name of its folder or zip, or "Untitled".
    [[nodiscard]] std::string name() const;
    /// Whether it was salvaged. set().report.damage says what is wrong.
    [[nodiscard]] bool isDamaged() const { return !m_set.report.damage.empty(); }
    /// False if it is untitled, in a zip or damaged: those need saveAs.
    [[nodiscard]] bool canSaveInPlace() const;
    /// The names of its files that another program has changed, added or removed since they were read or saved.
    [[nodiscard]] std::vector<std::string> changedOnDisk() const;

    /// Writes the files that changed, in one transaction, after backing them up.
    [[nodiscard]] Result<> save(const SaveOptions& options = {});
    /// Writes all of the mod's own files to a folder, which is made if need be, and moves the project there.
    [[nodiscard]] Result<> saveAs(const Path& folder, const SaveOptions& options = {});
    /// Like saveAs, but the set as it was opened becomes the base game, so only what differs from it is written.
    [[nodiscard]] Result<> saveAsMod(const Path& folder, const SaveOptions& options = {});
    /// The names of the files that saveAs would replace in a folder, for which it needs `overwrite`.
    [[nodiscard]] std::vector<std::string> filesInTheWay(const Path& folder) const;

    /// Newest first. Each can be opened as a set.
    [[nodiscard]] std::vector<Backup> backups() const;
    /// The names of the files in which a backup differs from the set as it was last read or saved.
    [[nodiscard]] std::vector<std::string> changedSince(const Backup& backup) const;
    /// Puts a backup's files in place of the set's, after backing those up, and reads the project again.
    [[nodiscard]] Result<> restore(const Backup& backup, const SaveOptions& options = {});

private:
    Project() = default;

    [[nodiscard]] static Result<Project> openAt(const SetLocation& location, const OpenOptions& options, int depth);
    [[nodiscard]] Result<> openBase(const Path& path, const SetLocation& own, int depth);
    /// Works out the release and the definitions again, after a change to what they come from.
    [[nodiscard]] Result<> refreshDefinitions();
    [[nodiscard]] std::string extension() const;
    [[nodiscard]] Result<> saveTo(const Path& folder, const SaveOptions& options);
    void adoptSaved(ProjectSettings settings);

    GameSet m_set;
    ProjectSettings m_settings;
    std::string m_definitionsJson;
    NamedBlob m_wmcFile;
    std::shared_ptr<const Definitions> m_definitions;
    std::shared_ptr<const StoredSet> m_stored;
    std::shared_ptr<const StoredSet> m_base;
    Release m_identified;  ///< What the files say, whatever the settings do.
};

[[nodiscard]] Edition editionOf(const Release& release);

}  // namespace ww
