#include "editor/document/commands.h"

#include <algorithm>

#include <ranges>

namespace ww {

void Document::EditCommand::redo() {
    if (std::exchange(m_applied, false))
        return;
    for (const auto& [id, edit] : m_edits)
        edit.applyTo(m_document.editableMap(id));
    announce();
}

void Document::EditCommand::undo() {
    m_everUndone = true;
    for (const auto& [id, edit] : m_edits | std::views::reverse)
        edit.inverted().applyTo(m_document.editableMap(id));
    announce();
}

void Document::EditCommand::announce() {
    for (const auto& [id, edit] : m_edits)
        m_document.announceMap(id);
    // What is undone or redone out of sight would go unnoticed.
    if (m_everUndone && m_edits.size() == 1)
        m_document.select(m_edits.front().first);
}

void Document::ReplaceCommand::redo() {
    std::swap(m_document.editableMap(m_id), m_map);
    m_document.announceMap(m_id);
    m_document.select(m_id);
}

Document::ArrangeCommand::ArrangeCommand(Document& document, std::vector<MapId> order, MapId subject,
                                         std::optional<Map> added, const QString& label)
    : QUndoCommand(label), m_document(document), m_order(std::move(order)), m_subject(subject) {
    if (added)
        m_shelf[subject].map = std::move(*added);
}

void Document::ArrangeCommand::redo() {
    MapSet& maps = *m_document.m_project.set().maps;
    std::vector<SilencedFinding>& silenced = m_document.m_project.settings().silenced;
    const std::vector<SilencedFinding> silencedBefore = silenced;
    const int shownSlot = m_document.currentSlot();
    const auto wantedAt = [this](int slot) { return slot < std::ssize(m_order) ? m_order[slot] : MapId::None; };
    const auto moves = [&](int slot) { return m_document.mapAt(slot) != wantedAt(slot); };

    for (const int slot : maps.usedSlots()) {
        if (!moves(slot))
            continue;
        Shelved& shelved = m_shelf[m_document.mapAt(slot)];
        shelved.map = std::move(*maps.find(slot));
        maps.set(slot, std::nullopt);
        const auto isHere = [slot](const SilencedFinding& finding) { return finding.slot == slot; };
        std::ranges::copy_if(silenced, std::back_inserter(shelved.silenced), isHere);
        std::erase_if(silenced, isHere);
    }
    for (int slot = 0; slot < std::ssize(m_order); ++slot) {
        if (m_order[slot] == MapId::None || !moves(slot))
            continue;
        Shelved shelved = std::move(m_shelf.extract(m_order[slot]).mapped());
        maps.set(slot, std::move(shelved.map));
        for (SilencedFinding& finding : shelved.silenced) {
            finding.slot = slot;
            silenced.push_back(finding);
        }
    }
    std::swap(m_document.m_slots, m_order);
    const MapId wanted = m_document.contains(m_subject) ? m_subject : m_document.m_current;
    m_document.announce({.order = true, .settings = silenced != silencedBefore}, wanted, shownSlot);
}

Document::ProjectCommand::ProjectCommand(Document& document, Project changed, Changes changes, const QString& label)
    : QUndoCommand(label),
      m_document(document),
      m_changes(changes),
      m_set(std::move(changed.set())),
      m_order(document.idsFor(m_set)),
      m_settings(changed.settings()),
      m_definitionsJson(changed.definitionsJson()) {
    if (!changes.maps)
        m_set.maps.reset();
}

void Document::ProjectCommand::redo() {
    Project& project = m_document.m_project;
    GameSet& set = project.set();
    const int shownSlot = m_document.currentSlot();
    if (m_changes.maps) {
        std::swap(set.maps, m_set.maps);
        std::swap(m_document.m_slots, m_order);
    }
    if (m_changes.assets) {
        std::swap(set.graphics, m_set.graphics);
        std::swap(set.swap, m_set.swap);
        std::swap(set.audio, m_set.audio);
        std::swap(set.release, m_set.release);
    }
    if (m_changes.settings) {
        m_settings.base = project.settings().base;
        std::swap(project.settings(), m_settings);
    }
    if (m_changes.definitions) {
        [[maybe_unused]] const auto accepted =
            project.setDefinitionsJson(std::exchange(m_definitionsJson, project.definitionsJson()));
        assert(accepted);  // Both texts have been the project's before.
    }
    m_document.announce(m_changes, m_document.m_current, shownSlot);
}

}  // namespace ww
