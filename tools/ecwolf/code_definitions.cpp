#include "tools/ecwolf/code_definitions.h"

#include "engine/sim/units.h"
#include "formats/base/text_file.h"
#include "tools/ecwolf/stock_translator.h"

#include <fmt/format.h>
#include <bit>
#include <ranges>

namespace ww {
namespace {

using Effect = Trigger::Effect;

constexpr Code kStockElevator = 21;

std::string doubtOf(const std::vector<Fields>& written, const std::vector<Trigger>& triggers) {
    const auto found = std::ranges::find_if(triggers, &Trigger::isDoubtful);
    return found == triggers.end() ? "" : "the trigger " + textIn(written[found - triggers.begin()], "action");
}

std::vector<Trigger> triggersIn(const CodeInterpreter& interpreter, const Meaning& meaning) {
    std::vector<Trigger> triggers;
    triggers.reserve(meaning.triggers.size());
    for (const Fields& fields : meaning.triggers)
        triggers.push_back(interpreter.triggerOf(fields));
    return triggers;
}

/// What a code's kind does by itself needs no trigger, and is then understood by every tool.
template <typename Def>
void keepOnlyUnusualTriggers(Def& def, std::vector<Trigger> triggers) {
    if (triggersOf(def) != triggers)
        def.triggers = triggers.empty() ? std::vector<Trigger>(1) : std::move(triggers);
}

void readFaces(const CodeInterpreter& interpreter, const Fields& fields, TileDef& tile) {
    std::array<int, 4> pages{};
    std::vector<std::string> names;
    for (const std::size_t side : {1, 0, 3, 2}) {
        const std::string name = textIn(fields, sideKey("texture", side));
        pages[side] = interpreter.shelf.find(AssetKind::Wall, name).value_or(-1);
        if (pages[side] < 0 && !name.empty() && name != "-")
            interpreter.remark(name, fmt::format("there is no picture {}", quotedExcerpt(name)));
        const bool isSheet = tile.kind != TileKind::Door || (side % 2 == 0) == (tile.passage == Passage::EastWest);
        if (isSheet && !name.empty() && std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    tile.faces = pages;
    for (const std::string& name : names)
        tile.name += (tile.name.empty() ? "" : " / ") + name;
    tile.name = tile.kind == TileKind::Door ? tile.name + " door"
                : tile.name.empty()         ? "Wall with no picture"
                                            : tile.name;
}

TileDef solidTileOf(const CodeInterpreter& interpreter, const Meaning& meaning, const std::vector<Trigger>& triggers) {
    const Fields& fields = *meaning.tile;
    const auto opening = std::ranges::find_if(
        triggers, [](const Trigger& trigger) { return trigger.effect == Effect::OpenDoor && trigger.tag == 0; });
    TileDef tile{.kind = TileKind::Wall};
    const bool isVertical = flagIn(fields, "offsetvertical");
    const bool isHorizontal = flagIn(fields, "offsethorizontal");
    const auto open =
        std::ranges::count_if(fields, [](const auto& field) { return field.first.starts_with("blocking"); });
    tile.isHollow = open == 4 && opening == triggers.end();
    if (opening != triggers.end() || (isVertical != isHorizontal && !tile.isHollow)) {
        const Fields* opener = opening == triggers.end() ? nullptr : &meaning.triggers[opening - triggers.begin()];
        const bool isEastWest = isVertical != isHorizontal ? isVertical : integerIn(*opener, "arg4") % 2 == 0;
        tile = {.kind = TileKind::Door,
                .passage = isEastWest ? Passage::EastWest : Passage::NorthSouth,
                .keys = opener != nullptr ? opening->keys : 0};
        tile.style = tile.keys != 0 ? DoorStyle::Locked : DoorStyle::Plain;
        readFaces(interpreter, fields, tile);
        tile.name += opener == nullptr ? ", opened from afar"
                     : tile.keys != 0  ? fmt::format(", lock {}", integerIn(*opener, "arg3"))
                                       : "";
    } else {
        readFaces(interpreter, fields, tile);
    }
    if (open > 0 && !tile.isHollow) {
        interpreter.remark("blocking", "a tile that blocks on only some sides is taken to block on all");
        tile.doubt = "the open side of the wall";
    }
    keepOnlyUnusualTriggers(tile, triggers);
    tile.isSwitch = tile.kind == TileKind::Wall && std::ranges::any_of(triggers, [](const Trigger& trigger) {
                        return trigger.endsLevel() && trigger.byUse;
                    });
    tile.name += tile.isSwitch ? ", exit" : tile.isHollow ? ", walk-through" : "";
    if (textIn(fields, "textureeast") == "ELEV1_2" && tile.kind == TileKind::Wall)
        tile.becomes = kStockElevator + 1;
    return tile;
}

TileDef tileOf(const CodeInterpreter& interpreter, const Meaning& meaning) {
    const std::vector<Trigger> triggers = triggersIn(interpreter, meaning);
    TileDef tile{.name = "No wall and no zone", .triggers = triggers};
    if (meaning.tile) {
        tile = solidTileOf(interpreter, meaning, triggers);
    } else if (meaning.isAmbush) {
        std::tie(tile.kind, tile.name) = std::pair(TileKind::Ambush, "Ambush floor");
    } else if (meaning.area >= 0) {
        tile.kind = TileKind::Floor;
        tile.area = meaning.area < kMaxAreas ? meaning.area : 1 + meaning.area % (kMaxAreas - 1);
        tile.isSecretExit =
            meaning.changedAction == "Exit_Normal" && textIn(meaning.changedTo, "action") == "Exit_Secret";
        tile.name = fmt::format("Area {}{}", meaning.area, tile.isSecretExit ? " (secret elevator)" : "");
        if (meaning.area >= kMaxAreas)
            interpreter.remark(
                "zones", fmt::format("only {} zones are told apart, so some share their noises here", kMaxAreas - 1));
    }
    if (!meaning.changedAction.empty() && !tile.isSecretExit) {
        interpreter.remark("changetrigger", "a modzone that changes any trigger but an exit is taken for plain floor");
        tile.doubt = "the modzone";
    }
    if (tile.doubt.empty())
        tile.doubt = doubtOf(meaning.triggers, triggers);
    return tile;
}

ObjectDef objectOfThing(const CodeInterpreter& interpreter, const Fields& thing, const Definitions& game) {
    const std::string type = textIn(thing, "type");
    const ThingClass* known = interpreter.classes.findSpawned(type);
    ObjectDef object =
        known != nullptr ? known->object : ObjectDef{.name = type.empty() ? "Thing with no class" : type};
    const int degrees = integerIn(thing, "angle");
    if (type == kFirstStartClass) {
        object = {.name = "Player start",
                  .kind = ObjectKind::Start,
                  .degrees = degrees % 45 != 0 ? std::optional(degrees) : std::nullopt};
    } else if (known == nullptr && !type.starts_with('$')) {
        interpreter.remark(type,
                           fmt::format("the class {} is not known, and is taken for nothing", quotedExcerpt(type)));
        object.doubt = "the unknown class " + type;
    }
    object.name = object.name.empty() ? type : object.name;
    if (object.kind == ObjectKind::Start || object.kind == ObjectKind::Enemy || object.kind == ObjectKind::TurnPoint)
        object.facing = turned(Direction::East, (degrees + 22) / 45);
    if (object.kind == ObjectKind::Enemy) {
        const ActorInfo& actor = game.of(object.actor);
        const bool patrols = flagIn(thing, "patrol") && actor.findState(State::Patrol1) != nullptr;
        object.state = patrols ? State::Patrol1 : object.state;
        object.isDeaf = flagIn(thing, "ambush");
        if (actor.role == Role::Regular || patrols)
            object.name.insert(0, patrols ? "Patrolling " : "Standing ");
    }
    int skills = 0;
    for (int skill = 0; skill <= kHardestSkill; ++skill)
        skills |= flagIn(thing, fmt::format("skill{}", skill + 1)) ? 1 << skill : 0;
    object.leastSkill = skills == 0 ? 0 : std::countr_zero(static_cast<unsigned>(skills));
    object.absentSkills = ~skills & (15 << object.leastSkill) & 15;
    const auto offsetAlong = [&](const char* axis) {
        return static_cast<int>((std::clamp(numberIn(thing, axis, 0.5), 0.0, 0.99) - 0.5) * kTileUnits);
    };
    object.offset = {offsetAlong("x"), offsetAlong("y")};
    if (object.isActor())
        object.sprite = game.of(object.actor).row(object.state).sprite;
    return object;
}

ObjectDef markerFor(const Fields& fields, const Trigger& trigger) {
    ObjectDef marker{.name = textIn(fields, "action"), .kind = ObjectKind::Switch};
    if (trigger.effect == Effect::Push && trigger.tag == 0 && trigger.byUse)
        marker.kind = ObjectKind::Pushwall;
    else if (trigger.endsLevel() && trigger.byCrossing)
        marker.kind = trigger.effect == Effect::Victory ? ObjectKind::Victory : ObjectKind::Exit;
    else if (trigger.effect == Effect::Teleport)
        marker.kind = ObjectKind::Teleporter;
    marker.isSecret = trigger.effect == Effect::SecretExit;
    marker.name = marker.name.empty() ? "Trigger"
                  : trigger.tag != 0  ? fmt::format("{} of tag {}", marker.name, trigger.tag)
                                      : marker.name;
    return marker;
}

ObjectDef objectOf(const CodeInterpreter& interpreter, const Meaning& meaning, const Definitions& game) {
    if (meaning.isLiftStop) {
        interpreter.remark("elevator", "a translator's lifts are not played");
        return {.name = "Stop of a lift", .doubt = "the lift"};
    }
    std::vector<ObjectDef> things;
    things.reserve(meaning.things.size());
    for (const Fields& thing : meaning.things)
        things.push_back(objectOfThing(interpreter, thing, game));
    // The first is the one that the other tools see.
    std::ranges::stable_sort(things, {}, [](const ObjectDef& thing) {
        return thing.kind == ObjectKind::Start       ? 0
               : thing.kind == ObjectKind::TurnPoint ? 1
               : thing.isActor()                     ? 2
               : thing.isItem()                      ? 3
                                                     : 4;
    });
    const std::vector<Trigger> triggers = triggersIn(interpreter, meaning);
    if (things.empty() && triggers.empty())
        return {};
    ObjectDef object = things.empty() ? markerFor(meaning.triggers.front(), triggers.front()) : things.front();
    if (!things.empty())
        object.companions.assign(things.begin() + 1, things.end());
    if (!triggers.empty())
        keepOnlyUnusualTriggers(object, triggers);
    if (!things.empty() && !triggers.empty())
        object.name += " + " + textIn(meaning.triggers.front(), "action");
    for (const ObjectDef& thing : things)
        object.doubt = object.doubt.empty() ? thing.doubt : object.doubt;
    object.doubt = object.doubt.empty() ? doubtOf(meaning.triggers, triggers) : object.doubt;
    return object;
}

/// Whether the original's definition of a code says all that ECWolf makes of it.
bool isAsInTheOriginal(const ObjectDef& original, const ObjectDef& object) {
    return original.isDefined() && original.kind == object.kind && object.triggers.empty() &&
           original.pickup == object.pickup && original.blocking == object.blocking &&
           original.sprite == object.sprite && (!object.isActor() || original.actor == object.actor);
}

}  // namespace

Trigger CodeInterpreter::triggerOf(const Fields& fields) const {
    const std::string action = textIn(fields, "action");
    const auto argument = [&](std::size_t number) { return integerIn(fields, argumentKey(number)); };
    Trigger trigger{.sides = 0,
                    .byUse = flagIn(fields, "playeruse"),
                    .byCrossing = flagIn(fields, "playercross"),
                    .byEnemies = flagIn(fields, "monsteruse"),
                    .repeats = flagIn(fields, "repeatable"),
                    .isSecret = flagIn(fields, "secret")};
    for (std::size_t side = 0; side < kSideWords.size(); ++side)
        trigger.sides |= flagIn(fields, sideKey("activate", side), true) ? 1 << side : 0;
    if (action.starts_with("Door_") && findTriggerAction(action) != nullptr) {
        const LockKeys lock = classes.keysOf(argument(3));
        trigger.effect = Effect::OpenDoor;
        trigger.isDoubtful = lock.isDoubtful;
        std::tie(trigger.tag, trigger.speed, trigger.tics, trigger.keys) =
            std::tuple(action == "Door_Open" ? argument(0) : 0, std::clamp(argument(1), 1, 1024),
                       std::clamp(argument(2), -1, 30'000), lock.keys);
    } else if (action.starts_with("Pushwall_") && findTriggerAction(action) != nullptr) {
        trigger.effect = argument(2) % 2 == 0 ? Effect::Push : Effect::None;
        trigger.isAbsolute = (argument(2) & 8) != 0;
        std::tie(trigger.tag, trigger.tiles) = std::pair(argument(0), std::clamp(argument(3), 0, 512));
        trigger.degrees = 90 * ((argument(2) / 2 + (trigger.isAbsolute ? 0 : 3)) & 3);
    } else if (action == "Teleport_Relative") {
        trigger.effect = Effect::Teleport;
        std::tie(trigger.tag, trigger.degrees, trigger.isAbsolute) =
            std::tuple(argument(0), (argument(1) & 255) * 360 / 256, (argument(2) & 8) != 0);
    } else if (action == "Teleport_NewMap") {
        trigger.effect = Effect::NewLevel;
        trigger.slot = slotsByLevelNumber.contains(argument(0)) ? slotsByLevelNumber.at(argument(0)) : kMissingLevel;
    } else if (action == "Trigger_Execute") {
        std::tie(trigger.effect, trigger.cell) = std::pair(Effect::Relay, TilePos{argument(0), argument(1)});
    } else if (action.starts_with("Exit_") && findTriggerAction(action) != nullptr) {
        trigger.effect = action == "Exit_Normal"   ? Effect::Exit
                         : action == "Exit_Secret" ? Effect::SecretExit
                                                   : Effect::Victory;
    } else if (!action.empty() && action != "0") {
        trigger.isDoubtful = true;
        remark(action,
               fmt::format("the trigger action {} is not played, and is taken to do nothing", quotedExcerpt(action)));
    }
    if (action == "Pushwall_MoveNoStop") {
        trigger.isDoubtful = true;
        remark(action, "Pushwall_MoveNoStop is played as Pushwall_Move, which obstacles stop");
    }
    return trigger;
}

void CodeInterpreter::defineCodes(const CodeLegend& legend, Definitions& game) const {
    constexpr Code kLastSolidCode = 105;
    const Definitions original = game;
    const auto isStock = [&](Plane plane, Code code, const Meaning& meaning) {
        const Meaning* usual = findMeaning(stock, plane, code);
        return usual != nullptr && *usual == meaning;
    };
    for (Code code = 1; code <= kLastSolidCode; ++code)
        game.setTile(code, {});
    for (const Code code : original.tileCodes())
        game.setTile(code, {});
    for (const Code code : original.objectCodes())
        game.setObject(code, {});
    for (const auto& [code, meaning] : legend.tiles.byCode | std::views::reverse) {
        TileDef tile = tileOf(*this, meaning);
        if (const TileDef& usual = original.tile(code);
            isStock(Plane::Walls, code, meaning) && usual.isDefined() && usual.kind == tile.kind) {
            const bool hasItsKey = tile.keys == usual.keys || tile.keys == kUnobtainableKey;
            TileDef kept = usual;
            std::tie(kept.keys, kept.doubt) = std::tie(tile.keys, tile.doubt);
            kept.name =
                hasItsKey ? usual.name : fmt::format("Door with lock {}", integerIn(meaning.triggers.front(), "arg3"));
            tile = std::move(kept);
        } else if (legend.tiles.added.contains(code) && tile.kind != TileKind::Floor) {
            tile.category = defaultCategory(tile.kind) + " for UWMF levels";
        }
        game.setTile(code, std::move(tile));
    }
    for (const auto& [code, meaning] : legend.objects.byCode | std::views::reverse) {
        ObjectDef object = objectOf(*this, meaning, game);
        if (isStock(Plane::Objects, code, meaning) && isAsInTheOriginal(original.object(code), object))
            object = original.object(code);
        else if (legend.objects.added.contains(code))
            object.category =
                (object.category.empty() ? defaultCategory(object.kind) : object.category) + " for UWMF levels";
        game.setObject(code, std::move(object));
    }
    const auto pagesOf = [&](const std::vector<std::string>& names) {
        std::vector<int> pages;
        for (const std::string& name : names) {
            pages.push_back(shelf.find(AssetKind::Wall, name).value_or(0));
            if (!name.empty() && !shelf.find(AssetKind::Wall, name))
                remark(name, fmt::format("there is no picture {}", quotedExcerpt(name)));
        }
        return pages;
    };
    game.flats = {pagesOf(legend.floors), pagesOf(legend.ceilings)};
}

}  // namespace ww
