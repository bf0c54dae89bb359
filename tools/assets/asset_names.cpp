#include "tools/assets/asset_names.h"

#include "engine/art/sprite_numbers.h"
#include "engine/rules/definition_names.h"
#include "tools/definitions/field_edits.h"
#include "tools/project/project.h"

namespace ww {
namespace {

using AssetNameList = std::pair<const char*, AssetNames::ByNumber AssetNames::*>;

AssetNameList nameListOf(Shelf shelf) {
    if (isEffect(shelf) || shelf == Shelf::Music)
        return {shelf == Shelf::Music ? "music" : "sounds", nullptr};
    const auto names = shelf == Shelf::Walls     ? &AssetNames::walls
                       : shelf == Shelf::Sprites ? &AssetNames::sprites
                       : shelf == Shelf::Samples ? &AssetNames::samples
                                                 : &AssetNames::chunks;
    return *std::ranges::find(kAssetNameLists, names, &AssetNameList::second);
}

}  // namespace

AssetNames::ByNumber givenNamesOn(const Definitions& definitions, Shelf shelf) {
    const auto names = nameListOf(shelf).second;
    return names != nullptr ? definitions.assetNames.*names : AssetNames::ByNumber();
}

Result<> renameAsset(Project& project, AssetPlace place, const std::string& name) {
    if (name.empty() && project.definitionsJson().empty())
        return {};
    WW_TRY(std::string json, withName(project.definitionsJson(), nameListOf(place.shelf).first, place.number, name));
    return project.setDefinitionsJson(std::move(json));
}

Result<> moveAssetNames(Project& project, Shelf shelf, const Renumbering& renumbering) {
    const AssetNames::ByNumber names = givenNamesOn(project.definitions(), shelf);
    AssetNames::ByNumber changes;
    for (const auto& [number, name] : names) {
        if (renumbering.of(number) == number)
            continue;
        changes.try_emplace(number);
        if (const auto moved = renumbering.of(number))
            changes[*moved] = name;
    }
    std::string json = project.definitionsJson();
    for (const auto& [number, name] : changes) {
        WW_TRY(json, withName(json, nameListOf(shelf).first, number, name));
    }
    return changes.empty() ? Result<>() : project.setDefinitionsJson(std::move(json));
}

std::optional<int> spriteNumberOf(const Project& project, int index) {
    // An early version or the other game lacks fewer sprites than this.
    constexpr int kWidestGap = 512;
    const auto leadsThere = [&](int number) {
        return spriteIndexIn(project.set(), project.definitions().edition(), number) == index;
    };
    if (leadsThere(index))
        return index;
    for (int number = 0; number < index + kWidestGap; ++number) {
        if (leadsThere(number))
            return number;
    }
    return std::nullopt;
}

}  // namespace ww
