#pragma once

#include "tools/playtest/controls.h"
#include "tools/playtest/routes.h"

namespace ww::playtest {

/// Follows a route, cutting its corners and opening its doors.
class Walker {
public:
    void follow(Route route);
    [[nodiscard]] const Route& route() const { return m_route; }
    /// False once he has strayed from it, or has been teleported.
    [[nodiscard]] bool isOnCourse(const Knowledge& known) const;

    /// The place to walk straight to for now.
    [[nodiscard]] Point nextPoint(const Knowledge& known);
    /// A frame of walking, looking where he goes.
    [[nodiscard]] Intent walk(const Knowledge& known, const Habits& habits);

private:
    struct Doorway {
        TilePos tile;
        Direction direction = Direction::None;
    };

    [[nodiscard]] std::optional<TilePos> doorAhead(const Knowledge& known) const;

    Route m_route;
    std::size_t m_next = 0;
    std::optional<Doorway> m_doorway;  ///< That he is opening.
};

/// A frame of walking straight to a point. He turns most of the way before he sets off.
[[nodiscard]] Intent walkToward(Point point, const Knowledge& known, const Habits& habits);
/// A stride toward a point that does not pass it.
[[nodiscard]] Point strideToward(Point point, const Knowledge& known);

}  // namespace ww::playtest
