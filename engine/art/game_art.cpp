#include "engine/art/game_art.h"

#include "engine/art/door_pages.h"
#include "engine/art/look_alikes.h"
#include "engine/art/sprite_numbers.h"
#include "engine/art/stand_ins.h"
#include "formats/gameset/game_set.h"

#include <fmt/format.h>

#include <mutex>
#include <unordered_map>

namespace ww {

namespace {

/// The parts of a set that are drawn. They share their bytes with it.
GameSet artOf(const GameSet* set) {
    return set == nullptr ? GameSet{} : GameSet{.graphics = set->graphics, .swap = set->swap, .release = set->release};
}

int doorPageIn(const GameSet& set, DoorPart part, Facing facing) {
    const int wallCount = set.swap ? set.swap->wallCount() : 0;
    return wallCount - kDoorPages + 2 * static_cast<int>(part) + static_cast<int>(facing);
}

DoorPart partOf(DoorStyle style) {
    return style == DoorStyle::Plain    ? DoorPart::Plain
           : style == DoorStyle::Locked ? DoorPart::Locked
                                        : DoorPart::Elevator;
}

/// The page of a tile's north and south faces, or -1.
int pageOfTile(const GameSet& set, Code code, const TileDef& tile) {
    if (tile.page >= 0)
        return tile.page;
    if (tile.kind == TileKind::Door)
        return doorPageIn(set, partOf(tile.style), Facing::NorthSouth);
    // Mods for the ports have more walls than the game names, in the same order.
    const int usual = 2 * (code - 1);
    const bool isUnnamedWall = tile.kind == TileKind::Wall && !tile.isDefined();
    return isUnnamedWall && usual < doorPageIn(set, DoorPart::Plain, Facing::NorthSouth) ? usual : -1;
}

std::optional<Texture> wallIn(const GameSet& set, int page) {
    auto image = set.swap ? set.swap->wall(page) : std::nullopt;
    if (!image || image->width % 2 != 0)
        return std::nullopt;
    return Texture::wall(std::move(*image));
}

std::optional<Texture> spriteIn(const GameSet& set, std::optional<int> index) {
    auto image = set.swap && index ? set.swap->sprite(*index) : std::nullopt;
    if (!image)
        return std::nullopt;
    const ByteView page = set.swap->spritePages[static_cast<std::size_t>(*index)].view();
    return Texture::sprite(std::move(*image), page[0] | page[1] << 8);
}

std::optional<IndexedImage> pictureIn(const GameSet& set, PictureRole role, int index) {
    const auto chunk = findPictureChunk(set, role, index);
    return chunk ? set.graphics->pictureInChunk(*chunk) : std::nullopt;
}

}  // namespace

struct GameArt::Store {
    enum class Shelf : std::uint8_t { Tile, Face, Page, Door, Sprite, Weapon, Sign, FirstPicture };

    Store(const Definitions& definitions, const GameSet* set, const GameSet* fallback)
        : definitions(definitions), own(artOf(set)), fallback(artOf(fallback)) {}

    /// The item that `find` gives for the first set that has it, or else `standIn()`. It is made only once.
    template <typename Find, typename StandIn>
    const Texture& item(Shelf shelf, int number, Find find, StandIn standIn) {
        const std::scoped_lock lock(mutex);
        const std::uint64_t key = static_cast<std::uint64_t>(shelf) << 32 | static_cast<std::uint32_t>(number);
        if (const auto made = items.find(key); made != items.end())
            return made->second;
        std::optional<Texture> found = find(own);
        if (!found)
            found = find(fallback);
        if (!found)
            found.emplace(standIn()).isStandIn = true;
        return items.emplace(key, std::move(*found)).first->second;
    }

    [[nodiscard]] bool lendsLookAlikes(const GameSet& set) const {
        return &set == &fallback && definitions.edition() == Edition::Spear && set.release.game != Game::Spear;
    }

    /// A wall that a set has no room for would show its doors, as in the game. The fallback set's are no use for that.
    [[nodiscard]] std::optional<Texture> page(const GameSet& set, int number) const {
        if (lendsLookAlikes(set))
            number = lookAlikeOfSpearWall(number).value_or(number);
        const bool isDoor = number >= doorPageIn(set, DoorPart::Plain, Facing::NorthSouth);
        return &set == &fallback && isDoor ? std::nullopt : wallIn(set, number);
    }

    [[nodiscard]] std::optional<Texture> sprite(const GameSet& set, int number) const {
        if (number >= kBorrowedSprites && &set == &fallback)
            number -= kBorrowedSprites;
        auto index = spriteIndexIn(set, definitions.edition(), number);
        if (const auto alike = !index && lendsLookAlikes(set) ? lookAlikeOfSpearSprite(number) : std::nullopt)
            index = spriteIndexIn(set, Edition::Registered, *alike);
        return spriteIn(set, index);
    }

    const Definitions definitions;
    const GameSet own;
    const GameSet fallback;
    std::mutex mutex;
    std::unordered_map<std::uint64_t, Texture> items;
};

GameArt::GameArt(const Definitions& definitions, const GameSet* set, const GameSet* fallback)
    : m_store(std::make_shared<Store>(definitions, set, fallback)) {}

const Definitions& GameArt::definitions() const {
    return m_store->definitions;
}

const Texture& GameArt::tile(Code code, Facing facing) const {
    const TileDef& tile = definitions().tile(code);
    if (tile.faces) {
        // A door is known by its sheet, and not by the jambs at its ends.
        const bool isEastWest =
            tile.kind == TileKind::Door ? tile.passage == Passage::EastWest : facing == Facing::EastWest;
        return face(code, isEastWest ? Direction::East : Direction::North);
    }
    if (tile.kind == TileKind::Door && tile.page < 0)
        return door(partOf(tile.style), facing);
    const int side = static_cast<int>(facing);
    return m_store->item(
        Store::Shelf::Tile, 2 * code + side,
        [&](const GameSet& set) {
            const int page = pageOfTile(set, code, tile);
            return page < 0 ? std::nullopt : m_store->page(set, page + side);
        },
        [&] { return Texture::wall(standInWall(palette(), code, tile.name, facing)); });
}

const Texture& GameArt::face(Code code, Direction side) const {
    const Facing facing = stepOf(side).x != 0 ? Facing::EastWest : Facing::NorthSouth;
    const TileDef& def = definitions().tile(code);
    if (!def.faces)
        return tile(code, facing);
    const int page = (*def.faces)[indexOfSide(side)];
    if (const int amongDoors = page - doorPageIn(m_store->own, DoorPart::Plain, Facing::NorthSouth);
        page >= 0 && amongDoors >= 0 && amongDoors < kDoorPages)
        return door(static_cast<DoorPart>(amongDoors / 2), static_cast<Facing>(amongDoors % 2));
    return m_store->item(
        Store::Shelf::Face, 4 * code + indexOfSide(side),
        [&](const GameSet& set) { return page < 0 ? std::nullopt : m_store->page(set, page); },
        [&] { return Texture::wall(standInWall(palette(), code, def.name, facing)); });
}

const Texture& GameArt::wallPage(int page) const {
    return m_store->item(
        Store::Shelf::Page, page, [&](const GameSet& set) { return m_store->page(set, page); },
        [&] { return Texture::wall(standInWall(palette(), page, "Page", static_cast<Facing>(page & 1))); });
}

const Texture& GameArt::door(DoorPart part, Facing facing) const {
    return m_store->item(
        Store::Shelf::Door, 2 * static_cast<int>(part) + static_cast<int>(facing),
        [&](const GameSet& set) { return wallIn(set, doorPageIn(set, part, facing)); },
        [&] { return Texture::wall(standInDoor(palette(), part, facing)); });
}

const Texture& GameArt::sprite(int number) const {
    return m_store->item(
        Store::Shelf::Sprite, number, [&](const GameSet& set) { return m_store->sprite(set, number); },
        [&] { return Texture::sprite(standInSprite(definitions(), number)); });
}

const Texture& GameArt::weapon(Weapon weapon, int frame) const {
    const WeaponInfo& info = definitions().of(weapon);
    if (info.firstSprite >= 0)
        return sprite(info.firstSprite + frame);
    frame = std::clamp(frame, 0, kWeaponFrames - 1);
    const int number = info.picture * kWeaponFrames + frame;
    return m_store->item(
        Store::Shelf::Weapon, number,
        [&](const GameSet& set) {
            return spriteIn(set, (set.swap ? set.swap->spriteCount() : 0) - kWeaponSprites + number);
        },
        [&] { return Texture::sprite(standInWeapon(palette(), static_cast<Weapon>(info.picture), frame)); });
}

const Texture& GameArt::object(Code code) const {
    if (const int number = definitions().object(code).sprite; number >= 0)
        return sprite(number);
    return m_store->item(
        Store::Shelf::Sign, code, [](const GameSet&) { return std::optional<Texture>(); },
        [&] { return Texture::sprite(standInSign(palette(), fmt::format("Object {}", code))); });
}

const IndexedImage& GameArt::picture(PictureRole role, int index) const {
    const auto shelf = static_cast<Store::Shelf>(static_cast<int>(Store::Shelf::FirstPicture) + static_cast<int>(role));
    const auto find = [&](const GameSet& set) {
        auto image = pictureIn(set, role, index);
        return image ? std::optional(Texture{.image = std::move(*image)}) : std::nullopt;
    };
    return m_store->item(shelf, index, find, [&] { return Texture{.image = standInPicture(palette(), role, index)}; })
        .image;
}

bool GameArt::hasTile(Code code) const {
    const TileDef& tile = definitions().tile(code);
    if (tile.faces)
        return std::ranges::any_of(*tile.faces, [this](int page) { return hasWallPage(page); });
    const int page = pageOfTile(m_store->own, code, tile);
    return hasWallPage(page) && hasWallPage(page + 1);
}

bool GameArt::hasWallPage(int page) const {
    return m_store->own.swap && m_store->own.swap->hasWall(page);
}

bool GameArt::hasSprite(int number) const {
    const auto index = spriteIndexIn(m_store->own, definitions().edition(), number);
    return index && m_store->own.swap && m_store->own.swap->hasSprite(*index);
}

}  // namespace ww
