#include "editor/definitions/definitions_editor.h"

#include "editor/definitions/definitions_window.h"
#include "editor/definitions/unknown_code_menu.h"
#include "editor/workbench/workbench.h"

namespace ww {

DefinitionsEditor::DefinitionsEditor(Workbench& workbench, DefinitionsNeeds needs)
    : QObject(&workbench), m_workbench(workbench), m_needs(std::move(needs)) {
    Actions& actions = workbench.actions();
    actions.add({.id = "definitions.open",
                 .text = tr("&Definitions"),
                 .menu = "Window",
                 .group = 25,
                 .icon = "journal-text",
                 .shortcut = "Ctrl+D",
                 .toolbar = Toolbar::File,
                 .help = tr("Make and change enemies, weapons, pickups, objects and tiles.")},
                [this] { shownWindow(); });
    actions.add({.id = "definitions.pointed",
                 .text = tr("Define the &Code Under the Pointer"),
                 .menu = "Map",
                 .group = 60,
                 .shortcut = "D",
                 .help = tr("Open the definition of the object or tile that the pointer is on.")},
                [this] { defineCodeUnderPointer(); });
    actions.add({.id = "definitions.unknown",
                 .text = tr("List Un&known Codes"),
                 .menu = "Map",
                 .group = 60,
                 .icon = "question-diamond",
                 .help = tr("List the codes in this mod's maps that nothing explains, and say what they are.")},
                [this] { shownWindow().showUnknownCodes(); });
    new UnknownCodeMenu(workbench, [this](const std::optional<EntryKey>& key) { shownWindow().showUnknownCodes(key); });
    connect(&workbench, &Workbench::closing, this, [this] {
        if (m_window)
            m_window->close();
    });
}

DefinitionsEditor::~DefinitionsEditor() = default;

void DefinitionsEditor::makeObjectOf(int sprite, const std::string& name) {
    shownWindow().addEntry(tr("Make an object"), [&](const DefinitionsFile& file, const CodeUses& uses) {
        return withObjectShowing(file, sprite, name, uses);
    });
}

DefinitionsWindow& DefinitionsEditor::shownWindow() {
    if (!m_window)
        m_window = std::make_unique<DefinitionsWindow>(m_workbench, m_needs);
    m_window->show();
    m_window->raise();
    m_window->activateWindow();
    return *m_window;
}

void DefinitionsEditor::defineCodeUnderPointer() {
    const Map& map = m_workbench.document().currentMap();
    const auto tile = m_workbench.mapView().tileUnderPointer();
    const Plane plane = tile ? topPlaneAt(map, *tile) : Plane::Walls;
    if (tile && map.at(plane, *tile) != 0)
        shownWindow().showEntry(keyOfCode(plane, map.at(plane, *tile)));
    else
        m_workbench.showStatus(tr("Point at a tile or object first. Code 0 cannot be defined."));
}

DefinitionsEditor& installDefinitionsEditor(Workbench& workbench, DefinitionsNeeds needs) {
    return *new DefinitionsEditor(workbench, std::move(needs));
}

}  // namespace ww
