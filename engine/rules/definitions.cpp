#include "engine/rules/definitions.h"

#include "embedded/castDefinitions.h"
#include "embedded/commonDefinitions.h"
#include "embedded/spearDefinitions.h"
#include "embedded/wolfensteinDefinitions.h"

#include <fmt/format.h>

#include <stdexcept>

namespace ww {
namespace {

constexpr int kFloorsPerEpisode = 10;
constexpr int kBossFloor = 8;
constexpr int kSecretFloor = 9;

template <typename Def>
std::vector<Code> definedCodes(const std::vector<Def>& defs) {
    std::vector<Code> codes;
    for (std::size_t code = 0; code < defs.size(); ++code) {
        if (defs[code].isDefined())
            codes.push_back(static_cast<Code>(code));
    }
    return codes;
}

/// Code 0 stays empty, because it also answers for every code past the end.
template <typename Def>
void define(std::vector<Def>& defs, Code code, Def def) {
    if (code == 0)
        return;
    if (def.category.empty())
        def.category = defaultCategory(def.kind);
    if (code >= defs.size())
        defs.resize(code + 1);
    defs[code] = std::move(def);
}

}  // namespace

Definitions::Definitions(Edition edition) : m_edition(edition), m_tiles(1), m_objects(1) {
    // The game makes every code below the ambush floor solid, named or not.
    constexpr int kLastSolidCode = 105;
    constexpr int kLastPicturedCode = 63;
    for (Code code = 1; code <= kLastSolidCode; ++code)
        setTile(code, {.kind = TileKind::Wall, .page = code <= kLastPicturedCode ? 2 * (code - 1) : -1});

    const auto game = edition == Edition::Spear ? embedded::spearDefinitions() : embedded::wolfensteinDefinitions();
    for (const ByteView file : {embedded::castDefinitions(), embedded::commonDefinitions(), game}) {
        if (const auto applied = applyJson(asText(file), "built-in definitions"); !applied)
            throw std::logic_error(applied.error().describe());
    }
    // The shareware has only two of the guards' cries.
    if (edition == Edition::Shareware)
        cast.actors[static_cast<std::size_t>(ActorKind::Guard)].deathSounds.resize(2);
}

const Definitions& Definitions::builtIn(Edition edition) {
    // Each is read only when it is first wanted.
    switch (edition) {
    case Edition::Shareware: {
        static const Definitions kShareware(edition);
        return kShareware;
    }
    case Edition::Registered: {
        static const Definitions kRegistered(edition);
        return kRegistered;
    }
    case Edition::Spear: break;
    }
    static const Definitions kSpear(edition);
    return kSpear;
}

void Definitions::setTile(Code code, TileDef tile) {
    if (tile.kind != TileKind::Floor)
        tile.area = kNoArea;
    define(m_tiles, code, std::move(tile));
}

void Definitions::setObject(Code code, ObjectDef object) {
    if (object.isActor()) {
        const StateRow& row = of(object.actor).row(object.state);
        object.state = row.id;
        object.hasOwnSprite = object.hasOwnSprite && object.sprite >= 0;
        if (!object.hasOwnSprite)
            object.sprite = row.sprite;
    } else {
        object.hasOwnSprite = false;
    }
    define(m_objects, code, std::move(object));
}

std::vector<Code> Definitions::tileCodes() const {
    return definedCodes(m_tiles);
}

std::vector<Code> Definitions::objectCodes() const {
    return definedCodes(m_objects);
}

std::string Definitions::describeTile(Code code) const {
    const TileDef& def = tile(code);
    if (code == 0)
        return "No wall and no area";
    if (!def.isDefined())
        return fmt::format("Unknown {} {}", def.kind == TileKind::Wall ? "wall" : "floor", code);
    if (def.kind == TileKind::Door)
        return fmt::format("{}, {}", def.name, def.passage == Passage::EastWest ? "east-west" : "north-south");
    return def.name;
}

std::string Definitions::describeObject(Code code) const {
    const ObjectDef& def = object(code);
    if (!def.isDefined())
        return code == 0 ? "Nothing" : fmt::format("Unknown object {}", code);
    std::string text = def.name;
    if (def.facing != Direction::None)
        text += fmt::format(", {}{}", def.kind == ObjectKind::TurnPoint ? "" : "facing ", nameOf(def.facing));
    if (def.leastSkill > 0)
        text += fmt::format(", skill {}{}", def.leastSkill, def.leastSkill < kHardestSkill ? " and up" : "");
    for (int skill = 0; skill <= kHardestSkill; ++skill) {
        if ((def.absentSkills >> skill & 1) != 0)
            text += fmt::format(", not on skill {}", skill);
    }
    if (def.isDeaf)
        text += ", deaf";
    if (def.offset != TilePos{})
        text += ", off the grid";
    for (const ObjectDef& companion : def.companions)
        text += " + " + companion.name;
    return text;
}

int Definitions::areaCount() const {
    int count = 0;
    for (const TileDef& def : m_tiles) {
        if (def.area != kNoArea)
            count = std::max(count, def.area + 1);
    }
    return count;
}

std::optional<Code> Definitions::floorCode(int area) const {
    return findTile([area](const TileDef& def) { return def.kind == TileKind::Floor && def.area == area; });
}

const LevelDef& Definitions::level(int slot) const {
    static const LevelDef kUsual;
    const auto entry = levels.find(slot);
    return entry == levels.end() ? kUsual : entry->second;
}

Code Definitions::pageOfFlat(CellPart part, Code byte) const {
    if (!flats)
        return byte;
    const std::vector<int>& pages = part == kCeilingByte ? flats->ceilings : flats->floors;
    return static_cast<Code>(byte < pages.size() ? pages[byte] : 0);
}

std::string Definitions::slotName(int slot) const {
    if (slot == kEndOfGame || slot == kMissingLevel)
        return slot == kEndOfGame ? "the end" : "a missing level";
    if (!level(slot).lump.empty())
        return level(slot).lump;
    if (isOfEcWolfMod())
        return fmt::format("MAP{:02}", slot + 1);
    if (m_edition == Edition::Spear)
        return fmt::format("Floor {}", slot + 1);
    return fmt::format("E{}M{}", slot / kFloorsPerEpisode + 1, slot % kFloorsPerEpisode + 1);
}

int Definitions::nextSlot(int slot, bool bySecretExit) const {
    if (const auto stated = bySecretExit ? level(slot).secretNext : level(slot).next)
        return *stated;
    if (isOfEcWolfMod())
        return kEndOfGame;
    if (m_edition == Edition::Spear) {
        if (bySecretExit)
            return slot == 3 ? 18 : slot == 11 ? 19 : slot;
        return slot == 18 ? 4 : slot == 19 ? 12 : slot + 1;
    }
    constexpr std::array kFloorAfterSecret{1, 1, 7, 3, 5, 3};
    const int episode = slot / kFloorsPerEpisode;
    if (isSecretLevel(slot))
        return episode * kFloorsPerEpisode + kFloorAfterSecret[episode % kFloorAfterSecret.size()];
    return bySecretExit ? episode * kFloorsPerEpisode + kSecretFloor : slot + 1;
}

bool Definitions::isSecretLevel(int slot) const {
    if (isOfEcWolfMod())
        return false;
    return m_edition == Edition::Spear ? slot == 18 || slot == 19 : slot % kFloorsPerEpisode == kSecretFloor;
}

bool Definitions::hasFixedBonus(int slot) const {
    if (isOfEcWolfMod())
        return false;
    if (m_edition == Edition::Spear)
        return slot == 4 || slot == 9 || slot == 15 || slot >= 17;
    return slot % kFloorsPerEpisode >= kBossFloor;
}

std::string defaultCategory(TileKind kind) {
    return kind == TileKind::Wall ? "Walls" : kind == TileKind::Door ? "Doors" : "Floors";
}

std::string defaultCategory(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::Start:
    case ObjectKind::TurnPoint:
    case ObjectKind::Pushwall:
    case ObjectKind::Victory: return "Markers";
    case ObjectKind::Teleporter:
    case ObjectKind::Destination:
    case ObjectKind::Exit:
    case ObjectKind::Switch:
    case ObjectKind::Remote: return "Devices";
    case ObjectKind::Breakable:
    case ObjectKind::Scenery:
    case ObjectKind::Corpse: return "Scenery";
    case ObjectKind::Pickup: return "Pickups";
    case ObjectKind::Enemy: return "Enemies";
    case ObjectKind::StandingDog:
    case ObjectKind::Crash: return "Faulty";
    case ObjectKind::None: break;
    }
    return "Other";
}

}  // namespace ww
