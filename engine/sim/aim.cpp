#include "engine/sim/aim.h"

#include "engine/sim/rays.h"
#include "engine/sim/senses.h"

namespace ww {
namespace {

/// Whether an actor is within an angle, given by its tangent, of the player's heading, and has a clear line.
bool isInCone(const GameState& state, const Actor& actor, Units tangent) {
    const Player& player = state.player;
    const Eye fromPlayer{player.position, player.angle, sine(player.angle), cosine(player.angle)};
    return std::abs(fromPlayer.acrossTo(actor.position)) <= chop(fromPlayer.forwardTo(actor.position), tangent) &&
           hasLineToPlayer(state, actor.position);
}

}  // namespace

std::optional<AimedAt> targetOf(const GameState& state) {
    constexpr int kAimColumns = kSightColumns / 10;
    constexpr Units kTangentOf10Degrees = 11556;
    const bool byAngle = state.quirks.aimByAngle;
    std::optional<AimedAt> nearest;
    for (const ActorSlot slot : state.actors) {
        const Actor& actor = state.actorPool[slot];
        if (!actor.shootable)
            continue;
        const bool inAim = byAngle ? isInCone(state, actor, kTangentOf10Degrees)
                                   : actor.seen && std::abs(actor.column - kCentreColumn) < kAimColumns;
        const Units distance = byAngle ? axisDistance(actor.position, state.player.position) : actor.depth;
        if (inAim && (!nearest || distance < nearest->distance))
            nearest = {slot, distance};
    }
    return nearest;
}

bool isWatched(const GameState& state, const Actor& enemy) {
    constexpr Units kTangentOf45Degrees = kTileUnits;
    return state.quirks.aimByAngle ? isInCone(state, enemy, kTangentOf45Degrees) : enemy.seen;
}

}  // namespace ww
