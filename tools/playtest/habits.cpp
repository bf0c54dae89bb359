#include "tools/playtest/habits.h"

namespace ww::playtest {

Habits habitsOf(PlayerKind kind, PlayStyle style) {
    switch (kind) {
    case PlayerKind::Novice:
        return {.style = style,
                .reactionTics = 40,
                .aimErrorDegrees = 13,
                .turnDegrees = 9,
                .pace = 45,
                .firingRange = 14,
                .carePercent = 50};
    case PlayerKind::Regular:
        return {.style = style,
                .reactionTics = 24,
                .aimErrorDegrees = 8,
                .turnDegrees = 14,
                .pace = 60,
                .firingRange = 11,
                .keepsAway = 3,
                .patienceTics = 50,
                .carePercent = 90,
                .keepsMoving = true};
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
            .keepsMoving = true,
            .takesCover = true,
            .standsBackFromDoors = true,
            .savesAmmo = true,
            .seeksSecretsInNeed = true};
}

}  // namespace ww::playtest
