#pragma once

#include "engine/rules/actor_states.h"
#include "engine/rules/pickups.h"

namespace ww {

enum class Role : std::uint8_t {
    Prop,     ///< Smoke, a placed body, the running hero.
    Regular,  ///< The five kinds that come by facing and skill, and may patrol.
    Boss,     ///< Always deaf. Includes fake Hitler and spectres.
    Ghost,    ///< Counts as an enemy but cannot be shot.
    Projectile,
};

/// The figures of one kind of actor. Speeds are in units a tic, and a sound of -1 is none.
struct ActorInfo {
    std::string_view id;  ///< Its name in traces and definitions.
    std::string_view name;
    Role role = Role::Prop;
    std::array<int, kHardestSkill + 1> hitPoints{};
    int idleSpeed = 0;
    int alertSpeed = 0;
    int score = 0;
    Pickup drop = Pickup::None;  ///< A weapon that the player already has is dropped as a half clip.
    int reactionTics = 0;
    int reactionDivisor = 0;  ///< If not 0, a random byte divided by this lengthens the reaction.
    bool opensDoors = true;
    bool marksman = false;                    ///< Shoots as if from two thirds of the distance.
    ActorKind projectile = ActorKind::Smoke;  ///< For the kinds whose states launch one.
    int alertSound = -1;
    int attackSound = -1;
    int deathSound = -1;

    // Projectiles only.
    int damage = 0;
    PerGame launchSound;
    PerGame wallSound;
};

[[nodiscard]] const ActorInfo& infoOf(ActorKind kind);

/// True for the bosses whose death, or that of the form they leave behind, wins the game.
[[nodiscard]] bool deathEndsEpisode(ActorKind kind);

}  // namespace ww
