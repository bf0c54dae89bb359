#pragma once

#include "tools/edit/edit.h"
#include "tools/edit/flats.h"
#include "tools/paint/tile_pictures.h"
#include "tools/project/project.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace ww {

/// Names a map for as long as the editor runs, wherever it is moved and even while it is deleted.
enum class MapId : int { None };

/// The set being edited. It always has a map, and one of them is current. Every change is one step on one undo
/// stack, and is announced by the same signals whether it is done, undone or redone.
class Document : public QObject {
    Q_OBJECT

public:
    /// The project must have a map.
    explicit Document(Project project);
    ~Document() override;

    /// Starts afresh with another project, which must have a map. All earlier MapIds become unknown.
    void replaceProject(Project project);
    /// Counts the document as modified whatever is undone, until it is saved.
    void markUnsaved() { m_undoStack.resetClean(); }

    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const Definitions& definitions() const { return m_project.definitions(); }
    /// Copy it to keep it or to hand it to another thread.
    /// The same as the target plays them, for whatever starts a level.
    [[nodiscard]] const Definitions& playedDefinitions() const { return m_art.definitions(); }
    [[nodiscard]] const GameArt& art() const { return m_art; }
    [[nodiscard]] TilePictures& pictures() const { return m_pictures; }
    [[nodiscard]] const FlatNames& flatNames() const;

    /// In the order of their slots.
    [[nodiscard]] std::vector<MapId> mapIds() const;
    [[nodiscard]] bool contains(MapId id) const { return slotOf(id) >= 0; }
    /// -1 for a map that is not in the set.
    [[nodiscard]] int slotOf(MapId id) const;
    /// None for an empty slot.
    [[nodiscard]] MapId mapAt(int slot) const;
    /// The map must be in the set. The reference lasts until maps are next added, moved or removed.
    [[nodiscard]] const Map& map(MapId id) const;

    [[nodiscard]] MapId currentId() const { return m_current; }
    [[nodiscard]] int currentSlot() const { return slotOf(m_current); }
    [[nodiscard]] const Map& currentMap() const { return map(m_current); }
    void setCurrent(MapId id);

    /// The skill that is shown, analysed and played.
    [[nodiscard]] int skill() const { return m_skill; }
    void setSkill(int skill);

    /// Edits the current map. `label` is such as "Draw a room". An empty edit is no step.
    void apply(const Edit& edit, const QString& label);
    void apply(const std::vector<std::pair<MapId, Edit>>& edits, const QString& label);

    /// A stroke shows in the current map while it is made, and becomes one step when it ends. Any other change,
    /// a save, or a change of the current map ends it first; after that, replacing it does nothing.
    void beginStroke(const QString& label);
    /// Replaces the stroke so far with an edit that was made on strokeBase().
    void replaceStroke(const Edit& edit);
    void endStroke();
    void cancelStroke();
    [[nodiscard]] bool isStroking() const { return m_stroke.has_value(); }
    /// The current map as it was before the stroke, if there is one.
    [[nodiscard]] const Map& strokeBase() const { return m_stroke ? m_stroke->base : currentMap(); }

    /// Swaps in a map that may differ in name, size or planes. `offset` is how far its tiles have moved.
    void replaceMap(MapId id, Map map, const QString& label, TilePos offset = {});
    /// Puts a map in an empty slot and makes it current.
    MapId addMap(int slot, Map map, const QString& label);
    /// Leaves its slot empty. The last map of a set stays.
    void removeMap(MapId id, const QString& label);
    /// If another map has that slot, the maps between make room.
    void moveMap(MapId id, int slot, const QString& label);

    using ProjectChange = std::function<Result<>(Project&)>;
    /// Changes anything about the mod as one step. On failure nothing changes. With `joinsLast`, it becomes part of
    /// the step before if that has the same label and is unsaved.
    [[nodiscard]] Result<> changeProject(const QString& label, const ProjectChange& change, bool joinsLast = false);
    /// The same for a merge, in which maps may have moved.
    [[nodiscard]] Result<> mergeIn(const QString& label, const ProjectChange& change);
    /// Merges in what another program has changed on the disk. That is no step, so undoing the user's own steps leaves
    /// it. Only if it adds, removes, moves or resizes maps is it one, since the steps before rest on those.
    [[nodiscard]] Result<> takeChangesOnDisk(MergeSide winner);
    /// Runs one of the project's ways of saving, takes in what that found in the folder in the same way, and on success
    /// counts the document as unmodified.
    [[nodiscard]] Result<> save(const ProjectChange& write);

    /// For macros, labels and history. Push nothing on it.
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    /// During a stroke, takes back only the stroke.
    void undo();
    void redo();
    [[nodiscard]] bool isModified() const { return !m_undoStack.isClean(); }

signals:
    /// For whatever is derived from the current map. Follows any change of its cells, of which map it is, of its
    /// slot, or of the definitions, art or skill. It comes for each part of a stroke.
    void shownMapChanged();

    /// Cells, name or size of any map.
    void mapChanged(ww::MapId id);
    /// Maps were added, removed or moved.
    void mapListChanged();
    void currentMapChanged();
    void skillChanged();
    /// Walls, sprites, pictures or sounds. art() and pictures() are new.
    void assetsChanged();
    /// assetsChanged follows.
    void definitionsChanged();
    void settingsChanged();
    /// Another set was opened. Every signal above but mapChanged and skillChanged follows.
    void projectReplaced();
    /// The project's location may have changed too.
    void saved();
    void modifiedChanged();
    void strokingChanged();

private:
    class EditCommand;
    class ProjectCommand;

    struct Stroke {
        QString label;
        Map base;
        Edit edit;
    };

    /// What a change of the project touched.
    struct Changes {
        bool order = false;
        std::vector<MapId> maps;  ///< Those whose content differs.
        bool assets = false;
        bool definitions = false;
        bool settings = false;
    };

    [[nodiscard]] Map& editableMap(MapId id);
    [[nodiscard]] std::vector<MapId> idsFor(const GameSet& set);
    [[nodiscard]] std::vector<MapId> idsAfterMerge(const GameSet& set);
    [[nodiscard]] Changes changesTo(const Project& changed, const std::vector<MapId>& order) const;
    /// `subject` is the map to show, if the step is about one.
    void pushStep(const QString& label, Project changed, std::vector<MapId> order, MapId subject = MapId::None,
                  bool joinsLast = false);
    void arrange(std::vector<MapId> order, MapId subject, std::optional<Map> added, const QString& label);
    void adoptFromDisk(Project changed);
    void adopt(const Project& changed, std::vector<MapId> order, MapId subject);
    void select(MapId id);
    void announceMap(MapId id);
    void announce(const Changes& changes, MapId wanted, int nearSlot);

    Project m_project;
    GameArt m_art;
    mutable TilePictures m_pictures;
    mutable std::optional<FlatNames> m_flatNames;
    std::vector<MapId> m_slots;
    int m_lastId = 0;
    MapId m_current = MapId::None;
    int m_skill = kHardestSkill;
    std::optional<Stroke> m_stroke;
    QUndoStack m_undoStack;
};

}  // namespace ww
