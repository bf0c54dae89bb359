#include "engine/sim/player_turn.h"

#include "engine/rules/sounds.h"
#include "engine/sim/devices.h"
#include "engine/sim/doors.h"
#include "engine/sim/finale.h"
#include "engine/sim/player_health.h"
#include "engine/sim/player_movement.h"
#include "engine/sim/push_rules.h"
#include "engine/sim/pushwall.h"
#include "engine/sim/triggers.h"
#include "engine/sim/weapons.h"

namespace ww {

Direction useDirection(int angle) {
    if (angle < 45 || angle > 315)
        return Direction::East;
    return angle < 135 ? Direction::North : angle < 225 ? Direction::West : Direction::South;
}

namespace sim {
namespace {

void useTileAhead(World& world, bool fresh) {
    GameState& state = world.state;
    const Direction direction = useDirection(state.player.angle);
    const TilePos tile = state.player.tile + stepOf(direction);
    const WallCell cell = state.walls.valueOr(tile, {});
    const bool isSwitch = cell.kind == WallCell::Kind::Wall && !isSpoiledByDoor(world.definitions, cell) &&
                          world.definitions.tile(cell.value).isSwitch;

    if (!triggersAt(state, tile).empty()) {
        if (fresh)
            useTriggers(world, tile, direction);
    } else if (world.objectAt(tile).kind == ObjectKind::Pushwall) {
        tryPush(world, tile, direction);
    } else if (fresh && cell.kind == WallCell::Kind::Wall && world.objectAt(tile).kind == ObjectKind::Switch) {
        throwSwitch(world, tile);
    } else if (fresh && isSwitch && stepOf(direction).y == 0) {
        ++state.walls[tile].value;
        const bool secret = world.definitions.tile(state.floors.valueOr(state.player.tile, 0)).isSecretExit;
        state.outcome = secret ? Outcome::SecretElevator : Outcome::Elevator;
        world.play(sound::kElevator);
    } else if (fresh && cell.kind == WallCell::Kind::Door) {
        operateDoor(world, cell.value);
    } else if (!fresh || cell.kind != WallCell::Kind::Pushwall) {
        world.play(sound::kNothingToUse);
    }
}

void runReadyPlayer(World& world, Input input, int fresh) {
    updateFace(world);
    selectWeapon(world, input.buttons, fresh);
    if ((input.buttons & button::kUse) != 0)
        useTileAhead(world, (fresh & button::kUse) != 0);
    if ((fresh & button::kAttack) != 0)
        beginAttack(world);
    turnAndMove(world, input);
}

}  // namespace

void runPlayer(World& world, Input input) {
    GameState& state = world.state;
    Player& player = state.player;
    if (state.finale == Finale::DeathCamera)
        return;
    if (player.attacking)
        updateFace(world);

    const int fresh = input.buttons & ~player.heldButtons;
    if (state.finale == Finale::VictoryRun) {
        glide(world);
    } else if (player.attacking) {
        // A press made during an attack is erased, so it is fresh again once the attack is over.
        input.buttons &= ~(fresh & (button::kAttack | button::kUse));
        turnAndMove(world, input);
        if (state.finale == Finale::None)
            advanceAttack(world, (input.buttons & button::kAttack) != 0);
    } else {
        runReadyPlayer(world, input, fresh);
    }
    player.heldButtons = input.buttons;
}

}  // namespace sim
}  // namespace ww
