#pragma once

#include "engine/rules/actor_states.h"
#include "engine/rules/formula.h"
#include "engine/rules/pickups.h"

#include <algorithm>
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

/// What a state of a DECORATE script does as it runs out, where no Action says it.
struct Deed {
    enum class Kind : std::uint8_t { Branch, Strike, Launch, Drop, Alarm, BossDeath, Exit, SecretExit };

    Kind kind = Kind::Branch;
    Formula amount;              ///< A branch's test, a blow's damage or a shot's angle.
    int chance = 256;            ///< In 256.
    std::vector<State> choices;  ///< A branch goes to any one.
    ActorKind projectile = ActorKind::Rocket;
    Pickup pickup = Pickup::None;

    bool operator==(const Deed&) const = default;
};

/// How an actor of a DECORATE script hunts. Its ranged attack, if it has one, starts at State::Attack1.
struct Pursuit {
    std::optional<State> melee;
    bool shoots = false;
    int reach = 65536;  ///< Of its blows, from centre to centre.
    int odds = 16;      ///< Of shooting in one tic from a tile away, in 256.
    int leastOdds = 0;
    bool dodges = true;
    bool alwaysDodges = false;
    bool backsOff = false;

    bool operator==(const Pursuit&) const = default;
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

    // From DECORATE only.
    std::optional<Pursuit> pursuit;
    std::optional<Formula> damageRoll;  ///< Instead of a projectile's `damage`.
    std::vector<Deed> deeds;
    int painChance = 256;
    bool isUncounted = false;  ///< An enemy that is not among the level's kills.
    bool isDoubtful = false;   ///< Its script does things that are not played.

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
    [[nodiscard]] bool hasDeed(Deed::Kind kind) const { return std::ranges::count(deeds, kind, &Deed::kind) > 0; }
    [[nodiscard]] bool countsAsKill() const { return isEnemy() && !isUncounted; }
    [[nodiscard]] bool isEnemy() const { return role == Role::Regular || role == Role::Boss || role == Role::Ghost; }
    [[nodiscard]] bool isShootable() const {
        return role == Role::Regular || role == Role::Boss || role == Role::Scenery;
    }
    bool operator==(const ActorInfo&) const = default;
};

}  // namespace ww
