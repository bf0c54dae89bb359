#include "editor/document/commands.h"

#include <algorithm>

#include <ranges>

namespace ww {
namespace {

/// `now`, with what changed between the other two.
Map withChange(const Map& now, const Map& from, const Map& to) {
    const auto hasShapeOfNow = [&](const Map& map) {
        return map.tiles() == now.tiles() && map.planeCount() == now.planeCount();
    };
    if (!hasShapeOfNow(from) || !hasShapeOfNow(to))
        return to;
    Map changed = now;
    Edit::between(from, to).applyTo(changed);
    changed.name = from.name == to.name ? now.name : to.name;
    return changed;
}

}  // namespace

SlotMoves movesBetween(const std::vector<MapId>& before, const std::vector<MapId>& after) {
    SlotMoves moves;
    for (int slot = 0; slot < std::ssize(before); ++slot) {
        const auto place = std::ranges::find(after, before[slot]);
        if (before[slot] != MapId::None && place == after.end())
            moves[slot] = std::nullopt;
        else if (before[slot] != MapId::None && place - after.begin() != slot)
            moves[slot] = static_cast<int>(place - after.begin());
    }
    return moves;
}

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

Document::ProjectCommand::ProjectCommand(Document& document, Project changed, std::vector<MapId> order, MapId subject,
                                         const QString& label, bool joinsLast)
    : QUndoCommand(label),
      m_document(document),
      m_before(sideOf(document.m_project, document.m_slots, changed, order)),
      m_after(sideOf(changed, std::move(order), document.m_project, document.m_slots)),
      m_first(std::move(changed)),
      m_subject(subject),
      m_joinsLast(joinsLast) {}

Document::ProjectCommand::Side Document::ProjectCommand::sideOf(Project project, std::vector<MapId> order,
                                                                const Project& other,
                                                                const std::vector<MapId>& otherOrder) {
    MapSet maps = *std::exchange(project.set().maps, std::nullopt);
    Side side{std::move(project), maps.variant, std::move(order), {}};
    for (const int slot : maps.usedSlots()) {
        const auto place = std::ranges::find(otherOrder, side.order[slot]);
        if (place == otherOrder.end() ||
            *other.set().findMap(static_cast<int>(place - otherOrder.begin())) != *maps.find(slot))
            side.maps[side.order[slot]] = std::move(*maps.find(slot));
    }
    return side;
}

void Document::ProjectCommand::redo() {
    if (const auto first = std::exchange(m_first, std::nullopt))
        m_document.adopt(*first, m_after.order, m_subject);
    else
        change(m_before, m_after);
}

bool Document::ProjectCommand::mergeWith(const QUndoCommand* later) {
    const auto& next = static_cast<const ProjectCommand&>(*later);
    if (next.text() != text() || !m_after.maps.empty() || !next.m_after.maps.empty())
        return false;
    // As a merge, so that nothing which came from the disk between the two becomes part of the step.
    return m_after.project.merge(next.m_before.project, next.m_after.project, {MergeSide::Theirs, true}).has_value();
}

void Document::ProjectCommand::change(const Side& from, const Side& to) {
    constexpr MergeRules kRules{MergeSide::Theirs, true};
    const MapSet& now = *m_document.m_project.set().maps;
    MapSet maps{.variant = from.variant == to.variant ? now.variant : to.variant, .stored = now.stored};
    for (int slot = 0; slot < std::ssize(to.order); ++slot) {
        const MapId id = to.order[slot];
        if (id == MapId::None)
            continue;
        if (!to.maps.contains(id) || !from.maps.contains(id))
            maps.set(slot, to.maps.contains(id) ? to.maps.at(id) : m_document.map(id));
        else
            maps.set(slot, withChange(m_document.map(id), from.maps.at(id), to.maps.at(id)));
    }
    Project changed = m_document.m_project;
    changed.set().maps.reset();
    // What another program has added for a map since goes where that map goes.
    Project ancestor = from.project;
    const SlotMoves moves = movesBetween(from.order, to.order);
    // Definitions that no longer fit together stay as they are.
    std::ignore = ancestor.moveMaps(moves).and_then([&] { return changed.moveMaps(moves); }).and_then([&] {
        return changed.merge(ancestor, to.project, kRules);
    });
    changed.set().maps = std::move(maps);
    m_document.adopt(changed, to.order, m_subject);
}

}  // namespace ww
