#pragma once

#include "engine/rules/actor_states.h"
#include "engine/rules/pickups.h"

#include <optional>
#include <vector>

namespace ww {

enum class Role : std::uint8_t {
    Prop,     ///< Smoke, a placed body, the running hero.
    Regular,  ///< Comes by facing and skill, and may patrol.
    Boss,     ///< Always deaf. Includes fake Hitler and spectres.
    Ghost,    ///< Counts as an enemy but cannot be shot.
    Projectile,
    Scenery,  ///< Can be shot to pieces, but is no enemy.
};

/// One kind of actor. Speeds are in units a tic, and a sound of -1 is none.
struct ActorInfo {
    std::string id;  ///< Its name in traces and definitions.
    std::string name;
    std::optional<ActorKind> like;  ///< The actor that it was copied from.
    Role role = Role::Prop;
    int firstSprite = -1;
    std::array<int, kHardestSkill + 1> hitPoints{};
    int idleSpeed = 0;
    int alertSpeed = 0;
    int score = 0;
    Pickup drop = Pickup::None;
    int reactionTics = 0;
    int reactionDivisor = 0;  ///< If not 0, a random byte divided by this lengthens the reaction.
    bool opensDoors = true;
    bool marksman = false;    ///< Shoots as if from two thirds of the distance.
    int damagePercent = 100;  ///< Of its shots and bites.
    std::optional<ActorKind> projectile;
    std::optional<ActorKind> becomes;  ///< What steps out of its body.
    int alertSound = -1;
    int attackSound = -1;
    std::vector<int> deathSounds;  ///< One is drawn at random.
    bool criesAtOnce = false;      ///< As it is killed, as well as when its states say so.
    int blastDamage = 0;
    int blastRadius = 0;  ///< In tiles.

    // Projectiles only.
    int damage = 0;
    int launchSound = -1;
    int wallSound = -1;
    std::optional<ActorKind> trail;
    std::optional<State> trailState;  ///< Instead of the trail's first.
    bool leavesNoMark = false;
    bool mutates = false;  ///< Death by it shows the mutant's face.

    /// There is at least one. Call indexStates after changing them.
    std::vector<StateRow> states;
    std::vector<std::int16_t> rowByState;

    /// Works out each state's sprite, and where to find it.
    void indexStates();
    [[nodiscard]] const StateRow* findState(State state) const {
        const auto number = static_cast<std::size_t>(state);
        return number < rowByState.size() && rowByState[number] >= 0 ? &states[rowByState[number]] : nullptr;
    }
    /// The first, if it has no such state.
    [[nodiscard]] const StateRow& row(State state) const {
        const StateRow* found = findState(state);
        return found != nullptr ? *found : states.front();
    }
    [[nodiscard]] bool hasAction(Action action) const;
    /// Whether it counts among a level's kills.
    [[nodiscard]] bool isEnemy() const { return role == Role::Regular || role == Role::Boss || role == Role::Ghost; }
    [[nodiscard]] bool isShootable() const {
        return role == Role::Regular || role == Role::Boss || role == Role::Scenery;
    }
    bool operator==(const ActorInfo&) const = default;
};

}  // namespace ww
