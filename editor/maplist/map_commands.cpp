#include "editor/maplist/map_commands.h"

#include "editor/maplist/map_dialogs.h"
#include "editor/maplist/map_list_view.h"
#include "editor/maplist/maps_panel.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/base/limits.h"

#include <QMainWindow>
#include <QToolBar>

namespace ww {
namespace {

class MapCommands final : public QObject {
public:
    explicit MapCommands(Workbench& workbench)
        : QObject(&workbench), m_workbench(workbench), m_document(workbench.document()) {
        addEditingCommands();
        addOrderCommands();
        connect(&m_document, &Document::mapListChanged, this, &MapCommands::enable);
        connect(&m_document, &Document::currentMapChanged, this, &MapCommands::enable);
        enable();
        m_panel = workbench.panels().add(
            {.id = "maps", .title = tr("Maps"), .icon = "map", .place = PanelPlace::LeftTop, .open = true},
            [this] { return makePanel(); });
    }

private:
    void addEditingCommands() {
        Actions& actions = m_workbench.actions();
        m_add = actions.add({.id = "map.add",
                             .text = tr("&Add Map…"),
                             .menu = "Map",
                             .group = 5,
                             .icon = "plus-lg",
                             .shortcut = "Ctrl+Shift+N"},
                            [this] { add(); });
        m_duplicate =
            actions.add({.id = "map.duplicate",
                         .text = tr("D&uplicate Map"),
                         .menu = "Map",
                         .group = 5,
                         .icon = "files",
                         .shortcut = "Ctrl+Shift+D",
                         .help = tr("Copy this map into the next empty slot.")},
                        [this] { m_document.addMap(nextEmptySlot(), m_document.currentMap(), tr("Duplicate a map")); });
        m_rename = actions.add({.id = "map.rename",
                                .text = tr("Re&name Map…"),
                                .menu = "Map",
                                .group = 5,
                                .icon = "input-cursor-text",
                                .shortcut = "F2"},
                               [this] { rename(); });
        m_properties = actions.add({.id = "map.properties",
                                    .text = tr("Level Pr&operties"),
                                    .menu = "Map",
                                    .group = 5,
                                    .icon = "sliders",
                                    .shortcut = "Alt+Return",
                                    .help = tr("Set this level's name, next levels, music, colours and equipment.")},
                                   [this] { m_panel.shown().editProperties(); });
        m_resize = actions.add(
            {.id = "map.resize", .text = tr("Re&size Map…"), .menu = "Map", .group = 5, .icon = "aspect-ratio"},
            [this] { resize(); });
        m_delete = actions.add({.id = "map.delete",
                                .text = tr("&Delete Map"),
                                .menu = "Map",
                                .group = 5,
                                .icon = "trash3",
                                .help = tr("Empty this map's slot. The other maps keep theirs.")},
                               [this] { remove(); });
    }

    void addOrderCommands() {
        Actions& actions = m_workbench.actions();
        m_moveUp = actions.add({.id = "map.moveUp",
                                .text = tr("Move Map U&p"),
                                .menu = "Map",
                                .group = 10,
                                .icon = "arrow-up",
                                .shortcut = "Alt+Up"},
                               [this] { moveTo(m_document.currentSlot() - 1); });
        m_moveDown = actions.add({.id = "map.moveDown",
                                  .text = tr("Move Map Do&wn"),
                                  .menu = "Map",
                                  .group = 10,
                                  .icon = "arrow-down",
                                  .shortcut = "Alt+Down"},
                                 [this] { moveTo(m_document.slotOf(neighbour(1))); });
        m_moveTo = actions.add({.id = "map.moveTo", .text = tr("&Move Map to Slot…"), .menu = "Map", .group = 10},
                               [this] { moveTo(askForSlot(m_workbench.window(), m_document).value_or(-1)); });
        m_previous = actions.add(
            {.id = "map.previous", .text = tr("Pre&vious Map"), .menu = "Map", .group = 90, .shortcut = "Ctrl+PgUp"},
            [this] { m_document.setCurrent(neighbour(-1)); });
        m_next = actions.add(
            {.id = "map.next", .text = tr("Ne&xt Map"), .menu = "Map", .group = 90, .shortcut = "Ctrl+PgDown"},
            [this] { m_document.setCurrent(neighbour(1)); });
    }

    [[nodiscard]] MapsPanel* makePanel() const {
        auto* list = new MapListView(m_document);
        auto* buttons = new QToolBar;
        buttons->setIconSize({16, 16});
        for (QAction* action : {m_add, m_duplicate, m_rename, m_resize, m_moveUp, m_moveDown, m_delete})
            buttons->addAction(action);
        list->setContextMenuPolicy(Qt::ActionsContextMenu);
        list->addActions(buttons->actions());
        list->insertAction(m_delete, m_moveTo);
        list->addAction(m_properties);
        connect(list, &QListWidget::itemDoubleClicked, m_rename, &QAction::trigger);
        return new MapsPanel(m_document, list, buttons);
    }

    void enable() const {
        for (QAction* action : {m_add, m_duplicate})
            action->setEnabled(nextEmptySlot() < kMaxMapSlots);
        m_moveUp->setEnabled(m_document.currentSlot() > 0);
        m_previous->setEnabled(neighbour(-1) != MapId::None);
        for (QAction* action : {m_moveDown, m_next})
            action->setEnabled(neighbour(1) != MapId::None);
        m_delete->setEnabled(m_document.mapIds().size() > 1);
    }

    /// The map before or after the current one, or None.
    [[nodiscard]] MapId neighbour(int step) const {
        const std::vector<MapId> ids = m_document.mapIds();
        const auto index = std::ranges::find(ids, m_document.currentId()) - ids.begin() + step;
        return index >= 0 && index < std::ssize(ids) ? ids[index] : MapId::None;
    }

    /// After the current map if the game has such a slot, and otherwise the first that is empty.
    [[nodiscard]] int nextEmptySlot() const {
        const auto emptyFrom = [this](int slot) {
            while (m_document.mapAt(slot) != MapId::None)
                ++slot;
            return slot;
        };
        const int after = emptyFrom(m_document.currentSlot());
        return after < m_document.definitions().limits.mapSlots ? after : emptyFrom(0);
    }

    void add() {
        if (auto placed = askForNewMap(m_workbench.window(), m_document, nextEmptySlot()))
            m_document.addMap(placed->slot, std::move(placed->map), tr("Add a map"));
    }

    void rename() {
        if (auto map = askToRename(m_workbench.window(), m_document))
            m_document.replaceMap(m_document.currentId(), std::move(*map), tr("Rename a map"));
    }

    void resize() {
        if (auto resized = askToResize(m_workbench.window(), m_document))
            m_document.replaceMap(m_document.currentId(), std::move(resized->map), tr("Resize a map"), resized->offset);
    }

    void moveTo(int slot) { m_document.moveMap(m_document.currentId(), slot, tr("Move a map")); }

    void remove() {
        const QString slotName = toQString(m_document.definitions().slotName(m_document.currentSlot()));
        m_document.removeMap(m_document.currentId(), tr("Delete a map"));
        m_workbench.showStatus(tr("Deleted %1. Undo brings it back.").arg(slotName));
    }

    Workbench& m_workbench;
    Document& m_document;
    PanelOf<MapsPanel> m_panel;
    QAction* m_properties = nullptr;
    QAction* m_add = nullptr;
    QAction* m_duplicate = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_resize = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_moveUp = nullptr;
    QAction* m_moveDown = nullptr;
    QAction* m_moveTo = nullptr;
    QAction* m_previous = nullptr;
    QAction* m_next = nullptr;
};

}  // namespace

void installMapList(Workbench& workbench) {
    new MapCommands(workbench);
}

}  // namespace ww
