#include "tools/definitions/code_uses.h"

#include <ranges>

namespace ww {

void CodeUses::addMap(int slot, const Map& map) {
    for (const Plane plane : {Plane::Walls, Plane::Objects}) {
        // Most cells repeat the one before, which spares looking them up.
        Code last = 0;
        int* count = nullptr;
        for (const Code code : map.plane(plane).cells()) {
            if (std::exchange(last, code) != code || count == nullptr)
                count = &m_counts[{plane, code}][slot];
            ++*count;
        }
    }
}

std::map<int, int> CodeUses::bySlot(Plane plane, std::span<const Code> codes) const {
    std::map<int, int> counts;
    for (const Code code : codes) {
        if (!has(plane, code))
            continue;
        for (const auto& [slot, count] : m_counts.at({plane, code}))
            counts[slot] += count;
    }
    return counts;
}

int CodeUses::total(Plane plane, std::span<const Code> codes) const {
    int sum = 0;
    for (const auto& [slot, count] : bySlot(plane, codes))
        sum += count;
    return sum;
}

std::vector<EntryKey> CodeUses::unknownTo(const Definitions& game) const {
    std::vector<EntryKey> unknown;
    for (const auto& [plane, code] : std::views::keys(m_counts)) {
        if (isUnknownCode(game, plane, code))
            unknown.push_back(keyOfCode(plane, code));
    }
    std::ranges::stable_sort(unknown, {}, &EntryKey::list);
    return unknown;
}

bool isUnknownCode(const Definitions& game, Plane plane, Code code) {
    if (code == 0)
        return false;
    if (plane == Plane::Walls)
        return !game.tile(code).isDefined();
    const ObjectDef& object = game.object(code);
    return object.kind == ObjectKind::None || object.category == defaultCategory(ObjectKind::Crash);
}

}  // namespace ww
