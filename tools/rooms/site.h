#pragma once

#include "tools/rooms/ground.h"
#include "tools/rooms/room_plan.h"

namespace ww {

/// A map under construction. It notes what is overwritten, and at the end dresses the walls and checks that nothing
/// has been cut off. Many maps have void or unused floor between their rooms; to a builder that is all rock.
class Site {
public:
    /// The spaces at `inUse` are rooms even if they look unused.
    Site(const Map& map, const Definitions& game, const TileList& inUse);
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;

    [[nodiscard]] const Ground& before() const { return m_before; }
    [[nodiscard]] const Ground& now() const { return m_now; }

    /// Bare floor on these tiles may go without being marked as overwritten.
    void giveUp(const TileList& tiles) { m_expendable.add(tiles); }
    /// Notes that whatever is on a tile is about to be lost.
    void overwrite(TilePos pos);

    /// Leaves rock with nothing on it. If that ends up in view, it is dressed like the walls near it.
    void lift(TilePos pos);
    /// Copies every plane of a tile as it was before.
    void copy(TilePos from, TilePos to);
    /// Sets a wall or door, with no object.
    void build(TilePos pos, Code code);
    /// Makes bare floor with this code, and with the flats that `model` had.
    void dig(TilePos pos, Code floor, TilePos model);
    void set(Plane plane, TilePos pos, Code code);
    /// Gives the walls round new floor a lining, unless another room has them too.
    void line(const TileList& floor, const Lining& lining);

    /// Fails if the start is buried, if floor codes or ambush tiles would go wrong, or if a part of the map is cut off.
    /// `from` and `to` are a tile of the room in hand, before and after.
    [[nodiscard]] Result<RoomPlan> finish(RoomPlan plan, TilePos from, TilePos to);

private:
    void fillUnusedSpace(const TileList& inUse);
    void touch(TilePos pos);
    void mendDoors(const TileRect& region);
    [[nodiscard]] Result<> checkJoined(TilePos from, TilePos to);
    void dressWalls(const TileRect& region);
    [[nodiscard]] Code wallNear(TilePos pos) const;

    const Map& m_original;
    Map m_solid;
    Map m_work;
    Ground m_before;
    Ground m_now;
    Code m_rock = 0;
    TileMask m_touched;
    TileMask m_expendable;
    Grid<std::uint8_t> m_dressed;  ///< Walls whose code was chosen on purpose.
    TileSelection m_overwritten;
    std::optional<TilePos> m_buriedStart;
};

}  // namespace ww
