#pragma once

#include "engine/rules/definitions.h"
#include "formats/gameset/data_files.h"
#include "formats/gameset/write_gate.h"
#include "tools/content/merge.h"

#include <memory>

namespace ww {

class EcWolfMod;
struct Meaning;
struct StoredSet;

struct OpenOptions {
    std::optional<Path> base;  ///< Used instead of the base game in the settings, and not saved there.
    bool salvage = false;      ///< Open a damaged set with what can be read, instead of failing. See isDamaged().
};

struct SaveOptions {
    /// Replace another set's files, or another program's changes instead of merging them. They are backed up for good.
    bool overwrite = false;
    /// Settles conflicts with another program's changes. Without it they are an error.
    std::optional<MergeSide> winner;
    bool recompress = false;  ///< Encode maps and graphics afresh, as small as possible.
    std::string extension;  ///< For saveAs, to rename the files. Empty keeps the set's, or takes its game's usual one.
    WriteGate gate;         ///< What to guard besides the base games.
    const FileOperations* operations = nullptr;  ///< Null for the real disk.
};

/// A mod as the editor and the commands see it: its content, over its base game, and where it is kept.
/// A copy is a snapshot that another thread may read.
class Project {
public:
    /// `path` is a folder, a data file or manifest in it, a zip, a PK3 or a WAD. If it holds several sets, choose one
    /// with findSets.
    [[nodiscard]] static Result<Project> open(const Path& path, const OpenOptions& options = {});
    /// A set that has no files yet.
    [[nodiscard]] static Project untitled(GameSet set);
    /// The same for a whole mod, over the base game that it names. Its files will get this extension.
    [[nodiscard]] static Result<Project> untitled(ModContent content, const std::string& extension,
                                                  const OpenOptions& options = {});

    /// Its set is set().
    [[nodiscard]] const ModContent& content() const { return m_content; }
    /// The mod's families, with the base game's for those that it lacks. Edit this: on saving, a family of the base
    /// becomes the mod's own once it differs.
    [[nodiscard]] const GameSet& set() const { return m_content.set; }
    [[nodiscard]] GameSet& set() { return m_content.set; }
    /// Only the families that saving would put in the mod's folder.
    [[nodiscard]] GameSet ownSet() const;

    /// Null if there is none.
    [[nodiscard]] const GameSet* base() const { return m_base ? &m_base->set() : nullptr; }
    [[nodiscard]] const SetLocation* baseLocation() const { return m_base ? m_base->location() : nullptr; }
    [[nodiscard]] const Project* baseProject() const { return m_base.get(); }
    /// Chooses another base game, or none, and records it in the settings. Edited families stay.
    [[nodiscard]] Result<> setBase(const std::optional<Path>& path);

    /// The game's, under those of each base mod, under its own.
    [[nodiscard]] const Definitions& definitions() const { return *m_definitions; }
    /// What its files were taken to show where nothing states it, each as a sentence.
    [[nodiscard]] const std::vector<std::string>& inferences() const { return m_inferences; }
    /// Whether the original game could not load its files.
    [[nodiscard]] bool hasOwnProgram() const;
    /// For holders that may outlive a change of definitions.
    [[nodiscard]] std::shared_ptr<const Definitions> sharedDefinitions() const { return m_definitions; }
    /// The text of the mod's own definitions file; empty if it has none.
    [[nodiscard]] const std::string& definitionsJson() const { return m_content.definitionsJson; }
    [[nodiscard]] Result<> setDefinitionsJson(std::string json);
    /// The content of a mod that means the same with no base game: all families, and all that it inherits.
    [[nodiscard]] Result<ModContent> selfContained() const;

    /// What its scripts and lumps come to. Null unless it is an ECWolf mod.
    [[nodiscard]] const std::shared_ptr<const EcWolfMod>& ecWolfMod() const { return m_ecWolf; }
    /// For an ECWolf mod: the code of the wall or object plane that stands for this, which is added if need be.
    [[nodiscard]] Result<Code> codeFor(Plane plane, const Meaning& meaning);
    /// For an ECWolf mod: has a level saved as UWMF from now on, and puts what only a translator can say in its terms.
    [[nodiscard]] Result<> convertToUwmf(int slot);
    [[nodiscard]] bool isUwmf(int slot) const;

    /// Says which game's rules apply, or with nothing leaves it to the files, and records it in the settings.
    [[nodiscard]] Result<> setEdition(std::optional<Edition> edition);
    /// The engine that it is made for, or else that its base mod is. Empty for the default.
    [[nodiscard]] const std::string& targetId() const;

    [[nodiscard]] const ProjectSettings& settings() const { return m_content.settings; }
    [[nodiscard]] ProjectSettings& settings() { return m_content.settings; }

    /// Moves and deletes maps, with their silenced findings and `levels` entries. No two may end up in one slot.
    [[nodiscard]] Result<> moveMaps(const SlotMoves& moves);
    /// Adds what `theirs` has changed since `ancestor`. On failure nothing changes.
    [[nodiscard]] Result<MergeReport> merge(Project ancestor, Project theirs, MergeRules rules);

    /// Null until an untitled project is saved. Its path() opens the project again.
    [[nodiscard]] const SetLocation* location() const;
    /// The name of its folder or zip, or "Untitled".
    [[nodiscard]] std::string name() const;
    [[nodiscard]] const std::string& extension() const { return m_extension; }
    /// Whether it was salvaged. set().report.damage says what is wrong.
    [[nodiscard]] bool isDamaged() const { return !set().report.damage.empty(); }
    /// False if it is untitled, among game files in a zip, a backup or damaged: those need saveAs.
    [[nodiscard]] bool canSaveInPlace() const;
    /// Guards its files and those of its base games. Write everything that is made from it through this.
    [[nodiscard]] WriteGate gate() const;

    /// As it was last read or saved, but with the families of the base game that it has now. Empty if it is untitled.
    [[nodiscard]] std::optional<ModContent> savedContent() const;
    /// Its files as they were then.
    [[nodiscard]] const FileContents& storedFiles() const;
    /// The settings file as it was then, with any comments. Empty if there was none.
    [[nodiscard]] std::string_view savedSettingsText() const;
    /// The names of its files that another program has changed, added or removed since they were read or saved.
    [[nodiscard]] std::vector<std::string> changedOnDisk() const;
    /// Merges those changes in, and writes nothing. On failure nothing changes.
    [[nodiscard]] Result<MergeReport> takeChangesOnDisk(MergeSide winner);

    /// What a store must keep: ownSet(), or the maps if that is nothing.
    [[nodiscard]] GameSet familiesToSave() const;
    [[nodiscard]] Result<DataFiles> encodeOwn(const std::string& extension, bool recompress) const;
    /// The data files that the game would find after a save, the base game's included.
    [[nodiscard]] Result<DataFiles> gameFiles() const;
    /// Applies the changes to what is on the disk now, in one transaction, after backing that up.
    /// After any kind of save, the project is what its folder holds.
    [[nodiscard]] Result<> save(const SaveOptions& options = {});
    /// Writes all of the mod's own files to a folder, which is made if need be, and moves the project there.
    [[nodiscard]] Result<> saveAs(const Path& folder, const SaveOptions& options = {});
    /// Like saveAs, but the set as it was opened becomes the base game, so only what differs from it is written.
    [[nodiscard]] Result<> saveAsMod(const Path& folder, const SaveOptions& options = {});
    /// The names of the files that saveAs would replace in a folder, for which it needs `overwrite`. Fails for a folder
    /// that it must not write to.
    [[nodiscard]] Result<std::vector<std::string>> filesInTheWay(const Path& folder) const;

    /// Newest first. Each can be opened as a set.
    [[nodiscard]] std::vector<Backup> backups() const;
    /// The names of the files in which a backup differs from the set as it was last read or saved.
    [[nodiscard]] std::vector<std::string> changedSince(const Backup& backup) const;
    /// The project as a backup holds it.
    [[nodiscard]] Result<Project> openBackup(const Backup& backup) const;
    /// Puts a backup's files in place of the set's, after backing those up, and reads the project again.
    [[nodiscard]] Result<> restore(const Backup& backup, const SaveOptions& options = {});

private:
    using Base = std::shared_ptr<const Project>;

    Project() = default;

    /// `like` lends its base game, if the settings name the same one.
    [[nodiscard]] static Result<Project> load(SetLocation location, const FileContents& files,
                                              const OpenOptions& options, int depth, const Project* like = nullptr);
    [[nodiscard]] static Result<Base> openBase(const Path& path, const SetLocation& own, int depth);
    /// Finds the base game that the options or the settings name. Gives a note if the settings' one is not there.
    [[nodiscard]] Result<std::string> findBase(const SetLocation& own, const OpenOptions& options, int depth);
    /// Works out an ECWolf mod from its lumps. Codes and slots stay as `like` has them.
    [[nodiscard]] Result<> readEcWolfMod(FileContents lumps, const Project* like);
    /// Puts an ECWolf mod's maps and assets in the terms of another reading of it.
    void restateFor(const std::shared_ptr<const EcWolfMod>& mod, std::shared_ptr<const CodeLegend> legend,
                    bool onlyEdits);
    /// Merges the lumps of three ECWolf mods, and restates all of them for the result. Gives the lumps in conflict.
    [[nodiscard]] std::vector<WholeConflict> mergeLumps(Project& ancestor, Project& theirs, MergeRules rules);
    /// Swaps the families that come from the base game for another's.
    void useBase(Base base);
    [[nodiscard]] bool namesSameBase(const Project& other) const;
    /// Works out the release and the definitions again, after a change to what they come from.
    [[nodiscard]] Result<> refreshDefinitions();
    /// From the deepest base mod to this one.
    [[nodiscard]] std::vector<const ModContent*> layers() const;
    void markSaved();

    [[nodiscard]] Result<MergeReport> takeChanges(const FileContents& found, MergeSide winner);
    /// A folder keeps the kind of store that it is. An empty one gets the project's.
    [[nodiscard]] SetLocation locationFor(const Path& folder, const std::string& extension) const;
    [[nodiscard]] Result<FileContents> filesOf(const Backup& backup) const;
    [[nodiscard]] Result<> saveTo(const Path& folder, const SaveOptions& options);
    [[nodiscard]] Result<> writeOver(const SetLocation& target, bool isInPlace, const SaveOptions& options);

    ModContent m_content;
    std::shared_ptr<const Definitions> m_definitions;
    std::vector<std::string> m_inferences;
    std::string m_extension;
    std::shared_ptr<const StoredSet> m_stored;
    std::shared_ptr<const EcWolfMod> m_ecWolf;
    Base m_base;
    std::shared_ptr<const Project> m_saved;  ///< What changes on either side are measured from.
    Release m_identified;                    ///< What the files say, whatever the settings do.
    /// The files hold another's work that the content may have lost, so their next backup is for good.
    bool m_isDiskPrecious = false;
};

[[nodiscard]] Edition editionOf(const Release& release);

}  // namespace ww
