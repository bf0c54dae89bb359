#include "engine/sim/finale.h"

#include "engine/sim/actor_list.h"
#include "engine/sim/player_movement.h"

namespace ww::sim {

void beginVictoryRun(World& world) {
    constexpr int kLegs = 6;
    GameState& state = world.state;
    // A mod of Spear of Destiny that has the tile must have given it a use. ECWolf's run cannot be blocked.
    if ((world.isSpear() && world.definitions.engine.ownExecutable) || world.definitions.engine.runsScripts) {
        state.outcome = Outcome::Victory;
        return;
    }
    state.finale = Finale::VictoryRun;
    if (world.isSpear()) {
        world.report(FaultKind::EndlessVictory, state.player.tile, true,
                     "Spear of Destiny has no victory run. The game would freeze on this tile.");
        return;
    }
    Actor& hero = createOnTile(world, ActorKind::Hero, State::Run1, state.player.tile + stepOf(Direction::South));
    hero.position = state.player.position;
    hero.direction = Direction::North;
    hero.count = kLegs;
}

void glide(World& world) {
    constexpr int kFacingSouth = 270;
    constexpr int kTilesBack = 5;
    Player& player = world.state.player;
    player.angle += std::clamp(kFacingSouth - player.angle, -3 * world.tics, 3 * world.tics);
    const Units limit = kTileUnits * (player.tile.y - kTilesBack) - 12288;
    if (player.position.y > limit)
        player.position.y = std::max(limit, player.position.y - 4096 * world.tics);
}

void runDeathCamera(World& world, Actor& boss) {
    GameState& state = world.state;
    if (state.finale != Finale::None) {
        state.outcome = Outcome::Victory;
        return;
    }
    state.finale = Finale::DeathCamera;
    world.events.deathCameraStarted = true;

    Player& player = state.player;
    player.angle = bearing(state.killSpot, boss.position);
    // If the line back from the boss leaves the map before it finds room, the camera stays where the player is.
    for (Units distance = 81920;; distance += 4096) {
        const Point spot = boss.position - displacement(distance, player.angle);
        if (!state.occupants.contains(tileOf(spot)))
            break;
        if (!world.isObstructed(spot, kPlayerRadius)) {
            player.position = spot;
            break;
        }
    }
    player.tile = tileOf(player.position);
    noteLineEnd(player);
    switchState(world, boss, State::Replay);
}

}  // namespace ww::sim
