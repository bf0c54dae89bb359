#include "engine/sim/deeds.h"

#include "engine/sim/items.h"
#include "engine/sim/player_health.h"
#include "engine/sim/projectiles.h"
#include "engine/sim/triggers.h"

namespace ww::sim {

int valueFor(World& world, const Actor& actor, const Formula& formula) {
    return static_cast<int>(
        formula.value({actor.hitPoints, degreesOf(actor.direction), [&world] { return world.random(); }}));
}

std::optional<State> doDeed(World& world, Actor& actor, const Deed& deed) {
    constexpr std::size_t kMostItems = 20'000;
    GameState& state = world.state;
    if (deed.chance < 256 && world.random() >= deed.chance)
        return std::nullopt;
    switch (deed.kind) {
    case Deed::Kind::Branch:
        if (deed.choices.empty() || valueFor(world, actor, deed.amount) == 0)
            break;
        return deed.choices[deed.choices.size() == 1 ? 0 : world.random() % deed.choices.size()];
    case Deed::Kind::Strike:
        // An enemy never comes nearer than its personal space, and stops up to a step short of that.
        if (axisDistance(actor.position, state.player.position) <=
            world.infoOf(actor).pursuit.value_or(Pursuit()).reach + kTileUnits / 4)
            hurtPlayer(world, actor, std::max(0, valueFor(world, actor, deed.amount)));
        break;
    case Deed::Kind::Launch: launch(world, actor, deed.projectile, valueFor(world, actor, deed.amount)); break;
    case Deed::Kind::Drop:
        if (state.items.size() < kMostItems)
            dropItem(world, deed.pickup, tileOf(actor.position));
        break;
    case Deed::Kind::Alarm: world.makeNoise(); break;
    case Deed::Kind::BossDeath: announceDeath(world, actor); break;
    case Deed::Kind::Exit: state.outcome = Outcome::Elevator; break;
    case Deed::Kind::SecretExit: state.outcome = Outcome::SecretElevator; break;
    }
    return std::nullopt;
}

}  // namespace ww::sim
