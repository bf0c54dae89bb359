#pragma once

#include "engine/rules/direction.h"

namespace ww::playtest {

/// The one thing that a player is on his way to do.
struct Quest {
    enum class Kind : std::uint8_t {
        None,
        Wait,
        Look,     ///< At `tile`.
        Collect,  ///< What lies on `tile`.
        Enter,
        Use,   ///< The wall `tile`, facing `direction`.
        Hunt,  ///< The foe `foeId`.
    };

    Kind kind = Kind::None;
    TilePos tile;
    Direction direction = Direction::None;
    int foeId = 0;
    bool isUrgent = false;  ///< Worth breaking off a fight for.

    bool operator==(const Quest&) const = default;
};

}  // namespace ww::playtest
