// The fields of docs/definitions.md.

#include "engine/rules/definition_names.h"
#include "engine/rules/skill_names.h"
#include "tools/definitions/field_rows.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::function<bool(const Subject&)> objectIs(std::vector<ObjectKind> kinds) {
    return [kinds = std::move(kinds)](const Subject& subject) {
        return std::ranges::count(kinds, subject.as<ObjectDef>().kind) > 0;
    };
}

std::function<bool(const Subject&)> tileIs(TileKind kind) {
    return [kind](const Subject& subject) { return subject.as<TileDef>().kind == kind; };
}

std::vector<Choice> choicesOfFacings(const Subject& /*subject*/) {
    using Facings = std::vector<std::string>;
    return {{Facings(), "This code only"},
            {Facings{"east", "north", "west", "south"}, "4 codes: east, north, west, south"},
            {Facings{"north", "east", "south", "west"}, "4 codes: north, east, south, west"},
            {Facings(kDirectionNames.begin(), kDirectionNames.end() - 1), "8 codes: anticlockwise from east"}};
}

FieldChoices choicesOfSlots(bool bySecretExit) {
    return [bySecretExit](const Subject& subject) {
        // A mod with no limit may have any number of slots.
        constexpr int kMostOffered = 1000;
        const Definitions& game = subject.game;
        const int last = std::max({std::min(game.limits.mapSlots, kMostOffered) - 1, subject.key.number + 1,
                                   game.nextSlot(subject.key.number, bySecretExit)});
        std::vector<Choice> choices;
        for (int slot = 0; slot <= last; ++slot)
            choices.push_back({slot, game.slotName(slot)});
        return choices;
    };
}

}  // namespace

void addObjectFields(FieldRows& rows) {
    using enum ObjectKind;
    const auto isActor = objectIs({Enemy, Corpse, Breakable});
    const auto faces = objectIs({Start, TurnPoint, Enemy, StandingDog, Teleporter, Destination});
    rows.name(member(&ObjectDef::name)).meaning("Leave the facing and skill out of it.");
    rows.named("kind", "Kind", &ObjectDef::kind, kObjectKindNames).meaning("What the code does.");
    rows.add("category", "Category", FieldType::Text, member(&ObjectDef::category))
        .meaning("The heading that it goes under in the palette.");
    rows.sprite("sprite", "Sprite", member(&ObjectDef::sprite))
        .when(objectIs({None, Scenery, Pickup, Enemy, Corpse, Breakable, Teleporter, Destination, Exit}))
        .meaning("For an enemy, the front view of the state that it starts in.");
    rows.flag("blocking", "Blocks the way", member(&ObjectDef::blocking))
        .when(objectIs({Scenery}))
        .meaning("It stops the player.");
    rows.entry("pickup", "Gives", member(&ObjectDef::pickup), EntryList::Pickups, false)
        .when(objectIs({Pickup}))
        .meaning("What collecting it does.");
    rows.entry("actor", "Actor", member(&ObjectDef::actor), EntryList::Actors, false)
        .when(isActor)
        .meaning("What it behaves as.");
    const auto states = [](const Subject& subject) {
        return choicesOfStates(subject.game.cast, subject.game.of(subject.as<ObjectDef>().actor));
    };
    rows.add("state", "Starts in", FieldType::OneOf, member(&ObjectDef::state), states)
        .when(isActor)
        .meaning("An enemy that starts in patrol-1 patrols.");
    rows.named("facing", "Facing", &ObjectDef::facing, kDirectionNames).when(faces).meaning("The way that it points.");
    rows.add("facings", "Facings", FieldType::OneOf, {}, choicesOfFacings)
        .when(faces)
        .meaning("Defines one code for each facing, counting up from this one.");
    rows.add("leastSkill", "Appears on", FieldType::OneOf, member(&ObjectDef::leastSkill),
             choicesCounted(0, {kLeastSkillNames[0], kLeastSkillNames[1], kLeastSkillNames[2], kLeastSkillNames[3]}))
        .when(std::not_fn(objectIs({None, Start})))
        .meaning("The lowest skill on which it appears.");
    rows.number("to", "Leads to code", member(&ObjectDef::to), 1)
        .noted([](const Subject& subject, int code) { return subject.game.describeObject(static_cast<Code>(code)); })
        .when(objectIs({Teleporter, Switch}))
        .meaning("The object that a teleporter leads to, or that a switch opens.");
    rows.flag("secret", "Secret", member(&ObjectDef::isSecret))
        .when(objectIs({Exit}))
        .meaning("It leads to the secret level.");
    rows.sound("sound", "Sound", member(&ObjectDef::sound))
        .when(objectIs({Teleporter, Exit, Switch}))
        .meaning("As it is used.");
}

void addTileFields(FieldRows& rows) {
    using enum TileKind;
    rows.name(member(&TileDef::name));
    rows.named("kind", "Kind", &TileDef::kind, kTileKindNames).meaning("A void tile can be walked on but has no area.");
    rows.add("category", "Category", FieldType::Text, member(&TileDef::category))
        .meaning("The heading that it goes under in the palette.");
    rows.number("page", "Picture", member(&TileDef::page), -1)
        .when([](const Subject& subject) { return tileIs(Wall)(subject) || tileIs(Door)(subject); })
        .meaning("For the north and south faces. The next is for east and west. With none, a door has its usual one.")
        .type = FieldType::WallPage;
    rows.flag("switch", "Ends the level", member(&TileDef::isSwitch))
        .when(tileIs(Wall))
        .meaning("When it is used from the east or west. It then changes to the next code.");
    rows.number("becomes", "Becomes code", member(&TileDef::becomes))
        .noted([](const Subject& subject, int code) {
            return code == 0 ? "stays as it is" : subject.game.describeTile(static_cast<Code>(code));
        })
        .when(tileIs(Wall))
        .meaning("The wall that it turns into when a switch on it is used.");
    rows.named("passage", "Passage", &TileDef::passage, kPassageNames)
        .when(tileIs(Door))
        .meaning("The direction in which you walk through it.");
    rows.named("style", "Style", &TileDef::style, kDoorStyleNames).when(tileIs(Door)).meaning("Its usual picture.");
    rows.keys("Needs keys", member(&TileDef::keys)).when(tileIs(Door)).meaning("The player needs all of them.");
    rows.number("area", "Area", member(&TileDef::area), 0, kMaxAreas - 1)
        .when(tileIs(Floor))
        .meaning("Areas decide which enemies can notice the player.");
    rows.flag("secretExit", "Secret exit", member(&TileDef::isSecretExit))
        .when(tileIs(Floor))
        .meaning("A switch used from this floor leads to the secret level.");
}

void addSoundFields(FieldRows& rows) {
    rows.name(member(&SoundDef::name));
    rows.number("sample", "Sample", member(&SoundDef::sample), -1).meaning("Its digitized sound in VSWAP.");
}

void addMusicFields(FieldRows& rows) {
    rows.name([](const Subject& subject) { return titleOf(subject.game, subject.key); });
}

void addLevelFields(FieldRows& rows, const Cast& cast) {
    const auto onward = [](bool bySecretExit) {
        return [=](const Subject& subject) { return subject.game.nextSlot(subject.key.number, bySecretExit); };
    };
    rows.name(member(&LevelDef::name)).meaning("The level's title, which may be longer than the map's own name.");
    rows.add("next", "Next", FieldType::OneOf, onward(false), choicesOfSlots(false)).meaning("Where its exits lead.");
    rows.add("secretNext", "Secret next", FieldType::OneOf, onward(true), choicesOfSlots(true))
        .meaning("Where its secret exits lead.");
    rows.add("music", "Music", FieldType::OneOf, member(&LevelDef::music), choicesAmong(EntryList::Music))
        .meaning("Its track.");
    rows.number("ceiling", "Ceiling", member(&LevelDef::ceiling), 0, 255).meaning("Its colour.").type =
        FieldType::Colour;
    rows.number("floor", "Floor", member(&LevelDef::floor), 0, 255).meaning("Its colour.").type = FieldType::Colour;
    rows.number("parSeconds", "Par, seconds", member(&LevelDef::parSeconds)).meaning("0 for no par time.");

    rows.group = "Starts with at least";
    const auto equipment = [](const Subject& subject) { return subject.as<LevelDef>().equipment; };
    rows.weapons([=](const Subject& subject) { return idsOfWeapons(subject.game.cast, equipment(subject).weapons); })
        .inside({"equipment"})
        .meaning("The player keeps any others that he brings.");
    for (std::size_t kind = 0; kind < cast.ammunition.size(); ++kind) {
        const AmmunitionInfo& info = cast.ammunition[kind];
        rows.number(
                info.id, info.name, [=](const Subject& subject) { return equipment(subject).ammo[kind]; }, 0, info.most)
            .inside({"equipment", "ammo"})
            .meaning("The player keeps more if he brings more.");
    }
    rows.number(
            "health", "Health", [=](const Subject& subject) { return equipment(subject).health; }, 0, kMaxHealth)
        .inside({"equipment"})
        .meaning("The player keeps more if he brings more.");
    rows.keys("Keys", [=](const Subject& subject) { return equipment(subject).keys; })
        .inside({"equipment"})
        .meaning("The keys that the player is given.");
}

}  // namespace ww
