#pragma once

#include "engine/rules/cast.h"
#include "engine/rules/direction.h"
#include "engine/rules/engine_traits.h"
#include "engine/rules/triggers.h"
#include "formats/base/image.h"
#include "formats/base/result.h"
#include "formats/maps/cell_part.h"

#include <map>
#include <optional>

namespace ww {

/// Areas 0 to 36 are floor codes 107 to 143. A mod's definitions may have more, up to kMaxAreas.
constexpr int kOriginalAreaCount = 37;
constexpr int kMaxAreas = 255;
/// The area of a tile that has none, where the original reads stray memory.
constexpr int kNoArea = kMaxAreas;

enum class TileKind : std::uint8_t {
    Void,  ///< Can be walked on but has no area: code 0, and codes past the last floor.
    Wall,
    Door,
    Ambush,
    Floor,
};

/// The way that one walks through a door.
enum class Passage : std::uint8_t { EastWest, NorthSouth };
enum class DoorStyle : std::uint8_t { Plain, Elevator, Locked };

/// What a code of the wall plane means.
struct TileDef {
    std::string name;  ///< Empty if the code has no definition.
    std::string category;
    TileKind kind = TileKind::Void;
    /// The VSWAP page of the north and south faces; the next is for east and west. -1 gives a wall no picture, and a
    /// door that of its style.
    int page = -1;
    bool isSwitch = false;  ///< A wall that ends the level when used from east or west, and becomes the next code.
    Code becomes = 0;       ///< The wall that this one turns into when a switch object on it is used. 0 for itself.
    Passage passage = Passage::EastWest;
    DoorStyle style = DoorStyle::Plain;
    int keys = 0;  ///< The key bit that a door needs.
    int area = kNoArea;
    bool isSecretExit = false;  ///< A floor from which a switch leads to the secret level.

    // From an ECWolf mod only.
    std::optional<std::array<int, 4>> faces;  ///< The page of each side, by indexOfSide, instead of `page`.
    bool isHollow = false;                    ///< A wall that can be walked through.
    std::vector<Trigger> triggers;            ///< If there are any, they alone say what using it does.
    std::string doubt;                        ///< What about it is not played.

    [[nodiscard]] bool isDefined() const { return !name.empty(); }
    bool operator==(const TileDef&) const = default;
};

enum class ObjectKind : std::uint8_t {
    None,  ///< Does nothing: code 0, and any code with no known effect.
    Start,
    Scenery,
    Pickup,
    TurnPoint,
    Pushwall,
    Victory,
    Enemy,
    Corpse,
    StandingDog,  ///< Creates nothing, and spoils the actor before it.
    Crash,        ///< Takes an item slot, and stops the original when it comes into view.
    Teleporter,
    Destination,
    Exit,       ///< Ends the level, as an elevator does, when the player steps on it.
    Switch,     ///< On a wall. Using it opens every door and wall that bears the code `to`.
    Remote,     ///< On a door or wall that only a switch opens.
    Breakable,  ///< An actor that is no enemy.
};

/// What a code of the object plane means.
struct ObjectDef {
    std::string name;  ///< Without facing or skill. Empty if the code has no definition.
    std::string category;
    ObjectKind kind = ObjectKind::None;
    int sprite = -1;            ///< For an actor, the first view of its first state. Its other frames follow from it.
    bool hasOwnSprite = false;  ///< For an actor: `sprite` was given, and is not simply its actor's.
    bool blocking = false;
    Pickup pickup = Pickup::None;
    ActorKind actor = ActorKind::Body;
    State state = State::Dead;
    Direction facing = Direction::None;
    int leastSkill = 0;
    Code to = 0;            ///< The object that a teleporter leads to, or that a switch opens.
    bool isSecret = false;  ///< An exit to the secret level.
    int sound = -1;         ///< Of a teleporter or switch.

    // From an ECWolf mod only.
    std::vector<Trigger> triggers;      ///< If there are any, a marker's kind says only how it is shown.
    std::vector<ObjectDef> companions;  ///< The other things on its tile.
    int absentSkills = 0;               ///< A bit for each skill above the least that leaves it out.
    bool isDeaf = false;
    TilePos offset;              ///< From its tile's centre, in 65536ths of a tile.
    std::optional<int> degrees;  ///< Of a start, instead of `facing`.
    std::string doubt;           ///< What about it is not played.

    [[nodiscard]] bool appearsOn(int skill) const { return leastSkill <= skill && (absentSkills >> skill & 1) == 0; }
    [[nodiscard]] bool isDefined() const { return !name.empty(); }
    [[nodiscard]] bool patrols() const { return kind == ObjectKind::Enemy && state == State::Patrol1; }
    [[nodiscard]] bool isActor() const {
        return kind == ObjectKind::Enemy || kind == ObjectKind::Corpse || kind == ObjectKind::Breakable;
    }
    /// A teleporter, destination or exit. If it has a sprite, it is also scenery.
    [[nodiscard]] bool isPad() const {
        return kind == ObjectKind::Teleporter || kind == ObjectKind::Destination || kind == ObjectKind::Exit;
    }
    /// Whether it takes a place in the list of statics.
    [[nodiscard]] bool isItem() const {
        return kind == ObjectKind::Scenery || kind == ObjectKind::Pickup || kind == ObjectKind::Crash ||
               (isPad() && sprite >= 0);
    }
    bool operator==(const ObjectDef&) const = default;
};

/// The least that the player has on entering a level.
struct Equipment {
    WeaponSet weapons = 0;
    Rounds ammo{};
    int health = 0;
    int keys = 0;

    bool operator==(const Equipment&) const = default;
};

/// In place of the slot of the next level.
constexpr int kEndOfGame = 0xFFFF;
constexpr int kMissingLevel = 0xFFFE;

/// What the executable gives the level in one slot.
struct LevelDef {
    std::string name;  ///< A title, which may be longer than a map's own name can.
    int music = 0;
    int ceiling = 29;  ///< Like the floor, a palette index.
    int floor = 25;
    int parSeconds = 0;       ///< 0 for no par.
    std::optional<int> next;  ///< Like the secret one, a slot to go to instead of the original's.
    std::optional<int> secretNext;
    Equipment equipment;

    // From an ECWolf mod only.
    std::string lump;
    std::vector<std::pair<ActorKind, Trigger>> deathTriggers;  ///< Each fires once all of a kind of boss are dead.

    bool operator==(const LevelDef&) const = default;
};

struct SoundDef {
    std::string name;
    int sample = -1;  ///< Its entry in VSWAP's sound list, if it has one.

    bool operator==(const SoundDef&) const = default;
};

/// What a mod calls its assets, instead of the names that follow from their use.
struct AssetNames {
    using ByNumber = std::map<int, std::string>;

    ByNumber walls;    ///< By page.
    ByNumber sprites;  ///< Counted from the set's first sprite.
    ByNumber chunks;   ///< Of VGAGRAPH.
    ByNumber samples;

    bool operator==(const AssetNames&) const = default;
};

/// The wall page that each byte of the third plane stands for, in an ECWolf mod. 0 is the plain colour.
struct FlatPages {
    std::vector<int> floors;
    std::vector<int> ceilings;

    bool operator==(const FlatPages&) const = default;
};

/// The most that the target engine can hold. The defaults are the DOS game's.
struct Limits {
    int doors = 64;
    int statics = 399;  ///< At load. One more fits during play.
    int actors = 149;   ///< Without the player.
    int spritesInView = 49;
    int mapSize = 64;  ///< The only width and height that load, or 0 for any.
    int mapSlots = 60;

    bool operator==(const Limits&) const = default;
};

/// What every code, slot and sound of one game or mod means: the one source for editor, checker and engine.
/// Sprites are numbered as in version 1.4, whatever the set's own numbering.
class Definitions {
public:
    [[nodiscard]] static const Definitions& builtIn(Edition edition);

    /// Lays a definitions file (docs/definitions.md) over these. On failure nothing changes.
    [[nodiscard]] Result<> applyJson(std::string_view json, const std::string& fileName);
    void setTile(Code code, TileDef tile);
    void setObject(Code code, ObjectDef object);

    [[nodiscard]] Edition edition() const { return m_edition; }
    [[nodiscard]] const TileDef& tile(Code code) const { return m_tiles[code < m_tiles.size() ? code : 0]; }
    [[nodiscard]] const ObjectDef& object(Code code) const { return m_objects[code < m_objects.size() ? code : 0]; }
    [[nodiscard]] const ActorInfo& of(ActorKind kind) const { return cast.of(kind); }
    [[nodiscard]] const PickupInfo& of(Pickup pickup) const { return cast.of(pickup); }
    [[nodiscard]] const WeaponInfo& of(Weapon weapon) const { return cast.of(weapon); }
    /// Every code that has a definition, in rising order.
    [[nodiscard]] std::vector<Code> tileCodes() const;
    [[nodiscard]] std::vector<Code> objectCodes() const;

    /// A full name for any code, such as "Standing guard, facing east, skill 2 and up" or "Unknown object 300".
    [[nodiscard]] std::string describeTile(Code code) const;
    [[nodiscard]] std::string describeObject(Code code) const;

    [[nodiscard]] bool isOfEcWolfMod() const { return flats.has_value(); }
    [[nodiscard]] int areaCount() const;
    [[nodiscard]] std::optional<Code> floorCode(int area) const;
    /// The lowest code whose definition satisfies `matches`.
    template <typename Predicate>
    [[nodiscard]] std::optional<Code> findTile(Predicate matches) const {
        return findIn(m_tiles, matches);
    }
    template <typename Predicate>
    [[nodiscard]] std::optional<Code> findObject(Predicate matches) const {
        return findIn(m_objects, matches);
    }

    [[nodiscard]] const LevelDef& level(int slot) const;
    /// The wall page that one byte of a cell of the third plane shows, or 0 for the plain colour.
    [[nodiscard]] Code pageOfFlat(CellPart part, Code byte) const;
    /// "E1M1" in Wolfenstein, "Floor 1" in Spear of Destiny, and the level's lump in an ECWolf mod.
    [[nodiscard]] std::string slotName(int slot) const;
    /// Where the elevator of a level leads.
    [[nodiscard]] int nextSlot(int slot, bool bySecretExit) const;
    [[nodiscard]] bool isSecretLevel(int slot) const;
    /// Whether finishing the level gives a fixed bonus instead of a tally.
    [[nodiscard]] bool hasFixedBonus(int slot) const;

    bool operator==(const Definitions&) const = default;

    Cast cast;
    Limits limits;
    bool hasStatedLimits = false;  ///< By a definitions file.
    EngineTraits engine;           ///< The DOS game's, until a target is laid over them.
    Palette palette{};
    std::map<int, LevelDef> levels;
    std::map<int, SoundDef> sounds;
    std::map<int, std::string> musicNames;
    AssetNames assetNames;
    std::optional<FlatPages> flats;

private:
    explicit Definitions(Edition edition);

    template <typename Def, typename Predicate>
    static std::optional<Code> findIn(const std::vector<Def>& defs, Predicate matches) {
        for (std::size_t code = 1; code < defs.size(); ++code) {
            if (defs[code].isDefined() && matches(defs[code]))
                return static_cast<Code>(code);
        }
        return std::nullopt;
    }

    Edition m_edition;
    std::vector<TileDef> m_tiles;
    std::vector<ObjectDef> m_objects;
};

/// The usual heading of such a code in a palette.
[[nodiscard]] std::string defaultCategory(TileKind kind);
[[nodiscard]] std::string defaultCategory(ObjectKind kind);

}  // namespace ww
