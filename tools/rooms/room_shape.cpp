#include "tools/rooms/room_shape.h"

namespace ww {
namespace {

constexpr int kWidestCorridor = 3;
constexpr int kShortestCorridor = 3;
constexpr std::size_t kLargestCupboard = 4;
constexpr std::size_t kLargestSecret = 400;
constexpr std::size_t kLargestNiche = 24;

/// The tiles of `space` that lie in some square of this side within it.
TileMask squaresIn(const Ground& ground, const TileMask& space, int side) {
    TileMask covered(ground.map);
    for (const TilePos corner : space.tiles()) {
        const TileRect square{corner, corner + TilePos{side - 1, side - 1}};
        bool fits = space.has(square.last);
        for (auto pos = square.begin(); fits && pos != square.end(); ++pos)
            fits = space.has(*pos);
        for (auto pos = square.begin(); fits && pos != square.end(); ++pos)
            covered.add(*pos);
    }
    return covered;
}

template <typename Test>
bool isBeside(TilePos pos, Test test) {
    return std::ranges::any_of(kCardinalDirections, [&](Direction side) { return test(pos + stepOf(side)); });
}

/// Divides a space into wide parts and the narrow pieces between and around them, and grows a room from a wide one.
class RoomFinder {
public:
    RoomFinder(const Ground& ground, const TileMask& space, TileMask wide)
        : m_ground(ground), m_space(space), m_wide(std::move(wide)) {}

    [[nodiscard]] bool isWide(TilePos pos) const { return m_wide.has(pos); }
    [[nodiscard]] bool isNarrow(TilePos pos) const { return m_space.has(pos) && !m_wide.has(pos); }

    [[nodiscard]] TileMask pieceAt(TilePos seed) const {
        TileMask piece(m_ground.map);
        piece.spread(seed, [this](TilePos pos) { return isNarrow(pos); });
        return piece;
    }

    [[nodiscard]] TileMask growFrom(TilePos seed) const {
        TileMask room(m_ground.map);
        TileMask judged(m_ground.map);
        room.spread(seed, [this](TilePos pos) { return isWide(pos); });
        for (std::size_t next = 0; next < room.tiles().size(); ++next) {
            for (const Direction side : kCardinalDirections) {
                const TilePos pos = room.tiles()[next] + stepOf(side);
                if (isWide(pos)) {
                    room.spread(pos, [this](TilePos other) { return isWide(other); });
                } else if (isNarrow(pos) && !judged.has(pos)) {
                    const TileList piece = judged.spread(pos, [this](TilePos other) { return isNarrow(other); });
                    if (!isCorridor(piece, room))
                        room.add(piece);
                }
            }
        }
        return room;
    }

private:
    [[nodiscard]] bool isCorridor(const TileList& piece, const TileMask& room) const {
        TileList mouth;
        bool reachesDoor = false;
        bool reachesRoom = false;
        for (const TilePos pos : piece) {
            if (isBeside(pos, [&](TilePos other) { return room.has(other); }))
                mouth.push_back(pos);
            reachesDoor = reachesDoor || isBeside(pos, [this](TilePos other) { return m_ground.isDoor(other); });
            reachesRoom = reachesRoom || isBeside(pos, [&](TilePos other) {
                              return m_ground.isOpen(other) && !isNarrow(other) && !room.has(other);
                          });
        }
        if ((!reachesDoor && !reachesRoom) || std::ssize(mouth) > kWidestCorridor)
            return false;
        const TileRect near = boundsOf(mouth).grown(kShortestCorridor - 2);
        const bool isLong = std::ranges::any_of(piece, [&](TilePos pos) { return !near.contains(pos); });
        return isLong || (reachesRoom && mouth.size() == 1);
    }

    const Ground& m_ground;
    const TileMask& m_space;
    TileMask m_wide;
};

TileMask floorOfRoom(const Ground& ground, TilePos tile) {
    TileMask space = ground.spaceAt(tile);
    for (const int side : {kWidestCorridor + 1, 2}) {
        const RoomFinder finder(ground, space, squaresIn(ground, space, side));
        if (finder.isWide(tile))
            return finder.growFrom(tile);
        TileMask piece = finder.pieceAt(tile);
        TileMask tried(ground.map);
        for (const TilePos pos : piece.tiles()) {
            for (const Direction direction : kCardinalDirections) {
                if (const TilePos next = pos + stepOf(direction); finder.isWide(next) && !tried.has(next)) {
                    TileMask room = finder.growFrom(next);
                    if (room.has(tile))
                        return room;
                    tried.add(room.tiles());
                }
            }
        }
        space = std::move(piece);
    }
    return space;
}

bool hasStart(const Ground& ground, const TileList& tiles) {
    return std::ranges::any_of(tiles, [&](TilePos pos) { return ground.object(pos).kind == ObjectKind::Start; });
}

std::optional<Annex> annexBehind(const Ground& ground, const TileMask& room, TilePos entrance) {
    const bool isSecret = ground.isSecretWay(entrance);
    const std::size_t most = isSecret ? kLargestSecret : kLargestCupboard + 1;
    TileMask behind(ground.map);
    behind.spread(entrance, [&](TilePos pos) { return ground.isPassable(pos) && !room.has(pos); }, most);
    Annex annex{entrance, behind.tiles()};
    std::erase_if(annex.floor, [&](TilePos pos) { return !ground.isOpen(pos); });
    if (annex.floor.empty() || behind.tiles().size() > most)
        return std::nullopt;
    if (!isSecret)
        return annex.floor.size() < room.tiles().size() ? std::optional(annex) : std::nullopt;

    const bool hasOpenWay = std::ranges::any_of(behind.tiles(), [&](TilePos pos) {
        return !ground.isSecretWay(pos) && isBeside(pos, [&](TilePos other) { return room.has(other); });
    });
    // The start says which side of a pushwall is the secret one. Without a start, it is the smaller.
    const bool isHidden = !hasStart(ground, annex.floor) && (annex.floor.size() < room.tiles().size() ||
                                                             hasStart(ground, rectangleTiles(ground.map.tiles())));
    return !hasOpenWay && isHidden ? std::optional(annex) : std::nullopt;
}

}  // namespace

TileList RoomShape::floorWithAnnexes() const {
    TileList tiles = floor.tiles();
    for (const Annex& annex : annexes)
        tiles.insert(tiles.end(), annex.floor.begin(), annex.floor.end());
    return tiles;
}

RoomShape findRoom(const Ground& ground, TilePos tile) {
    RoomShape room{floorOfRoom(ground, tile), {}};
    TileMask taken(ground.map);
    for (const TilePos pos : room.floor.tiles()) {
        for (const Direction side : kCardinalDirections) {
            const TilePos way = pos + stepOf(side);
            if ((!ground.isDoor(way) && !ground.isSecretWay(way)) || !taken.add(way))
                continue;
            if (auto annex = annexBehind(ground, room.floor, way); annex && !taken.has(annex->floor.front())) {
                taken.add(annex->floor);
                room.annexes.push_back(std::move(*annex));
            }
        }
    }
    return room;
}

RoomEdge findEdge(const RoomShape& room, TilePos tile, Direction outward) {
    RoomEdge edge{outward, {tile}, {}};
    for (const int turn : {2, -2}) {
        // A recess is a niche only if the wall goes on beyond it.
        TileList row;
        TileSelection recess;
        const TilePos along = stepOf(turned(outward, turn));
        for (TilePos pos = tile + along; room.floor.has(pos) && recess.size() <= kLargestNiche; pos = pos + along) {
            row.push_back(pos);
            if (!room.floor.has(pos + stepOf(outward))) {
                edge.row.insert(edge.row.end(), row.begin(), row.end());
                edge.niches.insert(edge.niches.end(), recess.begin(), recess.end());
                row.clear();
                recess.clear();
                continue;
            }
            for (TileList pending{pos + stepOf(outward)}; !pending.empty() && recess.size() <= kLargestNiche;) {
                const TilePos next = pending.back();
                pending.pop_back();
                if (!room.floor.has(next) || distanceAlong(outward, next - tile) <= 0 || !recess.insert(next).second)
                    continue;
                for (const Direction side : kCardinalDirections)
                    pending.push_back(next + stepOf(side));
            }
        }
        std::ranges::reverse(edge.row);
    }
    return edge;
}

std::vector<RoomGrip> gripsAt(const Ground& ground, TilePos wall) {
    std::vector<RoomGrip> grips;
    if (!ground.map.contains(wall) || ground.isOpen(wall))
        return grips;
    for (const Direction side : kCardinalDirections) {
        if (const TilePos inside = wall - stepOf(side); ground.isOpen(inside))
            grips.push_back({inside, {side}});
    }
    for (const Direction side : kCardinalDirections) {
        const Direction other = turned(side, 2);
        const TilePos inside = wall - stepOf(side) - stepOf(other);
        if (ground.isOpen(inside) && !ground.isOpen(inside + stepOf(side)) && !ground.isOpen(inside + stepOf(other)))
            grips.push_back({inside, {side, other}});
    }
    return grips;
}

}  // namespace ww
