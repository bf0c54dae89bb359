// The fields of docs/own-game.md.

#include "engine/rules/definition_names.h"
#include "tools/definitions/field_rows.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kLargestAmount = 1'000'000;
constexpr int kLargestPercent = 10'000;
constexpr int kTopSpeed = 32768;

bool isEnemyActor(const Subject& subject) {
    return subject.as<ActorInfo>().isEnemy();
}

bool isShootableActor(const Subject& subject) {
    return subject.as<ActorInfo>().isShootable();
}

bool isProjectileActor(const Subject& subject) {
    return subject.as<ActorInfo>().role == Role::Projectile;
}

std::string speedInTiles(const Subject& /*subject*/, int speed) {
    return fmt::format("{:.2f} tiles a second", speed * kTicsPerSecond / 65536.0);
}

std::string percentOfOriginal(const Subject& /*subject*/, int /*percent*/) {
    return "% of the original's";
}

void addFightingFields(FieldRows& rows) {
    rows.group = "Fighting";
    const auto hitPoints = [](const Subject& subject) {
        const auto& points = subject.as<ActorInfo>().hitPoints;
        return std::vector(points.begin(), points.end());
    };
    rows.number("hitPoints", "Hit points", hitPoints, 0, kLargestAmount)
        .when(isShootableActor)
        .meaning("For each skill, from the easiest to the hardest.")
        .type = FieldType::BySkill;
    rows.number("damagePercent", "Damage", member(&ActorInfo::damagePercent), 0, kLargestPercent)
        .noted(percentOfOriginal)
        .when(isEnemyActor)
        .meaning("Of its shots, bites and touch.");
    rows.flag("marksman", "Marksman", member(&ActorInfo::marksman))
        .when(isEnemyActor)
        .meaning("It shoots as if from two thirds of the distance.");
    rows.entry("projectile", "Projectile", member(&ActorInfo::projectile), EntryList::Actors, true, isProjectileActor)
        .when(isEnemyActor)
        .meaning("What it throws in a state whose action launches.");
    rows.number("damage", "Damage", member(&ActorInfo::damage))
        .when(isProjectileActor)
        .meaning("What a hit does, before up to 31 is added at random.");
    rows.flag("mutates", "Mutates", member(&ActorInfo::mutates))
        .when(isProjectileActor)
        .meaning("Death by it shows the mutant's face.");
    rows.number("blastDamage", "Blast damage", member(&ActorInfo::blastDamage))
        .meaning("Within one tile, in a state whose action is to explode.");
    rows.number("blastRadius", "Blast radius", member(&ActorInfo::blastRadius), 0, 16)
        .meaning("The tiles over which the blast fades.");

    rows.group = "Death";
    rows.number("score", "Score", member(&ActorInfo::score), 0, kLargestAmount)
        .when(isShootableActor)
        .meaning("The points for killing it.");
    rows.entry("drop", "Drops", member(&ActorInfo::drop), EntryList::Pickups)
        .when(isShootableActor)
        .meaning("The pickup that it leaves.");
    rows.entry("becomes", "Becomes", member(&ActorInfo::becomes), EntryList::Actors)
        .meaning("The actor that steps out of it, in a state whose action is to become.");
}

void addMovingFields(FieldRows& rows) {
    rows.group = "Moving";
    rows.number("idleSpeed", "Speed", member(&ActorInfo::idleSpeed), 0, kTopSpeed)
        .noted(speedInTiles)
        .meaning("Before it wakes, or in flight, in 65,536ths of a tile a tic.");
    rows.number("alertSpeed", "Speed when awake", member(&ActorInfo::alertSpeed), 0, kTopSpeed)
        .noted(speedInTiles)
        .when(isEnemyActor)
        .meaning("In 65,536ths of a tile a tic.");
    rows.tics("reactionTics", "Reaction", member(&ActorInfo::reactionTics))
        .when(isEnemyActor)
        .meaning("The tics that it takes to wake.");
    rows.number("reactionDivisor", "Reaction divisor", member(&ActorInfo::reactionDivisor), 0, 255)
        .noted([](const Subject&, int by) { return by == 0 ? "" : fmt::format("up to {} tics more", 255 / by); })
        .when(isEnemyActor)
        .meaning("If it is not 0, a random number from 0 to 255 is divided by it and added to the reaction.");
    rows.flag("opensDoors", "Opens doors", member(&ActorInfo::opensDoors))
        .when(isEnemyActor)
        .meaning("Otherwise a shut door stops it.");
    rows.entry("trail", "Trail", member(&ActorInfo::trail), EntryList::Actors)
        .when(isProjectileActor)
        .meaning("The actor that it leaves behind it.");
    const auto trailState = [](const Subject& subject) -> FieldValue {
        const auto& actor = subject.as<ActorInfo>();
        const Cast& cast = subject.game.cast;
        return actor.trail ? cast.nameOf(actor.trailState.value_or(cast.of(*actor.trail).states.front().id)) : "";
    };
    const auto statesOfTrail = [](const Subject& subject) {
        const auto trail = subject.as<ActorInfo>().trail;
        return trail ? choicesOfStates(subject.game.cast, subject.game.of(*trail)) : std::vector<Choice>();
    };
    rows.add("trailState", "Trail's state", FieldType::OneOf, trailState, statesOfTrail)
        .when([](const Subject& subject) { return subject.as<ActorInfo>().trail.has_value(); })
        .meaning("The state that the trail starts in.");
    rows.flag("leavesNoMark", "Leaves no mark", member(&ActorInfo::leavesNoMark))
        .when(isProjectileActor)
        .meaning("It stays out of the map's record of who is where.");
}

}  // namespace

void addActorFields(FieldRows& rows) {
    rows.name(member(&ActorInfo::name));
    rows.like(EntryList::Actors);
    rows.named("role", "Role", &ActorInfo::role, kRoleNames)
        .meaning(
            "A regular enemy faces one way and may patrol. A boss is deaf. A ghost cannot be shot. Scenery can "
            "be shot but is no enemy.");
    rows.sprite("firstSprite", "First sprite", member(&ActorInfo::firstSprite))
        .meaning("Its other pictures follow, in the order of its states' frames.");
    addFightingFields(rows);
    addMovingFields(rows);

    rows.group = "Sounds";
    rows.sound("alertSound", "On waking", member(&ActorInfo::alertSound))
        .when(isEnemyActor)
        .meaning("As it notices the player.");
    rows.sound("attackSound", "On attacking", member(&ActorInfo::attackSound)).meaning("As it shoots or explodes.");
    rows.add("deathSounds", "On dying", FieldType::SomeOf, member(&ActorInfo::deathSounds),
             choicesAmong(EntryList::Sounds))
        .when(isShootableActor)
        .meaning("One of them is drawn at random.");
    rows.flag("criesAtOnce", "Cries at once", member(&ActorInfo::criesAtOnce))
        .when(isShootableActor)
        .meaning("A death sound also plays as it is killed.");
    rows.sound("launchSound", "On launch", member(&ActorInfo::launchSound))
        .when(isProjectileActor)
        .meaning("As it is thrown.");
    rows.sound("wallSound", "On a wall", member(&ActorInfo::wallSound))
        .when(isProjectileActor)
        .meaning("As it hits a wall.");
}

void addStateFields(FieldRows& rows) {
    rows.sprite("sprite", "Sprite", member(&StateRow::sprite)).meaning("Its picture, given outright.");
    rows.number("frame", "Frame", member(&StateRow::frame), -1)
        .meaning("Its picture, counted from the actor's first sprite.");
    rows.add("views", "Views", FieldType::OneOf, member(&StateRow::views),
             [](const Subject&) { return std::vector<Choice>{{1, "One"}, {2, "Front and back"}, {8, "Eight sides"}}; })
        .meaning("The pictures of the sides follow the first. A back is four sprites after its front.");
    const auto lasting = [](const Subject&, int tics) { return tics == 0 ? "for ever" : ticsInSeconds(tics); };
    rows.number("tics", "Tics", member(&StateRow::tics)).noted(lasting).meaning("How long it lasts. 0 means for ever.");
    rows.named("think", "Thinks", &StateRow::think, kThinkNames).meaning("What the actor does all through the state.");
    rows.named("action", "Action", &StateRow::onLeaving, kActionNames).meaning("What it does as the state ends.");
    rows.sound("sound", "Sound", member(&StateRow::sound))
        .when([](const Subject& subject) {
            const Action action = subject.as<StateRow>().onLeaving;
            return action == Action::Sound || action == Action::Shout || action == Action::Footstep;
        })
        .meaning("What the action plays.");
    const auto successors = [](const Subject& subject) {
        std::vector<Choice> choices = choicesOfStates(subject.game.cast, subject.as<ActorInfo>());
        choices.push_back({subject.game.cast.nameOf(State::Remove), "(vanishes)"});
        return choices;
    };
    rows.add("next", "Next", FieldType::OneOf, member(&StateRow::next), successors).meaning("The state that follows.");
}

void addWeaponFields(FieldRows& rows) {
    rows.name(member(&WeaponInfo::name));
    rows.like(EntryList::Weapons);
    rows.number("key", "Key", member(&WeaponInfo::key), 1, kWeaponKeys)
        .meaning("The weapon key that selects it. Weapons that share a key take turns.");
    rows.add("picture", "Shown as", FieldType::OneOf, member(&WeaponInfo::picture),
             choicesCounted(0, {"Knife", "Pistol", "Machine gun", "Chain gun"}))
        .meaning("In the status bar, and in the hand unless it has a first sprite.");
    rows.sprite("firstSprite", "First sprite", member(&WeaponInfo::firstSprite))
        .meaning("Its own sprite at rest. Those of its attack follow.");

    rows.group = "Attack";
    rows.named("attack", "Attack", &WeaponInfo::attack, kAttackNames).meaning("A hitscan shot hits at once.");
    rows.entry("projectile", "Projectile", member(&WeaponInfo::projectile), EntryList::Actors, true, isProjectileActor)
        .meaning("What a projectile attack fires. That actor's own damage then counts.");
    rows.number("damagePercent", "Damage", member(&WeaponInfo::damagePercent), 0, kLargestPercent)
        .noted(percentOfOriginal)
        .meaning("As a percentage of the knife's or the pistol's.");
    const auto ammunition = [](const Subject& subject) -> FieldValue {
        const int kind = subject.as<WeaponInfo>().ammunition;
        return kind == kNoAmmunition ? "none" : subject.game.cast.ammunition[kind].id;
    };
    rows.entry("ammunition", "Ammunition", ammunition, EntryList::Ammunition).meaning("The kind that it uses.");
    rows.number("roundsPerStrike", "Rounds a strike", member(&WeaponInfo::roundsPerStrike), 1, kMostRounds)
        .meaning("How much ammunition each strike takes.");
    rows.sound("sound", "Sound", member(&WeaponInfo::sound)).meaning("As it strikes.");
    rows.flag("silent", "Silent", member(&WeaponInfo::silent)).meaning("Enemies hear only a shot that hits.");
}

void addStepFields(FieldRows& rows) {
    rows.tics("tics", "Tics", member(&AttackStep::tics), 1).meaning("How long the step lasts.");
    rows.number("frame", "Frame", member(&AttackStep::frame)).meaning("Its sprite, counted from the one at rest.");
    rows.flag("strikes", "Strikes", member(&AttackStep::strikes)).meaning("The weapon strikes as the step ends.");
    const auto stepsSoFar = [](const Subject& subject) {
        std::vector<Choice> choices{{0, "None"}};
        for (int step = 1; step <= subject.key.number + 1; ++step)
            choices.push_back({step, fmt::format("Step {}", step)});
        return choices;
    };
    rows.add("repeatFrom", "Repeats from", FieldType::OneOf, member(&AttackStep::repeatFrom), stepsSoFar)
        .meaning("The step that the attack goes back to for as long as the button is held.");
}

void addAmmunitionFields(FieldRows& rows) {
    rows.name(member(&AmmunitionInfo::name));
    rows.like(EntryList::Ammunition);
    rows.number("most", "Most carried", member(&AmmunitionInfo::most), 1, kMostRounds)
        .meaning("The most that the player can carry.");
}

void addPickupFields(FieldRows& rows) {
    rows.like(EntryList::Pickups);
    rows.sound("sound", "Sound", member(&PickupInfo::sound)).meaning("As it is collected.");

    rows.group = "Gives";
    rows.number("health", "Health", member(&PickupInfo::health), 0, kMaxHealth).meaning("Up to 100 in all.");
    rows.number("ammo", "Rounds", member(&PickupInfo::ammo), 0, kMostRounds).meaning("How much ammunition it gives.");
    const auto ammunition = [](const Subject& subject) {
        return subject.game.cast.ammunition[subject.as<PickupInfo>().ammunition].id;
    };
    rows.entry("ammunition", "Ammunition", ammunition, EntryList::Ammunition, false)
        .when([](const Subject& subject) { return subject.as<PickupInfo>().ammo > 0; })
        .meaning("The kind of its rounds.");
    rows.weapons([](const Subject& it) { return idsOfWeapons(it.game.cast, it.as<PickupInfo>().weapons); })
        .meaning("The last that is new is taken in hand.");
    rows.keys("Keys", member(&PickupInfo::keys)).meaning("The keys that it gives.");
    rows.number("score", "Score", member(&PickupInfo::score), 0, kLargestAmount).meaning("The points that it gives.");
    rows.flag("life", "A life", member(&PickupInfo::life)).meaning("It gives one more life.");
    rows.flag("treasure", "Treasure", member(&PickupInfo::treasure)).meaning("It counts among the level's treasure.");
    rows.flag("grin", "Grin", member(&PickupInfo::grin)).meaning("It makes the face grin.");
    rows.flag("isSpear", "Is the Spear", member(&PickupInfo::isSpear)).meaning("It leads straight to slot 20.");

    rows.group = "Left lying";
    rows.number("refusedAboveHealth", "Above health", member(&PickupInfo::refusedAboveHealth), 0, kMaxHealth)
        .meaning("It stays where it is if the player has more health than this.");
    rows.flag("refusedWhenFull", "When full", member(&PickupInfo::refusedWhenFull))
        .meaning("It stays where it is if the player cannot carry more of its ammunition.");

    rows.group = "Dropped by an enemy";
    rows.sprite("sprite", "Sprite", member(&PickupInfo::sprite))
        .meaning("With none, it looks like the first object that gives it.");
    rows.entry("droppedIfOwned", "Instead, if owned", member(&PickupInfo::droppedIfOwned), EntryList::Pickups)
        .meaning("What is dropped instead if the player has its weapons.");
}

}  // namespace ww
