#include "tools/assets/asset_uses.h"

#include "engine/art/sprite_numbers.h"
#include "formats/base/text.h"
#include "formats/maps/cell_part.h"
#include "tools/assets/references.h"
#include "tools/pixels/matching.h"
#include "tools/project/project.h"

#include <fmt/ranges.h>

namespace ww {
namespace {

using UsesByNumber = std::map<int, AssetUses>;
using CastId = std::pair<EntryList, std::string>;

/// What brings each actor and pickup into a game: the codes that place it, or place what throws or drops it.
class CastOrigins {
public:
    explicit CastOrigins(const Definitions& game) : m_game(game) {
        for (const Code code : game.objectCodes()) {
            const ObjectDef& object = game.object(code);
            if (object.isActor())
                bring(object.actor, code);
            else if (object.kind == ObjectKind::Victory)
                bring(ActorKind::Hero, code);
            else if (object.kind == ObjectKind::Pickup)
                bring(object.pickup, code);
        }
        for (const WeaponInfo& weapon : game.cast.weapons) {
            m_codes[{EntryList::Weapons, weapon.id}].insert(kThePlayer);
            if (weapon.projectile)
                bring(*weapon.projectile, kThePlayer);
        }
    }

    void addUse(AssetUses& uses, const EntryKey& key) const {
        if (key.list == EntryList::Objects) {
            uses.codes.emplace(Plane::Objects, static_cast<Code>(key.number));
            return;
        }
        const EntryKey owner{key.list == EntryList::States ? EntryList::Actors : key.list, key.id};
        const auto found = m_codes.find({owner.list, owner.id});
        // The built-in scenery only borrows its pictures.
        const bool borrows = owner.list == EntryList::Actors && (owner.id == m_game.of(ActorKind::Breakable).id ||
                                                                 owner.id == m_game.of(ActorKind::Explosive).id);
        if (found == m_codes.end() && borrows)
            return;
        uses.actors.insert(titleOf(m_game, owner));
        for (const Code code : found == m_codes.end() ? std::set<Code>() : found->second) {
            if (code == kThePlayer)
                uses.others.insert("The player's weapons");
            else
                uses.codes.emplace(Plane::Objects, code);
        }
    }

private:
    static constexpr Code kThePlayer = 0;

    void bring(ActorKind kind, Code code) {
        const ActorInfo& actor = m_game.of(kind);
        if (!m_codes[{EntryList::Actors, actor.id}].insert(code).second)
            return;
        for (const auto& other : {actor.projectile, actor.becomes, actor.trail}) {
            if (other)
                bring(*other, code);
        }
        bring(actor.drop, code);
    }

    void bring(Pickup pickup, Code code) {
        if (pickup != Pickup::None && m_codes[{EntryList::Pickups, m_game.of(pickup).id}].insert(code).second)
            bring(m_game.of(pickup).droppedIfOwned, code);
    }

    const Definitions& m_game;
    std::map<CastId, std::set<Code>> m_codes;
};

void addWallUses(UsesByNumber& uses, const Project& project) {
    const Definitions& game = project.definitions();
    for (const Code code : picturedCodes(project)) {
        // A switch shows the wall that it turns into.
        std::vector<Code> shown{code, game.tile(code).becomes};
        if (game.tile(code).isSwitch)
            shown.push_back(code + 1);
        for (const Code each : shown) {
            if (const auto page = pageOfCode(project, each)) {
                uses[*page].codes.emplace(Plane::Walls, code);
                uses[*page + 1].codes.emplace(Plane::Walls, code);
            }
        }
    }
    for (const int slot : project.set().usedSlots()) {
        const Grid<Code>* flats = flatsOf(*project.set().findMap(slot));
        for (const Code cell : flats != nullptr ? flats->cells() : std::vector<Code>()) {
            for (const CellPart part : {kFloorByte, kCeilingByte}) {
                if (codeIn(cell, part) != 0)
                    ++uses[codeIn(cell, part)].maps[slot];
            }
        }
    }
}

void addSpriteUses(UsesByNumber& uses, const Project& project) {
    const Definitions& game = project.definitions();
    const CastOrigins origins(game);
    const auto add = [&](const EntryKey& key, int number) {
        if (const auto index = number < 0 ? std::nullopt : spriteIndexIn(project.set(), game.edition(), number))
            origins.addUse(uses[*index], key);
    };
    for (const SpriteRun& run : spriteRunsOf(project)) {
        for (const int sprite : run.sprites)
            origins.addUse(uses[sprite], run.key);
    }
    for (const Code code : game.objectCodes())
        add(keyOfCode(Plane::Objects, code), game.object(code).sprite);
    // What is dropped has its own picture, or else that of the first object that gives it.
    for (const ActorInfo& actor : game.cast.actors) {
        for (const Pickup drop : {actor.drop, game.of(actor.drop).droppedIfOwned}) {
            const auto object = game.findObject([&](const ObjectDef& each) { return each.pickup == drop; });
            if (drop != Pickup::None)
                add({EntryList::Actors, actor.id},
                    game.of(drop).sprite >= 0 ? game.of(drop).sprite : game.object(object.value_or(0)).sprite);
        }
    }
}

UsesByNumber namedUsesOn(const Project& project, Shelf shelf);

void addSoundUses(UsesByNumber& uses, const Project& project, Shelf shelf) {
    const CastOrigins origins(project.definitions());
    UsesByNumber effects = shelf == Shelf::Samples ? namedUsesOn(project, Shelf::AdLibEffects) : UsesByNumber();
    for (const FieldReference& reference : fieldsNaming(project, shelf)) {
        const EntryKey& key = reference.key;
        for (const int number : reference.numbers()) {
            if (key.list == EntryList::Sounds) {
                uses[number].codes.merge(effects[key.number].codes);
                uses[number].actors.merge(effects[key.number].actors);
                uses[number].others.merge(effects[key.number].others);
            } else if (key.list != EntryList::Levels) {
                origins.addUse(uses[number], key);
            } else if (project.set().findMap(key.number) != nullptr) {
                uses[number].maps[key.number] = 0;
            }
        }
    }
}

/// All but the maps that have the codes.
UsesByNumber namedUsesOn(const Project& project, Shelf shelf) {
    UsesByNumber uses;
    for (const auto& [number, use] : fixedUsesOn(project, shelf))
        uses[number].others.insert(use);
    if (shelf == Shelf::Walls)
        addWallUses(uses, project);
    else if (shelf == Shelf::Sprites)
        addSpriteUses(uses, project);
    else if (isSound(shelf))
        addSoundUses(uses, project, shelf);
    if (shelf == Shelf::Pictures) {
        for (const auto& [chunk, text] : assetsOn(project.set(), Shelf::Texts)) {
            for (const PictureMention& mention : picturesMentionedIn(asText(text.data.view())))
                uses[mention.chunk].others.insert(capitalized(describe({Shelf::Texts, chunk})));
        }
    }
    return uses;
}

}  // namespace

std::map<int, AssetUses> usesOn(const Project& project, Shelf shelf) {
    CodeUses placed;
    for (const int slot : project.set().usedSlots())
        placed.addMap(slot, *project.set().findMap(slot));
    UsesByNumber named = namedUsesOn(project, shelf);
    UsesByNumber all;
    for (const auto& [number, asset] : assetsOn(project.set(), shelf)) {
        AssetUses& uses = all[number] = std::move(named[number]);
        for (const auto& [plane, code] : uses.codes) {
            for (const auto& [slot, count] : placed.bySlot(plane, std::span(&code, 1)))
                uses.maps[slot] += count;
        }
    }
    return all;
}

std::vector<std::string> describeUsers(const AssetUses& uses) {
    std::vector<std::string> lines(uses.others.begin(), uses.others.end());
    if (!uses.actors.empty())
        lines.push_back(fmt::to_string(fmt::join(uses.actors, ", ")));
    for (const auto& [plane, noun] : {std::pair(Plane::Walls, "Wall"), {Plane::Objects, "Object"}}) {
        std::vector<int> codes;
        for (const auto& [its, code] : uses.codes) {
            if (its == plane)
                codes.push_back(code);
        }
        if (!codes.empty())
            lines.push_back(fmt::format("{} code{} {}", noun, codes.size() > 1 ? "s" : "", describeRuns(codes, ", ")));
    }
    return lines;
}

std::string describeMapUse(const Project& project, int slot, int tiles) {
    const Map* found = project.set().findMap(slot);
    const std::string map =
        fmt::format("{} {}", project.definitions().slotName(slot), found != nullptr ? found->name : "");
    return tiles > 0 ? fmt::format("{}: {}", map, counted(tiles, "tile")) : map;
}

std::string summaryOf(const AssetUses& uses) {
    std::vector<std::string> parts;
    if (!uses.maps.empty())
        parts.push_back(counted(uses.maps.size(), "map"));
    for (const std::string& other : uses.others)
        parts.push_back(lowerCased(other));
    return fmt::to_string(fmt::join(parts, " and "));
}

}  // namespace ww
