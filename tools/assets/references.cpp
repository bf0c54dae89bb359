#include "tools/assets/references.h"

#include "engine/art/sprite_numbers.h"
#include "engine/rules/sounds.h"
#include "formats/base/text.h"
#include "tools/assets/animations.h"
#include "tools/assets/chunk_names.h"
#include "tools/assets/map_codes.h"
#include "tools/project/project.h"

#include <set>

namespace ww {
namespace {

bool namesAssetOn(Shelf shelf, const Field& field) {
    if (isEffect(shelf))
        return field.key == "sound" || field.key.ends_with("Sound") || field.key.ends_with("Sounds");
    if (shelf == Shelf::Sprites)
        return field.type == FieldType::Sprite;
    return (shelf == Shelf::Samples && field.key == "sample") || (shelf == Shelf::Music && field.key == "music");
}

std::vector<EntryKey> everyEntryIn(const Definitions& game, EntryList list, const std::vector<int>& slots) {
    std::vector<EntryKey> keys;
    if (list == EntryList::States) {
        for (const ActorInfo& actor : game.cast.actors)
            std::ranges::copy(entriesIn(game, list, actor.id), std::back_inserter(keys));
        return keys;
    }
    keys = entriesIn(game, list);
    for (const int slot : slots) {
        if (list == EntryList::Levels && !game.levels.contains(slot))
            keys.push_back({.list = list, .number = slot});
    }
    return keys;
}

std::vector<FieldReference> referencesIn(const Definitions& game, Shelf shelf, const std::vector<int>& slots) {
    using enum EntryList;
    std::vector<FieldReference> references;
    for (const EntryList list : {Actors, States, Weapons, Pickups, Objects, Sounds, Levels}) {
        for (const Field& field : fieldsOf(list, game)) {
            if (!namesAssetOn(shelf, field) || !field.within.empty())
                continue;
            for (const EntryKey& key : everyEntryIn(game, list, slots))
                references.push_back({key, field.key, field.get({game, key})});
        }
    }
    return references;
}

/// What the original has a name for, and none of its actors, weapons or pickups plays, belongs to its menus and rules.
std::map<int, std::string> fixedEffects(Edition edition) {
    const Definitions& stock = Definitions::builtIn(edition);
    std::set<int> numbers;
    for (const auto& [number, sound] : stock.sounds)
        numbers.insert(number);
    for (const FieldReference& reference : referencesIn(stock, Shelf::AdLibEffects, {})) {
        for (const int number : reference.numbers())
            numbers.erase(number);
    }
    numbers.insert({sound::kExtraLife, sound::kRareDeathCry.in(edition)});
    std::map<int, std::string> uses;
    for (const int number : numbers)
        uses[number] = "The game's own rules and menus";
    return uses;
}

std::map<int, std::string> fixedTracks(Edition edition) {
    std::map<int, std::string> uses{{14, "The menu"}, {16, "The tally"}};
    if (edition == Edition::Spear)
        uses.insert({{6, "The victory"},
                     {7, "The collapse"},
                     {18, "The team's picture"},
                     {19, "The quiz"},
                     {20, "The high scores"},
                     {23, "The title"}});
    else
        uses.insert({{0, "The help pages"}, {7, "The title"}, {23, "The high scores"}, {24, "The victory"}});
    return uses;
}

}  // namespace

std::vector<int> FieldReference::numbers() const {
    const int* one = std::get_if<int>(&value);
    std::vector<int> all = one != nullptr ? std::vector{*one} : std::get<std::vector<int>>(value);
    std::erase_if(all, [](int number) { return number < 0; });
    return all;
}

std::vector<FieldReference> fieldsNaming(const Project& project, Shelf shelf) {
    return referencesIn(project.definitions(), shelf, project.set().usedSlots());
}

std::vector<SpriteRun> spriteRunsOf(const Project& project) {
    const Definitions& game = project.definitions();
    std::vector<SpriteRun> runs;
    const auto add = [&](EntryKey key, int number, const std::vector<int>& offsets) {
        if (const auto first = number < 0 ? std::nullopt : spriteIndexIn(project.set(), game.edition(), number)) {
            SpriteRun& run = runs.emplace_back(SpriteRun{std::move(key), offsets});
            for (int& sprite : run.sprites)
                sprite += *first;
        }
    };
    for (const ActorInfo& actor : game.cast.actors) {
        for (const StateRow& row : actor.states)
            add({EntryList::States, actor.id, 0, game.cast.nameOf(row.id)}, row.sprite, viewOffsets(row.views));
    }
    for (const Code code : game.objectCodes()) {
        const ObjectDef& object = game.object(code);
        if (!object.hasOwnSprite)
            continue;
        // Its other pictures lie as far from this one as its actor's do.
        const ActorInfo& actor = game.of(object.actor);
        std::vector<int> offsets{0};
        for (const StateRow& row : actor.states) {
            for (const int view : row.frame >= 0 ? viewOffsets(row.views) : std::vector<int>())
                offsets.push_back(row.frame + view - actor.row(object.state).frame);
        }
        add(keyOfCode(Plane::Objects, code), object.sprite,
            object.kind == ObjectKind::Enemy ? offsets : std::vector{0});
    }
    for (const WeaponInfo& weapon : game.cast.weapons) {
        if (const auto first = firstSpriteOf(weapon, project.set(), game.edition())) {
            SpriteRun& run = runs.emplace_back(SpriteRun{{EntryList::Weapons, weapon.id}, {*first}});
            for (const AttackStep& step : weapon.steps)
                run.sprites.push_back(*first + step.frame);
        }
    }
    return runs;
}

std::optional<int> pageOfCode(const Project& project, Code code) {
    const TileDef& tile = project.definitions().tile(code);
    const int page = tile.kind == TileKind::Wall && !tile.isDefined() ? 2 * (code - 1) : tile.page;
    // The game names more walls than a small set has, and their usual pages are then its doors.
    const bool isUsual = tile.kind == TileKind::Wall && page == 2 * (code - 1);
    return page < 0 || (isUsual && page >= firstDoorPage(project.set())) ? std::nullopt : std::optional(page);
}

std::vector<Code> picturedCodes(const Project& project) {
    const std::vector<Code> defined = project.definitions().tileCodes();
    std::set<Code> codes(defined.begin(), defined.end());
    for (int page = 0; page < firstDoorPage(project.set()); page += 2)
        codes.insert(static_cast<Code>(page / 2 + 1));
    std::erase_if(codes, [&](Code code) { return !pageOfCode(project, code); });
    return {codes.begin(), codes.end()};
}

std::map<int, std::string> fixedUsesOn(const Project& project, Shelf shelf) {
    const GameSet& set = project.set();
    const Edition edition = project.definitions().edition();
    if (isEffect(shelf))
        return fixedEffects(edition);
    if (shelf == Shelf::Music)
        return fixedTracks(edition);
    std::map<int, std::string> uses;
    if (shelf == Shelf::Walls) {
        for (int page = firstDoorPage(set); set.swap && page < set.swap->wallCount(); ++page)
            uses[page] = "Doors";
    } else if (shelf == Shelf::Sprites && set.swap && set.swap->spriteCount() > kWeaponSprites) {
        for (const auto& [number, use] :
             {std::pair{kDemoSignSprite, "Demos"}, {kDeathCameraSignSprite, "The death camera"}}) {
            if (const auto index = spriteIndexIn(set, edition, number))
                uses[*index] = use;
        }
    } else if (infoOf(shelf).kind == AssetKind::Graphic) {
        const std::vector<std::string> names = chunkNames(set);
        for (int chunk = 0; chunk < std::ssize(names); ++chunk) {
            if (!names[chunk].empty())
                uses[chunk] = "The game's own screens";
        }
    }
    return uses;
}

std::vector<PictureMention> picturesMentionedIn(std::string_view text) {
    constexpr std::string_view kDigits = "0123456789";
    std::vector<PictureMention> mentions;
    for (std::size_t at = text.find('^'); at != std::string_view::npos; at = text.find('^', at + 1)) {
        const std::string command = upperCased(text.substr(at + 1, 1));
        const std::string_view upToLineEnd = text.substr(0, text.find('\n', at));
        if (command == ";")
            at = upToLineEnd.size();
        if (command != "G" && command != "T")
            continue;
        // It is the third number, after the position.
        std::size_t start = at;
        std::size_t end = at;
        for (int number = 0; number < 3; ++number) {
            start = std::min(upToLineEnd.find_first_of(kDigits, end), upToLineEnd.size());
            end = std::min(upToLineEnd.find_first_not_of(kDigits, start), upToLineEnd.size());
        }
        if (const auto chunk = numberIn<int>(text.substr(start, end - start)))
            mentions.push_back({start, end - start, *chunk});
        at = upToLineEnd.size();
    }
    return mentions;
}

}  // namespace ww
