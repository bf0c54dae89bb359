#include "tools/release/registered.h"

#include "formats/base/text.h"
#include "formats/gameset/identify.h"
#include "tools/bundled/starter_set.h"
#include "tools/content/map_matching.h"
#include "tools/release/sold_pieces.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// A map that shares this much with one of id's is that map, edited.
constexpr double kLikenessOfAnEdit = 0.7;

/// Such as "10 to 59, 61".
std::string numberRanges(const std::vector<int>& numbers) {
    std::string text;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        text += fmt::format("{}{}{}", text.empty() ? "" : ", ", numbers[first],
                            last > first ? fmt::format(" to {}", numbers[last]) : "");
    }
    return text;
}

/// What the mod may have been made from: its base games, and itself before its first save.
std::vector<Project> originsOf(const Project& project) {
    std::vector<Project> origins;
    for (const Project* base = project.baseProject(); base != nullptr; base = base->baseProject())
        origins.push_back(*base);
    if (const auto backups = project.backups(); !backups.empty()) {
        if (auto first = project.openBackup(backups.back()))
            origins.push_back(std::move(*first));
    }
    return origins;
}

/// The assets of a kind that the origins have in a file which is id's own.
std::vector<Asset> soldAssets(const std::vector<Project>& origins, FileRole role, AssetKind kind) {
    constexpr std::size_t kLongestStub = 100;
    std::vector<Asset> sold;
    for (const Project& origin : origins) {
        const DataFiles files = origin.gameFiles().value_or(DataFiles());
        if (files.contains(role) && registeredReleaseWith(role, files.at(role).bytes.view()))
            std::ranges::copy(assetsOf(origin.set(), kind), std::back_inserter(sold));
    }
    std::erase_if(sold, [](const Asset& asset) { return asset.data.size() <= kLongestStub; });
    return sold;
}

std::vector<int> registeredMaps(const GameSet& set, const std::vector<Project>& origins) {
    std::vector<int> slots = set.usedSlots();
    std::erase_if(slots, [&](int slot) {
        const Map& map = *set.findMap(slot);
        return !isSoldMap(map) && std::ranges::none_of(origins, [&](const Project& origin) {
            const Map* first = origin.set().findMap(slot);
            return first != nullptr && isSoldMap(*first) && likenessOf(*first, map) >= kLikenessOfAnEdit;
        });
    });
    return slots;
}

std::vector<int> numbersWhere(const GameSet& set, AssetKind kind, const auto& holds) {
    const std::vector<Asset> assets = assetsOf(set, kind);
    std::vector<int> numbers;
    for (int number = 0; number < std::ssize(assets); ++number) {
        if (holds(assets[number]))
            numbers.push_back(number);
    }
    return numbers;
}

/// The game stops at art that is missing, so something must take its place.
Asset standInFor(AssetKind kind, const std::vector<Asset>& starters, int number, Asset asset) {
    const Asset* same = number < std::ssize(starters) && !starters[number].data.empty() ? &starters[number] : nullptr;
    if (kind != AssetKind::Graphic)
        return same != nullptr ? *same
                               : *std::ranges::find(starters, false, [](const Asset& one) { return one.data.empty(); });
    const bool fits = same != nullptr && same->width == asset.width && same->height == asset.height;
    asset.data = fits ? same->data : Blob(Bytes(asset.data.size()));
    return asset;
}

}  // namespace

std::vector<std::string> RegisteredPieces::describe(const DataFiles& files) const {
    std::vector<std::string> lines;
    for (const auto& [role, release] : wholeFiles)
        lines.push_back(fmt::format("{} is id's own file from {}.", files.at(role).name, release));
    const auto add = [&](const std::vector<int>& numbers, std::string_view noun, std::string_view place) {
        if (!numbers.empty())
            lines.push_back(fmt::format("{} {} from id's registered games: {}{} {}.", counted(numbers.size(), noun),
                                        numbers.size() == 1 ? "is" : "are", place, numbers.size() == 1 ? "" : "s",
                                        numberRanges(numbers)));
    };
    add(maps, "map", "slot");
    constexpr std::array<std::string_view, kAssetKinds.size()> kNouns{
        "wall page", "sprite", "sample", "picture", "speaker effect", "AdLib effect", "spare chunk", "track"};
    for (const auto& [kind, numbers] : assets)
        add(numbers, kNouns[static_cast<std::size_t>(kind)], kind == AssetKind::Graphic ? "chunk" : "number");
    return lines;
}

RegisteredPieces findRegisteredPieces(const Project& project, const DataFiles& files) {
    using enum FileRole;
    const GameSet& set = project.set();
    RegisteredPieces found;
    for (const FileRole role : {GameMaps, MapTemp, Swap, VgaGraph, AudioData}) {
        if (const auto release =
                files.contains(role) ? registeredReleaseWith(role, files.at(role).bytes.view()) : std::nullopt)
            found.wholeFiles[role] = *release;
    }
    const auto isChanged = [&](FileRole role) { return files.contains(role) && !found.wholeFiles.contains(role); };
    const std::vector<Project> origins = originsOf(project);
    const auto numbersOfSold = [&](FileRole role, AssetKind kind) {
        const std::vector<Asset> sold = soldAssets(origins, role, kind);
        return numbersWhere(set, kind, [&](const Asset& asset) {
            return (kind != AssetKind::Graphic || asset.chunkKind == ChunkKind::Picture) &&
                   std::ranges::count(sold, asset.data, &Asset::data) > 0;
        });
    };

    if (isChanged(GameMaps) || isChanged(MapTemp))
        found.maps = registeredMaps(set, origins);
    if (isChanged(Swap)) {
        for (const auto& [kind, isSold] : {std::pair{AssetKind::Wall, &isSoldWall}, {AssetKind::Sprite, &isSoldSprite}})
            found.assets[kind] =
                numbersWhere(set, kind, [is = isSold](const Asset& asset) { return is(asset.data.view()); });
    }
    for (const auto& [role, kind] : {std::pair{Swap, AssetKind::Sample},
                                     {VgaGraph, AssetKind::Graphic},
                                     {AudioData, AssetKind::AdLibEffect},
                                     {AudioData, AssetKind::Music}}) {
        if (isChanged(role))
            found.assets[kind] = numbersOfSold(role, kind);
    }
    return found;
}

Result<> removeRegisteredPieces(Project& project, const RegisteredPieces& pieces) {
    for (const auto& [kind, numbers] : pieces.assets) {
        const std::vector<Asset> starters = assetsOf(starterSet(), kind);
        std::vector<Asset> assets = assetsOf(project.set(), kind);
        for (const int number : numbers)
            assets[number] = standInFor(kind, starters, number, assets[number]);
        setAssets(project.set(), kind, assets);
    }
    SlotMoves gone;
    for (const int slot : pieces.maps)
        gone[slot] = std::nullopt;
    if (gone.empty())
        return {};
    // A map's old bytes may still lie after the last one.
    project.set().maps->variant.trailer = {};
    return project.moveMaps(gone);
}

}  // namespace ww
