#include "tools/content/difference.h"
#include "tools/content/map_matching.h"
#include "tools/content/merger.h"

#include <set>

namespace ww {
namespace {

/// One map, and its slot in each set that has it.
struct Lineage {
    std::optional<int> base;
    std::optional<int> ours;
    std::optional<int> theirs;
    std::optional<int> result;
};

void mergeCells(Merger& merger, int slot, const Map& base, Map& ours, const Map& theirs) {
    ours.name = merger.merged(base.name, ours.name, theirs.name, "name", slot);
    ours.planes.resize(std::max(ours.planeCount(), theirs.planeCount()), Grid<Code>(ours.width(), ours.height()));
    for (const TilePos tile : ours.tiles()) {
        const auto changedOnly = [&](const Map& map, Plane plane, Plane kept) {
            return map.at(plane, tile) != base.at(plane, tile) && map.at(kept, tile) == base.at(kept, tile);
        };
        if ((changedOnly(ours, Plane::Walls, Plane::Objects) && changedOnly(theirs, Plane::Objects, Plane::Walls)) ||
            (changedOnly(theirs, Plane::Walls, Plane::Objects) && changedOnly(ours, Plane::Objects, Plane::Walls)))
            merger.report.overlaps.emplace_back(slot, tile);
        for (int plane = 0; plane < ours.planeCount(); ++plane) {
            Code& mine = ours.planes[plane][tile];
            const CellConflict cell{
                slot, plane, tile, codeOrZero(base, plane, tile), mine, codeOrZero(theirs, plane, tile)};
            if (cell.theirs == cell.base || cell.theirs == cell.ours)
                continue;
            if (cell.ours != cell.base)
                merger.report.cells.push_back(cell);
            if (cell.ours == cell.base || merger.rules.winner == MergeSide::Theirs)
                mine = cell.theirs;
        }
    }
}

std::optional<int> matchOf(const std::map<int, int>& matches, int slot) {
    return matches.contains(slot) ? std::optional(matches.at(slot)) : std::nullopt;
}

std::vector<Lineage> traceMaps(const MapSet& base, const MapSet& ours, const MapSet& theirs) {
    const auto inOurs = matchMaps(base, ours);
    const auto inTheirs = matchMaps(base, theirs);
    std::vector<Lineage> maps;
    for (const int slot : base.usedSlots())
        maps.push_back({slot, matchOf(inOurs, slot), matchOf(inTheirs, slot)});
    for (const int slot : ours.usedSlots()) {
        if (std::ranges::count(maps, slot, &Lineage::ours) == 0)
            maps.push_back({.ours = slot});
    }
    for (const int slot : theirs.usedSlots()) {
        if (std::ranges::count(maps, slot, &Lineage::theirs) > 0)
            continue;
        const auto twin = std::ranges::find(maps, slot, &Lineage::ours);
        if (twin != maps.end() && !twin->base)
            twin->theirs = slot;
        else
            maps.push_back({.theirs = slot});
    }
    return maps;
}

class MapMerger {
public:
    MapMerger(Merger& merger, const MapSet& base, const MapSet& ours, const MapSet& theirs)
        : m_merger(merger), m_base(base), m_ours(ours), m_theirs(theirs), m_maps(traceMaps(base, ours, theirs)) {}

    MergedSlots mergeInto(MapSet& result) {
        for (Lineage& map : m_maps)
            map.result = wantedSlot(map);
        settleCollisions();
        MergedSlots moved;
        for (const Lineage& map : m_maps) {
            if (map.result)
                result.set(*map.result, mergedMap(map));
            const auto note = [](SlotMoves& moves, std::optional<int> from, std::optional<int> to) {
                if (from && from != to)
                    moves[*from] = to;
            };
            // If a map outlives one side's deletion, so does what the other side keeps for it.
            note(moved.base, map.base, map.ours && map.theirs ? map.result : std::nullopt);
            note(moved.ours, map.ours, map.result);
            note(moved.theirs, map.theirs, map.result);
        }
        return moved;
    }

private:
    static const Map* mapIn(const MapSet& maps, std::optional<int> slot) { return slot ? maps.find(*slot) : nullptr; }

    std::optional<int> wantedSlot(const Lineage& map) {
        if (!map.base)
            return map.ours ? map.ours : map.theirs;
        if (map.ours && map.theirs)
            return m_merger.merged(map.base, map.ours, map.theirs, "map", map.base);
        const Map* left = map.ours ? mapIn(m_ours, map.ours) : mapIn(m_theirs, map.theirs);
        if (left == nullptr || isSameMap(left, mapIn(m_base, map.base)))
            return std::nullopt;
        return m_merger.conflict("map", map.base) ? map.theirs : map.ours;
    }

    /// Of two maps that want one slot, the loser takes the next free one.
    void settleCollisions() {
        const auto winning = m_merger.rules.winner == MergeSide::Ours ? &Lineage::ours : &Lineage::theirs;
        std::set<int> taken;
        std::vector<Lineage*> losers;
        for (const bool isWinners : {true, false}) {
            for (Lineage& map : m_maps) {
                if (map.result && (map.*winning == map.result) == isWinners && !taken.insert(*map.result).second)
                    losers.push_back(&map);
            }
        }
        for (Lineage* map : losers) {
            m_merger.conflict("map", map->result);
            while (!taken.insert(*map->result).second)
                ++*map->result;
        }
    }

    Map mergedMap(const Lineage& map) {
        const Map* was = mapIn(m_base, map.base);
        const Map* mine = mapIn(m_ours, map.ours);
        const Map* other = mapIn(m_theirs, map.theirs);
        if (other == nullptr || mine == nullptr)
            return mine != nullptr ? *mine : *other;
        if (isSameMap(other, was) || isSameMap(other, mine))
            return *mine;
        const auto isEdit = [&](const Map& side) { return side.tiles() == was->tiles() && !isAnotherMap(*was, side); };
        if (was != nullptr && isEdit(*mine) && isEdit(*other)) {
            Map joined = *mine;
            mergeCells(m_merger, *map.result, *was, joined, *other);
            return joined;
        }
        return isSameMap(mine, was) || m_merger.conflict("map", map.result) ? *other : *mine;
    }

    Merger& m_merger;
    const MapSet& m_base;
    const MapSet& m_ours;
    const MapSet& m_theirs;
    std::vector<Lineage> m_maps;
};

}  // namespace

MergedSlots mergeMaps(Merger& merger, const MapSet& base, MapSet& ours, const MapSet& theirs) {
    MapSet result{.variant = ours.variant, .stored = ours.stored};
    MergedSlots moved = MapMerger(merger, base, ours, theirs).mergeInto(result);
    // Their planes need their kind of file.
    const bool needsTheirs =
        theirs.variant.planeCount > ours.variant.planeCount && ours.variant.planeCount == base.variant.planeCount;
    if (needsTheirs || (merger.rules.isOneMod && ours.variant == base.variant))
        result.variant = theirs.variant;
    ours = std::move(result);
    return moved;
}

}  // namespace ww
