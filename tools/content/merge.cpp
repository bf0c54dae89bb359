#include "tools/content/merge.h"

#include "formats/base/json_file.h"
#include "formats/base/text.h"
#include "tools/content/assets.h"
#include "tools/content/merger.h"
#include "tools/definitions/definitions_merge.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace ww {
namespace {

/// Assets are matched by number, as the game finds them. One that is removed before another's addition stays empty.
std::vector<Asset> mergedAssets(Merger& merger, AssetKind kind, const std::vector<Asset>& base,
                                const std::vector<Asset>& ours, const std::vector<Asset>& theirs) {
    std::vector<Asset> assets;
    for (int number = 0; number < std::max(std::ssize(ours), std::ssize(theirs)); ++number) {
        const auto in = [&](const std::vector<Asset>& list) {
            return number < std::ssize(list) ? std::optional(list[number]) : std::nullopt;
        };
        if (const auto asset = merger.merged(in(base), in(ours), in(theirs), assetKindName(kind), number)) {
            assets.resize(number);
            assets.push_back(*asset);
        }
    }
    return assets;
}

void mergeAssetLists(Merger& merger, const GameSet& base, GameSet& ours, const GameSet& theirs,
                     std::initializer_list<AssetKind> kinds) {
    std::map<AssetKind, std::vector<Asset>> lists;
    for (const AssetKind kind : kinds)
        lists[kind] = mergedAssets(merger, kind, assetsOf(base, kind), assetsOf(ours, kind), assetsOf(theirs, kind));
    if (lists.contains(AssetKind::Spare)) {
        const std::array sections{&lists[AssetKind::SpeakerEffect], &lists[AssetKind::AdLibEffect],
                                  &lists[AssetKind::Spare]};
        const std::size_t effectCount = std::max({sections[0]->size(), sections[1]->size(), sections[2]->size()});
        for (std::vector<Asset>* section : sections)
            section->resize(effectCount);
    }
    for (const auto& [kind, assets] : lists)
        setAssets(ours, kind, assets);
}

/// Settles a family that one side has left alone or lacks. Returns false if it must be merged piece by piece.
template <typename Family>
bool mergeWhole(Merger& merger, std::string_view fileName, const std::optional<Family>& base,
                std::optional<Family>& ours, const std::optional<Family>& theirs) {
    if (theirs == base || theirs == ours || (!theirs && !merger.rules.isOneMod))
        return true;
    if (ours && theirs && ours != base)
        return false;
    if (ours == base || (!ours && !merger.rules.isOneMod) || merger.conflict(fileName))
        ours = theirs;
    return true;
}

void mergeArtAndSound(Merger& merger, const GameSet& base, GameSet& ours, const GameSet& theirs) {
    using enum AssetKind;
    if (!mergeWhole(merger, "VSWAP", base.swap, ours.swap, theirs.swap)) {
        if (ours.swap->artSize == theirs.swap->artSize)
            mergeAssetLists(merger, base, ours, theirs, {Wall, Sprite, Sample});
        else if (merger.conflict("VSWAP"))
            ours.swap = theirs.swap;
    }
    if (!mergeWhole(merger, "VGAGRAPH", base.graphics, ours.graphics, theirs.graphics))
        mergeAssetLists(merger, base, ours, theirs, {Graphic});
    if (!mergeWhole(merger, "AUDIOT", base.audio, ours.audio, theirs.audio))
        mergeAssetLists(merger, base, ours, theirs, {SpeakerEffect, AdLibEffect, Spare, Music});
}

void mergeSilences(const std::vector<SilencedFinding>& base, std::vector<SilencedFinding>& ours,
                   const std::vector<SilencedFinding>& theirs) {
    if (ours == base) {
        ours = theirs;
        return;
    }
    const auto isIn = [](const auto& list, const SilencedFinding& one) { return std::ranges::count(list, one) > 0; };
    std::erase_if(ours, [&](const auto& finding) { return isIn(base, finding) && !isIn(theirs, finding); });
    for (const SilencedFinding& finding : theirs) {
        if (!isIn(base, finding) && !isIn(ours, finding))
            ours.push_back(finding);
    }
}

/// A link's key is its asset, and then its options.
void mergeLinks(Merger& merger, const ModContent& base, ModContent& ours, const ModContent& theirs) {
    using Link = std::pair<std::string, std::string>;
    const auto assetOf = [](const std::string& key) { return key.substr(0, key.find(' ')); };
    const auto linkIn = [&](const ModContent& content, const std::string& asset) {
        const auto found = content.settings.links.lower_bound(asset);
        return found != content.settings.links.end() && assetOf(found->first) == asset ? Link(*found) : Link();
    };
    std::set<std::string> assets;
    for (const ModContent* side : {&base, &theirs}) {
        for (const auto& [key, source] : side->settings.links)
            assets.insert(assetOf(key));
    }
    for (const std::string& asset : assets) {
        const auto agree = [&](const ModContent& a, const ModContent& b) {
            const Link one = linkIn(a, asset);
            const Link other = linkIn(b, asset);
            return one.first == other.first && isSamePath(a, one.second, b, other.second);
        };
        if (agree(theirs, base) || agree(theirs, ours) || (!agree(ours, base) && !merger.conflict("settings")))
            continue;
        ours.settings.links.erase(linkIn(ours, asset).first);
        if (const auto [key, source] = linkIn(theirs, asset); !key.empty())
            ours.settings.links[key] = movedPath(source, theirs.folder, ours.folder);
    }
}

std::string mergedOtherFields(Merger& merger, const std::string& base, const std::string& ours,
                              const std::string& theirs) {
    using Json = nlohmann::json;
    const auto fieldsOf = [](const std::string& text) { return text.empty() ? Json::object() : jsonFrom(text); };
    const auto valueOf = [](const Json& fields, const std::string& name) {
        return fields.contains(name) ? printedJson(fields[name]) : std::string();
    };
    const Json was = fieldsOf(base);
    const Json other = fieldsOf(theirs);
    Json mine = fieldsOf(ours);
    for (const Json* side : {&was, &other}) {
        for (const auto& [name, ignored] : side->items()) {
            const auto value = merger.merged(valueOf(was, name), valueOf(mine, name), valueOf(other, name), "settings");
            if (value.empty())
                mine.erase(name);
            else
                mine[name] = jsonFrom(value);
        }
    }
    return mine.empty() ? std::string() : printedJson(mine);
}

void mergeSettings(Merger& merger, const ModContent& base, ModContent& ours, const ModContent& theirs) {
    ProjectSettings& mine = ours.settings;
    const auto mergeField = [&](auto field) {
        mine.*field = merger.merged(base.settings.*field, mine.*field, theirs.settings.*field, "settings");
    };
    mergeField(&ProjectSettings::edition);
    for (const auto field : {&ProjectSettings::target, &ProjectSettings::title, &ProjectSettings::author})
        mergeField(field);
    mergeSilences(base.settings.silenced, mine.silenced, theirs.settings.silenced);
    mergeLinks(merger, base, ours, theirs);
    mine.otherFields =
        mergedOtherFields(merger, base.settings.otherFields, mine.otherFields, theirs.settings.otherFields);
}

void mergeHomes(Merger& merger, const EcWolfContent& base, EcWolfContent& ours, const EcWolfContent& theirs) {
    for (const EcWolfContent* side : {&base, &theirs}) {
        for (const auto& entry : side->homes) {
            const int slot = entry.first;
            const auto homeIn = [&](const EcWolfContent& content) {
                return content.homes.contains(slot) ? content.homes.at(slot) : LevelHome();
            };
            ours.homes[slot] = merger.merged(homeIn(base), homeIn(ours), homeIn(theirs), "map", slot);
        }
    }
    std::erase_if(ours.homes, [](const auto& home) { return home.second.lump.empty(); });
}

}  // namespace

std::vector<std::string> MergeReport::conflictLines() const {
    std::map<int, std::pair<TilePos, std::size_t>> bySlot;
    for (const CellConflict& cell : cells)
        ++bySlot.try_emplace(cell.slot, cell.tile, 0).first->second.second;
    std::vector<std::string> lines;
    for (const auto& [slot, found] : bySlot) {
        const auto& [first, count] = found;
        lines.push_back(fmt::format("{} of map {}, {} {},{}", counted(count, "cell"), slot, count == 1 ? "at" : "from",
                                    first.x, first.y));
    }
    for (const auto& [what, number] : wholes)
        lines.push_back((what == "name" ? "the name of map" : what) + (number ? fmt::format(" {}", *number) : ""));
    return lines;
}

Result<MergeReport> mergeContent(ModContent base, ModContent& ours, ModContent theirs, MergeRules rules) {
    Merger merger{rules};
    // Their settings for a map must follow our move of it, even if they have left the maps alone.
    const auto& theirMaps = theirs.set.maps || rules.isOneMod ? theirs.set.maps : base.set.maps;
    if (ours.set.maps && theirMaps) {
        const MergedSlots moved = mergeMaps(merger, base.set.maps.value_or(MapSet()), *ours.set.maps, *theirMaps);
        WW_CHECK(moveSlotData(base, moved.base));
        WW_CHECK(moveSlotData(ours, moved.ours));
        WW_CHECK(moveSlotData(theirs, moved.theirs));
    } else {
        mergeWhole(merger, "GAMEMAPS", base.set.maps, ours.set.maps, theirs.set.maps);
    }
    mergeArtAndSound(merger, base.set, ours.set, theirs.set);
    if (base.ecWolf && ours.ecWolf && theirs.ecWolf)
        mergeHomes(merger, *base.ecWolf, *ours.ecWolf, *theirs.ecWolf);

    WW_TRY(MergedDefinitions definitions, mergeDefinitions(base.definitionsJson, ours.definitionsJson,
                                                           theirs.definitionsJson, rules.winner == MergeSide::Theirs));
    ours.definitionsJson = std::move(definitions.json);
    if (definitions.hadConflict)
        merger.conflict("definitions");
    ours.wmc = merger.merged(base.wmc, ours.wmc, theirs.wmc, "wmc");
    // By its colours, since git and paint programs save the same ones in other ways.
    const auto ourColours = coloursOfPaletteFile(ours);
    if (merger.merged(coloursOfPaletteFile(base), ourColours, coloursOfPaletteFile(theirs), "palette file") !=
        ourColours)
        ours.paletteFile = theirs.paletteFile;
    mergeSettings(merger, base, ours, theirs);
    return std::move(merger.report);
}

}  // namespace ww
