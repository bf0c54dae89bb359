#include "tools/playtest/habits.h"

namespace ww::playtest {

Habits habitsOf(PlayerKind kind, PlayStyle style) {
    switch (kind) {
    case PlayerKind::Novice:
        return {.style = style,
                .reactionTics = 28,
                .aimErrorDegrees = 10,
                .turnDegrees = 12,
                .pace = 45,
                .firingRange = 11,
                .keepsAway = 2,
                .patienceTics = 50,
                .carePercent = 70};
    case PlayerKind::Regular:
        return {.style = style,
                .reactionTics = 20,
                .aimErrorDegrees = 6,
                .turnDegrees = 16,
                .pace = 60,
                .firingRange = 10,
                .keepsAway = 4,
                .patienceTics = 90,
                .carePercent = 110,
                .hunchTiles = 5,
                .keepsMoving = true,
                .standsBackFromDoors = true};
    case PlayerKind::Expert: break;
    }
    return {.style = style,
            .reactionTics = 12,
            .aimErrorDegrees = 3,
            .turnDegrees = 20,
            .pace = 70,
            .firingRange = 9,
            .keepsAway = 4,
            .patienceTics = 120,
            .carePercent = 150,
            .hunchTiles = 10,
            .keepsMoving = true,
            .takesCover = true,
            .standsBackFromDoors = true,
            .savesAmmo = true};
}

}  // namespace ww::playtest
