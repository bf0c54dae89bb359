#include "tools/ecwolf/code_writer.h"

#include "engine/art/door_pages.h"
#include "engine/sim/simulation.h"
#include "tools/ecwolf/stock_translator.h"

#include <fmt/format.h>

namespace ww {
namespace {

bool isDevice(const ObjectDef& object) {
    return object.triggers.empty() && (object.kind == ObjectKind::Teleporter || object.kind == ObjectKind::Switch ||
                                       object.kind == ObjectKind::Remote);
}

/// Which of an entry's codes faces that way.
int placeOfFacing(const ObjectDef& object, int angles) {
    const int eighths = object.facing == Direction::None ? 0 : static_cast<int>(object.facing);
    return (object.kind == ObjectKind::Start ? (10 - eighths) % 8 : eighths) * angles / 8;
}

}  // namespace

CodeWriter::CodeWriter(ClassWriter& classes, const Definitions& known, const Definitions& game, CodeLegend legend,
                       Translator translator)
    : m_classes(classes),
      m_known(known),
      m_game(game),
      m_legend(std::move(legend)),
      m_translator(std::move(translator)) {}

bool CodeWriter::usesAny(const Map& map, const Codes& codes) {
    return std::ranges::any_of(std::array{Plane::Walls, Plane::Objects}, [&](Plane plane) {
        return std::ranges::any_of(map.plane(plane).cells(), [&](Code code) { return codes.contains({plane, code}); });
    });
}

void CodeWriter::noteCodesOf(const Map& map, bool flatsArePages) {
    for (const TilePos tile : map.tiles()) {
        for (const Plane plane : {Plane::Walls, Plane::Objects})
            m_used.emplace(plane, map.at(plane, tile));
        for (const CellPart part : {kFloorByte, kCeilingByte}) {
            const Code page = flatsArePages ? codeIn(map.atOrZero(Plane::Flats, tile), part) : Code{0};
            if (page == 0 || page >= m_classes.countOf(AssetKind::Wall))
                continue;
            std::vector<std::string>& names = part == kFloorByte ? m_translator.floors : m_translator.ceilings;
            names.resize(std::max<std::size_t>(names.size(), page + 1));
            names[page] = wallName(page);
            m_hasChangedTranslator = true;
        }
    }
    if (flatsArePages)
        std::tie(m_legend.floors, m_legend.ceilings) = std::tie(m_translator.floors, m_translator.ceilings);
}

void CodeWriter::writeCodes(const ClassTable& table) {
    for (const auto& [plane, code] : m_used) {
        if (code != 0 && plane == Plane::Walls)
            writeTile(code);
        else if (code != 0)
            writeObject(code, table);
    }
}

std::string CodeWriter::wallName(int page) const {
    const std::string name = m_classes.lumpName(AssetKind::Wall, page);
    return name.empty() ? "-" : name;
}

Meaning CodeWriter::meaningOfTile(Code code) {
    const TileDef& tile = m_game.tile(code);
    const int firstDoor = m_classes.countOf(AssetKind::Wall) - kDoorPages;
    Meaning meaning;
    if (tile.kind == TileKind::Door) {
        const int page = tile.page >= 0 ? tile.page
                                        : firstDoor + (tile.style == DoorStyle::Plain      ? 0
                                                       : tile.style == DoorStyle::Elevator ? 4
                                                                                           : 6);
        const int dark = tile.passage == Passage::EastWest ? 1 : 0;
        meaning = doorMeaning(tile.passage, wallName(page + dark), wallName(firstDoor + 3 - dark),
                              m_classes.lockFor(tile.keys));
    } else if (tile.kind == TileKind::Wall) {
        // The original draws a wall that has no page of its own by the low six bits of its code.
        const int page = tile.page >= 0               ? tile.page
                         : 2 * (code - 1) < firstDoor ? 2 * (code - 1)
                                                      : 2 * std::max(code % 64 - 1, 0);
        meaning.tile = tileWithFaces(wallName(page), wallName(page + 1));
        if (tile.isSwitch)
            meaning.triggers = {triggerFields("Exit_Normal", {{"playeruse", "true"}}, kEastAndWest)};
    } else if (tile.kind == TileKind::Ambush) {
        meaning = {.isAmbush = true, .fillsZone = true};
    } else if (tile.kind == TileKind::Floor) {
        meaning.area = tile.area;
        meaning.changedAction = tile.isSecretExit ? "Exit_Normal" : "";
        meaning.changedTo =
            tile.isSecretExit ? triggerFields("Exit_Secret", {{"playeruse", "true"}}, kEastAndWest) : Fields();
    }
    for (std::size_t side = 0; tile.faces && meaning.tile && side < kSideWords.size(); ++side)
        (*meaning.tile)[sideKey("texture", side)] = scriptString(wallName((*tile.faces)[side]));
    return meaning;
}

void CodeWriter::writeTile(Code code) {
    const TileDef& tile = m_game.tile(code);
    // A translator gives each floor code a zone of its own.
    if (tile.kind == TileKind::Floor && m_game.floorCode(tile.area) != code)
        m_untranslatable.emplace(Plane::Walls, code);
    TileDef known = m_known.tile(code);
    std::tie(known.name, known.category, known.becomes) = std::tie(tile.name, tile.category, tile.becomes);
    const bool isAmongDoors =
        tile.kind == TileKind::Wall && tile.page >= m_classes.countOf(AssetKind::Wall) - kDoorPages;
    if (known == tile && !isAmongDoors)
        return;
    if (!tile.triggers.empty())
        m_errors.insert(
            fmt::format("Tile {} ({}) has triggers from a script, and can be changed only there.", code, tile.name));
    const Meaning meaning = meaningOfTile(code);
    if (const Meaning* old = findMeaning(m_legend, Plane::Walls, code); old != nullptr && *old == meaning)
        return;
    m_translator.tiles[code] = m_legend.tiles.byCode[code] = meaning;
    m_changed.emplace(Plane::Walls, code);
    m_hasChangedTranslator = true;
}

ThingEntry CodeWriter::entryFor(const ObjectDef& object) {
    ThingEntry entry{.patrols = object.patrols(),
                     .isDeaf = object.isDeaf,
                     .hollowsWalls = object.isActor(),
                     .leastSkill = object.leastSkill};
    const bool turns = object.kind == ObjectKind::Enemy
                           ? object.facing != Direction::None
                           : object.kind == ObjectKind::Start || object.kind == ObjectKind::TurnPoint;
    entry.angles = !turns ? 0 : isDiagonal(object.facing) || object.kind == ObjectKind::TurnPoint ? 8 : 4;
    if (object.kind == ObjectKind::Start || object.kind == ObjectKind::TurnPoint)
        entry.type = object.kind == ObjectKind::Start ? kFirstStartClass : "PatrolPoint";
    else if (object.isActor() || object.isItem())
        entry.type = m_classes.classOf(object);
    if (object.kind == ObjectKind::Pushwall || object.kind == ObjectKind::Victory)
        entry.trigger =
            stockTranslator(Edition::Registered).things[object.kind == ObjectKind::Pushwall ? 98 : 99].trigger;
    else if (object.kind == ObjectKind::Exit)
        entry.trigger = triggerFields(object.isSecret ? "Exit_Secret" : "Exit_Normal", {{"playercross", "true"}});
    return entry;
}

bool CodeWriter::putEntry(Code code, const ThingEntry& entry, int index) {
    const int first = code - index;
    const auto looksOf = [](const ThingEntry& one) {
        return std::tie(one.type, one.angles, one.patrols, one.isDeaf, one.leastSkill, one.trigger);
    };
    if (const auto there = findThingEntry(m_translator, code);
        there != m_translator.things.end() && there->first == first && looksOf(there->second) == looksOf(entry))
        return true;
    if (first < 1 || first + entry.codeCount() > 0x10000)
        return false;
    // It may take codes that no map uses, and those that mean what it would make of them.
    const auto mayChange = [&](int other) {
        const ObjectDef& object = m_game.object(static_cast<Code>(other));
        return other == code || !m_used.contains({Plane::Objects, static_cast<Code>(other)}) ||
               (other >= first && other < first + entry.codeCount() && looksOf(entryFor(object)) == looksOf(entry) &&
                placeOfFacing(object, entry.angles) == other - first);
    };
    std::set<Code> displaced;
    for (int own = first; own < first + entry.codeCount(); ++own) {
        const auto there = findThingEntry(m_translator, static_cast<Code>(own));
        const bool isTaken = there != m_translator.things.end();
        for (int other = isTaken ? there->first : own;
             other < (isTaken ? there->first + there->second.codeCount() : own + 1); ++other) {
            if (!mayChange(other))
                return false;
        }
        if (isTaken)
            displaced.insert(there->first);
    }
    for (const Code other : displaced)
        m_translator.things.erase(other);
    m_translator.things[static_cast<Code>(first)] = entry;
    return m_hasChangedTranslator = true;
}

void CodeWriter::writeObject(Code code, const ClassTable& table) {
    const ObjectDef& object = m_game.object(code);
    if (m_classes.isAsKnown(object, m_known.object(code)))
        return;
    const std::string subject = fmt::format("Object {} ({})", code, m_game.describeObject(code));
    if (!object.triggers.empty() || !object.companions.empty())
        m_errors.insert(subject +
                        " has triggers or several things, and can be changed only in the mod's scripts and levels.");
    if (object.leastSkill > 0 && (object.isPad() || isDevice(object) || object.kind == ObjectKind::Pushwall))
        m_errors.insert(subject + " depends on the skill, and ECWolf's triggers cannot.");
    const ThingEntry entry = entryFor(object);
    const int index = placeOfFacing(object, entry.angles);
    ThingEntry thing = entry;
    thing.trigger.reset();
    Meaning& meaning = m_legend.objects.byCode[code] = entry.type.empty() ? Meaning() : meaningOf(thing, index);
    for (Fields& fields : meaning.things) {
        fields = usualThing(fields, table);
        if (object.leastSkill == 1)
            fields.erase("skill1");
    }
    if (entry.trigger)
        meaning.triggers = {*entry.trigger};
    m_changed.emplace(Plane::Objects, code);
    const bool isNothing = meaning == Meaning();
    const bool fitsOneEntry = !isDevice(object) && object.leastSkill != 1 && (entry.type.empty() || !entry.trigger);
    if (!fitsOneEntry ||
        (isNothing ? findThingEntry(m_translator, code) != m_translator.things.end() : !putEntry(code, entry, index)))
        m_untranslatable.emplace(Plane::Objects, code);
}

Map CodeWriter::withDevices(Map map, int slot, Codebook& codes) const {
    Events events;
    const GameState level = startLevel(m_game, map, {.slot = slot}, events);
    map.planes.resize(std::max(map.planeCount(), kTextLevelPlanes), Grid<Code>(map.width(), map.height()));
    Code lastTag = std::ranges::max(map.plane(kTagPlane).cells());
    const auto change = [&](Plane plane, TilePos tile, const auto& how) {
        const Meaning* old = findMeaning(codes.legend(), plane, map.at(plane, tile));
        Meaning meaning = old != nullptr ? *old : Meaning();
        how(meaning);
        map.set(plane, tile, codes.codeFor(plane, meaning));
    };
    const auto addTrigger = [&](TilePos tile, const Fields& trigger) {
        change(Plane::Objects, tile, [&](Meaning& meaning) { meaning.triggers.push_back(trigger); });
    };
    const auto objectAt = [&](TilePos tile) -> const ObjectDef& { return m_game.object(level.objects[tile]); };
    for (const auto& [pad, landing] : level.teleports) {
        constexpr int kToTheCentreAtOnce = 1 | 2 | 4;
        constexpr int kWithItsOwnAngle = 8;
        if (!isDevice(objectAt(pad)))
            continue;
        Code& tag = map.plane(kTagPlane)[landing];
        tag = tag != 0 ? tag : ++lastTag;
        const Direction facing = objectAt(landing).facing;
        addTrigger(
            pad, triggerFields(
                     "Teleport_Relative",
                     {{"arg0", std::to_string(tag)},
                      {"arg1", std::to_string(degreesOf(facing) * 256 / 360)},
                      {"arg2", std::to_string(kToTheCentreAtOnce | (facing == Direction::None ? 0 : kWithItsOwnAngle))},
                      {"playercross", "true"},
                      {"repeatable", "true"}}));
    }
    std::map<Code, std::map<bool, Code>> tagsByPassage;
    for (const TilePos tile : map.tiles()) {
        const WallCell cell = level.walls[tile];
        if (objectAt(tile).kind != ObjectKind::Remote || cell.kind == WallCell::Kind::Empty)
            continue;
        const auto isOpen = [&](int dx) {
            return level.walls.valueOr(tile + TilePos{dx, 0}, cell).kind == WallCell::Kind::Empty;
        };
        const bool isEastWest = cell.kind == WallCell::Kind::Door ? level.doors[cell.value].passage == Passage::EastWest
                                                                  : isOpen(1) && isOpen(-1);
        Code& tag = tagsByPassage[level.objects[tile]][isEastWest];
        tag = tag != 0 ? tag : ++lastTag;
        map.set(kTagPlane, tile, tag);
        change(Plane::Walls, tile, [](Meaning& meaning) { meaning.triggers.clear(); });
    }
    for (const TilePos tile : map.tiles()) {
        if (objectAt(tile).kind != ObjectKind::Switch || !isDevice(objectAt(tile)) ||
            level.walls[tile].kind != WallCell::Kind::Wall)
            continue;
        for (const auto& [isEastWest, tag] : tagsByPassage[objectAt(tile).to])
            addTrigger(tile, triggerFields("Door_Open", {{"arg0", std::to_string(tag)},
                                                         {"arg1", std::to_string(kUsualDoorSpeed)},
                                                         {"arg2", "-1"},
                                                         {"arg4", isEastWest ? "0" : "1"},
                                                         {"playeruse", "true"}}));
    }
    // ECWolf passes over a code that it does not know.
    for (Code& code : map.plane(Plane::Objects).cells())
        code = findMeaning(codes.legend(), Plane::Objects, code) != nullptr ? code : Code{0};
    return map;
}

}  // namespace ww
