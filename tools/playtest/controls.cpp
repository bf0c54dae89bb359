#include "tools/playtest/controls.h"

#include "tools/playtest/geometry.h"

namespace ww::playtest {

Input inputFor(const Intent& intent, const Player& player, const Habits& habits) {
    constexpr Units kUnitsPerBackwardMove = 100;
    const int wanted = turnBetween(player.angle, intent.facing);
    const auto axis = [&](Units length, Units unit) {
        return static_cast<std::int8_t>(std::clamp(length / (unit * kDemoFrameTics), -habits.pace, habits.pace));
    };

    const std::int8_t side = axis(eyeAt({}, player.angle).acrossTo(intent.stride), kUnitsPerMove);
    const bool sidesteps = std::abs(wanted) <= intent.slack && side != 0;
    const int turn = sidesteps ? 0 : std::clamp(wanted, -habits.turnDegrees, habits.turnDegrees);
    const Units forward = eyeAt({}, player.angle - turn).forwardTo(intent.stride);
    return {.buttons = static_cast<std::uint8_t>(intent.buttons | (sidesteps ? button::kStrafe : 0)),
            .turn = sidesteps ? side : static_cast<std::int8_t>(turn * kTurnPerDegree / kDemoFrameTics),
            .move = axis(-forward, forward > 0 ? kUnitsPerMove : kUnitsPerBackwardMove)};
}

std::uint8_t buttonFor(Weapon weapon, const Definitions& definitions, const Player& player,
                       const Inventory& inventory) {
    const int key = definitions.of(weapon).key;
    if (definitions.of(inventory.chosen).key != key)
        return button::select(key);
    // Weapons that share a key take turns at each fresh press.
    return inventory.chosen == weapon ? 0 : tap(player, button::select(key));
}

}  // namespace ww::playtest
