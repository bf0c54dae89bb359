#include "tools/edit/floor_codes.h"

#include <set>

namespace ww {
namespace {

constexpr int kNoSpace = -1;

/// Tiles that the player can walk between with no door or pushwall, whatever codes they have now.
struct Space {
    std::vector<TilePos> tiles;    ///< Only those that are to get its code.
    std::map<int, int> areaTiles;  ///< How many of them each area has now.
    std::set<int> throughDoors;
    std::set<int> throughPushwalls;
    bool hasStart = false;
    bool hasObjects = false;
    int enemies = 0;
    int parent = kNoSpace;  ///< For a secret room, the room that it opens from.
    int area = kNoArea;

    [[nodiscard]] int commonestArea() const {
        const auto most = std::ranges::max_element(areaTiles, {}, [](const auto& entry) { return entry.second; });
        return most == areaTiles.end() ? kNoArea : most->first;
    }
};

/// The tiles that `includes` accepts and that hang together with `seed`, edge to edge.
template <typename Predicate>
std::vector<TilePos> patchAround(const Map& map, TilePos seed, Grid<std::uint8_t>& taken, Predicate includes) {
    std::vector<TilePos> patch;
    const auto visit = [&](TilePos tile) {
        if (map.contains(tile) && !taken[tile] && includes(tile)) {
            taken[tile] = 1;
            patch.push_back(tile);
        }
    };
    visit(seed);
    for (std::size_t next = 0; next < patch.size();) {
        const TilePos tile = patch[next++];
        for (const Direction direction : kCardinalDirections)
            visit(tile + stepOf(direction));
    }
    return patch;
}

class FloorCodeAssigner {
public:
    FloorCodeAssigner(const Definitions& definitions, const Map& map)
        : m_definitions(definitions), m_map(map), m_spaceAt(map.width(), map.height(), kNoSpace) {}

    FloorCodePlan assign(SharedCodes shared) {
        findSpaces();
        findWaysBetweenSpaces();
        const std::vector<int> order = orderFromStart();
        keepCodes(order, shared);

        FloorCodePlan plan;
        for (const int index : order) {
            Space& space = m_spaces[index];
            if (space.area == kNoArea && space.parent != kNoSpace)
                space.area = m_spaces[space.parent].area;
            if (space.tiles.empty())
                continue;
            if (space.area == kNoArea) {
                space.area = leastBusyArea(space);
                plan.roomsLeftSharing += m_taken.contains(space.area) ? 1 : 0;
                m_taken.insert(space.area);
            }
            const std::size_t changesBefore = plan.edit.size();
            if (const auto code = m_definitions.floorCode(space.area)) {
                for (const TilePos tile : space.tiles)
                    plan.edit.set(m_map, Plane::Walls, tile, *code);
            }
            plan.roomsChanged += plan.edit.size() > changesBefore ? 1 : 0;
        }
        return plan;
    }

private:
    [[nodiscard]] const TileDef& tileAt(TilePos tile) const {
        return m_definitions.tile(m_map.plane(Plane::Walls).valueOr(tile, 0));
    }
    [[nodiscard]] const ObjectDef& objectAt(TilePos tile) const {
        return m_definitions.object(m_map.at(Plane::Objects, tile));
    }

    /// The mod's definitions give it a name, but no area.
    [[nodiscard]] bool isMeantVoid(TilePos tile) const {
        return tileAt(tile).kind == TileKind::Void && m_map.at(Plane::Walls, tile) != 0;
    }

    [[nodiscard]] Grid<std::uint8_t> secretElevatorFloor() const {
        Grid<std::uint8_t> floor(m_map.width(), m_map.height());
        for (const TilePos tile : m_map.tiles()) {
            if (tileAt(tile + TilePos{1, 0}).isSwitch || tileAt(tile - TilePos{1, 0}).isSwitch)
                patchAround(m_map, tile, floor, [&](TilePos other) { return tileAt(other).isSecretExit; });
        }
        return floor;
    }

    void findSpaces() {
        const Grid<std::uint8_t> kept = secretElevatorFloor();
        const auto isOpen = [&](TilePos tile) {
            // A code that nothing explains may be a floor or a door of the mod's own. It stays, and ends a room.
            const bool isExplained = tileAt(tile).isDefined() || m_map.at(Plane::Walls, tile) == 0;
            return isExplained && tileAt(tile).kind != TileKind::Wall && tileAt(tile).kind != TileKind::Door;
        };
        Grid<std::uint8_t> taken(m_map.width(), m_map.height());
        for (const TilePos seed : m_map.tiles()) {
            const std::vector<TilePos> patch = patchAround(m_map, seed, taken, isOpen);
            if (patch.empty())
                continue;
            Space space;
            for (const TilePos tile : patch) {
                m_spaceAt[tile] = static_cast<int>(m_spaces.size());
                space.hasStart |= objectAt(tile).kind == ObjectKind::Start;
                space.hasObjects |= objectAt(tile).kind != ObjectKind::None;
                space.enemies += objectAt(tile).kind == ObjectKind::Enemy ? 1 : 0;
                if (kept[tile] || tileAt(tile).kind == TileKind::Ambush || isMeantVoid(tile))
                    continue;
                space.tiles.push_back(tile);
                if (tileAt(tile).kind == TileKind::Floor && !tileAt(tile).isSecretExit)
                    ++space.areaTiles[tileAt(tile).area];
            }
            m_spaces.push_back(std::move(space));
        }
    }

    void findWaysBetweenSpaces() {
        // A dead guard makes a wall walk-through, which hides a room as well as a pushwall does.
        const auto isSecretWay = [&](TilePos tile) {
            const ObjectKind kind = objectAt(tile).kind;
            return tileAt(tile).kind == TileKind::Wall &&
                   (kind == ObjectKind::Pushwall || kind == ObjectKind::Remote || kind == ObjectKind::Corpse);
        };
        Grid<std::uint8_t> taken(m_map.width(), m_map.height());
        for (const TilePos tile : m_map.tiles()) {
            if (tileAt(tile).kind == TileKind::Door) {
                const TilePos across = tileAt(tile).passage == Passage::EastWest ? TilePos{1, 0} : TilePos{0, 1};
                join({tile - across, tile + across}, &Space::throughDoors);
            }
            std::vector<TilePos> around;
            for (const TilePos wall : patchAround(m_map, tile, taken, isSecretWay)) {
                for (const Direction direction : kCardinalDirections)
                    around.push_back(wall + stepOf(direction));
            }
            join(around, &Space::throughPushwalls);
        }
    }

    void join(const std::vector<TilePos>& tiles, std::set<int> Space::* ways) {
        std::set<int> spaces;
        for (const TilePos tile : tiles)
            spaces.insert(m_spaceAt.valueOr(tile, kNoSpace));
        spaces.erase(kNoSpace);
        for (const int space : spaces)
            (m_spaces[space].*ways).insert(spaces.begin(), spaces.end());
    }

    /// The spaces in use, as the player comes to them. Those that only a pushwall leads to get their parents.
    std::vector<int> orderFromStart() {
        std::vector<int> seeds;
        for (int index = 0; index < std::ssize(m_spaces); ++index) {
            if (m_spaces[index].hasObjects || !m_spaces[index].throughDoors.empty())
                seeds.push_back(index);
        }
        std::ranges::sort(seeds, std::greater{}, [&](int index) {
            const Space& space = m_spaces[index];
            return std::tuple(space.hasStart, space.throughDoors.size(), space.tiles.size(), -index);
        });

        std::vector<int> order;
        std::vector<bool> listed(m_spaces.size());
        const auto list = [&](int index, int parent) {
            if (listed[index])
                return false;
            listed[index] = true;
            m_spaces[index].parent = parent;
            order.push_back(index);
            return true;
        };
        std::size_t doorsTried = 0;
        std::size_t pushwallsTried = 0;
        for (const int seed : seeds) {
            list(seed, kNoSpace);
            while (pushwallsTried < order.size()) {
                const bool byDoor = doorsTried < order.size();
                const int from = order[byDoor ? doorsTried++ : pushwallsTried++];
                for (const int next : byDoor ? m_spaces[from].throughDoors : m_spaces[from].throughPushwalls)
                    list(next, byDoor ? kNoSpace : from);
            }
        }
        return order;
    }

    /// Lets each room keep its commonest code, unless an earlier room has it and the sharing is not meant.
    void keepCodes(const std::vector<int>& order, SharedCodes shared) {
        // Designers give a row of cells their corridor's code, so only a code on most of the map can be an accident.
        std::map<int, std::size_t> roomsWith;
        for (const int index : order)
            ++roomsWith[m_spaces[index].commonestArea()];
        const std::size_t codedRooms = order.size() - roomsWith[kNoArea];
        std::vector<bool> paintedOn(m_spaces.size());
        for (const int index : order) {
            Space& space = m_spaces[index];
            const int area = space.commonestArea();
            const bool isMeant =
                shared == SharedCodes::Keep && (!paintedOn[index] || roomsWith[area] * 2 <= codedRooms);
            if (space.parent == kNoSpace && area != kNoArea && (m_taken.insert(area).second || isMeant))
                space.area = area;
            for (const int next : space.throughDoors)
                paintedOn[next] = paintedOn[next] || m_spaces[next].commonestArea() == area;
        }
    }

    /// A free area or, failing that, one that no neighbour has and in which a shot wakes the fewest.
    [[nodiscard]] int leastBusyArea(const Space& space) const {
        std::vector<std::tuple<bool, bool, int>> cost(m_definitions.areaCount());
        for (const Space& other : m_spaces) {
            if (other.area != kNoArea)
                std::get<2>(cost[other.area]) += other.enemies + 1;
        }
        for (const int neighbour : space.throughDoors) {
            if (m_spaces[neighbour].area != kNoArea)
                std::get<1>(cost[m_spaces[neighbour].area]) = true;
        }
        for (int area = 0; area < std::ssize(cost); ++area) {
            const auto code = m_definitions.floorCode(area);
            std::get<0>(cost[area]) = !code || m_definitions.tile(*code).isSecretExit;
        }
        return static_cast<int>(std::ranges::min_element(cost) - cost.begin());
    }

    const Definitions& m_definitions;
    const Map& m_map;
    Grid<int> m_spaceAt;
    std::vector<Space> m_spaces;
    std::set<int> m_taken;
};

}  // namespace

FloorCodePlan assignFloorCodes(const Definitions& definitions, const Map& map, SharedCodes shared) {
    return FloorCodeAssigner(definitions, map).assign(shared);
}

}  // namespace ww
