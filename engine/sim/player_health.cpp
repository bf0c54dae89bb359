#include "engine/sim/player_health.h"

namespace ww::sim {

void hurtPlayer(World& world, const Actor& attacker, int points) {
    constexpr int kShockingDamage = 30;
    GameState& state = world.state;
    if (state.finale != Finale::None)
        return;
    const int taken = state.skill == 0 ? points >> 2 : points;
    state.flashes.damageTics += taken;
    state.face.mood = Face::Mood::Plain;
    if (taken > 0)
        world.events.damage.push_back({state.player.position, taken});
    if (state.cheats.god)
        return;

    state.inventory.health = std::max(0, state.inventory.health - taken);
    if (state.inventory.health == 0) {
        state.outcome = Outcome::Died;
        state.player.killerPosition = attacker.position;
        if (world.infoOf(attacker).mutates)
            state.face.mood = Face::Mood::Mutated;
    } else if (world.isSpear() && taken > kShockingDamage) {
        state.face.mood = Face::Mood::Shocked;
        state.face.tics = 0;
    }
}

void updateFace(World& world) {
    Face& face = world.state.face;
    if (face.grinTics > 0) {
        face.grinTics -= world.tics;
        return;
    }
    face.tics += world.tics;
    if (face.tics > world.random()) {
        const int glance = world.random() >> 6;
        face = {.glance = glance == 3 ? 1 : glance};
    }
}

void runDownFlashes(World& world) {
    Flashes& flashes = world.state.flashes;
    flashes.damageStep = flashes.damageTics > 0 ? std::min(6, flashes.damageTics / 10 + 1) : 0;
    flashes.pickupStep = flashes.pickupTics > 0 ? std::min(3, flashes.pickupTics / 6 + 1) : 0;
    flashes.damageTics = std::max(0, flashes.damageTics - world.tics);
    flashes.pickupTics = std::max(0, flashes.pickupTics - world.tics);
}

void countIdleTime(World& world) {
    constexpr int kPatienceTics = 30 * kTicsPerSecond;
    GameState& state = world.state;
    state.player.idleTics += world.tics;
    if (state.player.idleTics > kPatienceTics) {
        state.player.idleTics = 0;
        state.face.mood = world.random() % 2 == 0 ? Face::Mood::Bored1 : Face::Mood::Bored2;
        state.face.tics = 0;
    }
}

}  // namespace ww::sim
