#include "formats/maps/map_set.h"

#include <utility>

namespace ww {

const Map* MapSet::find(int slot) const {
    return slot >= 0 && slot < std::ssize(maps) && maps[slot] ? &*maps[slot] : nullptr;
}

Map* MapSet::find(int slot) {
    return const_cast<Map*>(std::as_const(*this).find(slot));
}

std::vector<int> MapSet::usedSlots() const {
    std::vector<int> used;
    for (int slot = 0; slot < std::ssize(maps); ++slot) {
        if (maps[slot])
            used.push_back(slot);
    }
    return used;
}

void MapSet::set(int slot, std::optional<Map> map) {
    if (slot >= std::ssize(maps))
        maps.resize(static_cast<std::size_t>(slot) + 1);
    maps[slot] = std::move(map);
}

bool MapSet::operator==(const MapSet& other) const {
    const auto used = usedSlots();
    return variant == other.variant && used == other.usedSlots() &&
           std::ranges::all_of(used, [&](int slot) { return maps[slot] == other.maps[slot]; });
}

}  // namespace ww
