#include "tools/assets/listing.h"

#include "formats/base/text.h"
#include "tools/assets/animations.h"
#include "tools/assets/asset_names.h"
#include "tools/assets/chunk_names.h"
#include "tools/assets/map_codes.h"
#include "tools/assets/sound_preview.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

using NamesByNumber = std::map<int, std::string>;

NamesByNumber numberedNames(const std::vector<std::string>& list) {
    NamesByNumber names;
    for (int number = 0; number < std::ssize(list); ++number)
        names[number] = list[number];
    return names;
}

NamesByNumber wallPageNames(const Definitions& definitions, const GameSet& set) {
    NamesByNumber names;
    const auto offer = [&](int page, const std::string& name) {
        names.emplace(page, name);
        names.emplace(page + 1, name + " (dark)");
    };
    const int usualDoors = firstDoorPage(set);
    for (const Code code : definitions.tileCodes()) {
        const TileDef& tile = definitions.tile(code);
        if (tile.page >= 0 && (tile.page < usualDoors || tile.kind == TileKind::Door))
            offer(tile.page, tile.name);
    }
    int page = usualDoors;
    for (const char* part : {"Door", "Door jamb", "Elevator door", "Locked door"})
        offer(std::exchange(page, page + 2), part);
    return names;
}

NamesByNumber namesOn(const Project& project, Shelf shelf) {
    const GameSet& set = project.set();
    const Definitions& definitions = project.definitions();
    if (shelf == Shelf::Walls)
        return wallPageNames(definitions, set);
    if (shelf == Shelf::Music)
        return definitions.musicNames;
    if (!isSound(shelf))
        return numberedNames(shelf == Shelf::Sprites ? spriteNames(set, definitions) : chunkNames(set));
    NamesByNumber names;
    for (const auto& [number, sound] : definitions.sounds) {
        std::string& name = names[isEffect(shelf) ? number : sound.sample];
        name += name.empty() ? sound.name : "; " + sound.name;
    }
    return names;
}

std::string figuresOf(const Project& project, Shelf shelf, const Asset& asset) {
    if (isSound(shelf)) {
        const double seconds = secondsOf(shelf, asset);
        const long whole = std::lround(seconds);
        return seconds < 20 ? fmt::format("{:.2f} s, ", seconds) : fmt::format("{}:{:02}, ", whole / 60, whole % 60);
    }
    if (const auto demo = shelf == Shelf::Demos ? decodeDemo(asset.data.view()) : std::nullopt)
        return fmt::format("{}, {}, ", project.definitions().slotName(demo->slot),
                           counted(demo->frames.size(), "frame"));
    if (const auto font = shelf == Shelf::Fonts ? decodeFont(asset.data.view()) : std::nullopt)
        return fmt::format("{} high, ", font->height);
    const auto image = imageOfAsset(infoOf(shelf).kind, asset, formatAt(project, {}).artSize);
    return image ? fmt::format("{}×{}, ", image->width, image->height) : "";
}

}  // namespace

std::vector<AssetEntry> listShelf(const Project& project, Shelf shelf) {
    NamesByNumber names = givenNamesOn(project.definitions(), shelf);
    names.merge(namesOn(project, shelf));
    std::vector<AssetEntry> entries;
    for (auto& [number, asset] : assetsOn(project.set(), shelf))
        entries.push_back({{shelf, number}, capitalized(names[number]), std::move(asset)});
    return entries;
}

ArtFormat formatAt(const Project& project, AssetPlace place) {
    const GameSet& set = project.set();
    const auto own = place.shelf == Shelf::Pictures ? ownPaletteOf(set, place.number) : std::nullopt;
    return {own.value_or(project.definitions().palette), set.swap ? set.swap->artSize : kOriginalArtSize};
}

std::string summaryOf(const Project& project, Shelf shelf, const Asset& asset) {
    const std::string size = counted(asset.data.size(), "byte");
    if (const std::string_view form = heldFormOf(shelf, asset); !form.empty() && secondsOf(shelf, asset) > 0)
        return fmt::format("{}{} of {}, which only a port plays", figuresOf(project, shelf, asset), size, form);
    if (hasContent(shelf, asset))
        return figuresOf(project, shelf, asset) + size;
    return isVacant(shelf, asset) ? "empty" : size + " in a form that the game does not play";
}

}  // namespace ww
