#include "tools/edit/edit.h"

namespace ww {

Edit Edit::between(const Map& before, const Map& after) {
    assert(before.tiles() == after.tiles() && before.planeCount() == after.planeCount());
    Edit edit;
    for (int number = 0; number < before.planeCount(); ++number) {
        const auto plane = static_cast<Plane>(number);
        for (const TilePos pos : before.tiles()) {
            if (before.at(plane, pos) != after.at(plane, pos))
                edit.set(before, plane, pos, after.at(plane, pos));
        }
    }
    return edit;
}

void Edit::set(const Map& map, Plane plane, TilePos pos, Code code) {
    if (map.contains(pos))
        add({plane, pos, map.at(plane, pos), code});
}

void Edit::append(const Edit& later) {
    for (const auto& [cell, change] : later.m_changes)
        add(change);
}

void Edit::add(const CellChange& change) {
    const auto entry = m_changes.try_emplace({change.plane, change.pos}, change).first;
    entry->second.after = change.after;
    if (entry->second.before == change.after)
        m_changes.erase(entry);
}

Code Edit::resultAt(const Map& map, Plane plane, TilePos pos) const {
    const auto entry = m_changes.find({plane, pos});
    return entry == m_changes.end() ? map.at(plane, pos) : entry->second.after;
}

std::vector<CellChange> Edit::changes() const {
    std::vector<CellChange> list;
    list.reserve(m_changes.size());
    for (const auto& [cell, change] : m_changes)
        list.push_back(change);
    return list;
}

Edit Edit::inverted() const {
    Edit inverse = *this;
    for (auto& [cell, change] : inverse.m_changes)
        std::swap(change.before, change.after);
    return inverse;
}

void Edit::applyTo(Map& map) const {
    for (const auto& [cell, change] : m_changes)
        map.set(change.plane, change.pos, change.after);
}

Edit setTile(const Map& map, Plane plane, TilePos pos, Code code) {
    Edit edit;
    edit.set(map, plane, pos, code);
    return edit;
}

}  // namespace ww
