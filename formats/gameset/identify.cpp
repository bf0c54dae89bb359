#include "formats/gameset/identify.h"

#include <zlib.h>

namespace ww {
namespace {

struct KnownRelease {
    std::string_view name;
    std::array<std::uint32_t, 8> checksums;  ///< The CRC-32 of each file, in the order of FileRole.
};

constexpr KnownRelease kKnownReleases[] = {
    {"Wolfenstein 3D shareware 1.0",
     {0xe35f606a, 0xf323bce2, 0xf97fe230, 0x3796b7e2, 0x1343524f, 0xf431f4a4, 0x384a9496, 0xf65031a7}},
    // It is also found with another VSWAP of the same size.
    {"Wolfenstein 3D shareware 1.0",
     {0xe35f606a, 0xf323bce2, 0xe0eb4981, 0x3796b7e2, 0x1343524f, 0xf431f4a4, 0x384a9496, 0xf65031a7}},
    {"Wolfenstein 3D shareware 1.1",
     {0x205253ac, 0x7750e1d4, 0xbb85f24c, 0xfcad3538, 0xd3b22c3c, 0x9cb49fea, 0x52133dc4, 0x73569f4d}},
    {"Wolfenstein 3D shareware 1.2",
     {0x0f499e20, 0x1751b3a1, 0x708157b5, 0x779a9b48, 0xdaa52442, 0xf7aa4e63, 0x52133dc4, 0x87bfc399}},
    {"Wolfenstein 3D shareware 1.4",
     {0x088f7551, 0xcc53d341, 0x85efac55, 0x358ab877, 0xa60a98f0, 0x746da9f0, 0x52133dc4, 0x87bfc399}},
    {"Wolfenstein 3D, three episodes 1.2",
     {0xc44efb79, 0x01a6b7d8, 0xdee68a15, 0xd56f7e83, 0x6d312eb9, 0x9ae56a69, 0x056ac3db, 0x1585d305}},
    {"Wolfenstein 3D, three episodes 1.4",
     {0x7d9a2db7, 0x13568404, 0xdee68a15, 0x039a249a, 0xe52dccf5, 0xfa10430e, 0x056ac3db, 0x1585d305}},
    {"Wolfenstein 3D, Apogee 1.1",
     {0x074b8087, 0xdb7b0962, 0x97fe030d, 0x28687d1a, 0x53b4b582, 0xe1d6765f, 0x056ac3db, 0x1585d305}},
    {"Wolfenstein 3D, Apogee 1.2",
     {0x5e43caee, 0x1029c727, 0x97fe030d, 0x28687d1a, 0x53b4b582, 0xe1d6765f, 0x056ac3db, 0x1585d305}},
    {"Wolfenstein 3D, Apogee 1.4",
     {0x015803e9, 0xada5c827, 0x859e8ffc, 0x0be27100, 0xeddd83f8, 0x6aa208a5, 0x2f3bcb70, 0xc79efd4c}},
    {"Wolfenstein 3D, early GT and id 1.4",
     {0x015803e9, 0xada5c827, 0x859e8ffc, 0x8b4ad0f8, 0x27ee37c4, 0xe0df1ea0, 0x2f3bcb70, 0xc79efd4c}},
    {"Wolfenstein 3D, late GT and Activision 1.4",
     {0x015803e9, 0xada5c827, 0xe610c664, 0xaa22054e, 0xab2b44d3, 0xa4b1de1d, 0x2f3bcb70, 0xc79efd4c}},
    {"Spear of Destiny demo",
     {0xb2b8f1fd, 0xc9f3afee, 0x5e8cc78b, 0x5723eb53, 0x3f4ad2e4, 0x52182e63, 0xb6ba466b, 0x5ca9f085}},
    {"Spear of Destiny",
     {0xcdb40ca8, 0xb564a0be, 0x591cc4dc, 0xb9b960ac, 0xdfb1b473, 0x5936dddb, 0x13ce3958, 0x96d183ec}},
    {"Spear of Destiny: Return to Danger",
     {0xdd7bb542, 0x5110f693, 0x861dcbf7, 0xb9b960ac, 0xdfb1b473, 0x5936dddb, 0x13ce3958, 0x96d183ec}},
    {"Spear of Destiny: Ultimate Challenge",
     {0x4e55a796, 0x0b941824, 0x01db521a, 0xb9b960ac, 0xdfb1b473, 0x5936dddb, 0x13ce3958, 0x96d183ec}},
};

struct PictureLayout {
    PictureNumbering numbering;
    Game game;
    int pictures;
    int statusBarChunk;
};

constexpr PictureLayout kPictureLayouts[] = {
    {PictureNumbering::Activision, Game::Wolfenstein, 132, 86},
    {PictureNumbering::Apogee14, Game::Wolfenstein, 144, 98},
    {PictureNumbering::Apogee11, Game::Wolfenstein, 141, 95},
    {PictureNumbering::Apogee10, Game::Wolfenstein, 136, 90},
    {PictureNumbering::Spear, Game::Spear, 147, 90},
    {PictureNumbering::SpearDemo, Game::Spear, 125, 76},
};

constexpr std::pair<std::string_view, std::string_view> kOtherGames[] = {
    {"BS1", "Blake Stone: Aliens of Gold shareware"},
    {"BS6", "Blake Stone: Aliens of Gold"},
    {"VSI", "Blake Stone: Planet Strike"},
    {"CO7", "Corridor 7"},
    {"BC", "Operation Body Count"},
    {"N3D", "Super 3D Noah's Ark"},
};

constexpr int kSpearSprites = 421;
constexpr int kSpearEffects = 81;
constexpr int kVersion10Sprites = 388;
constexpr int kVersion11Sprites = 434;

std::optional<Game> gameByExtension(const std::string& extension) {
    if (extension == "SOD" || extension == "SDM" || isMissionExtension(extension))
        return Game::Spear;
    if (extension == "WL1" || extension == "WL3" || extension == "WL6")
        return Game::Wolfenstein;
    return std::nullopt;
}

/// Empty if the counts are a mod's own, or disagree.
std::optional<Game> gameByCounts(const GameSet& set) {
    const int sprites = set.swap ? set.swap->spriteCount() : 0;
    const int effects = set.audio ? set.audio->effectCount : 0;
    const bool isSpear = sprites == kSpearSprites || effects == kSpearEffects;
    const bool isWolfenstein = sprites == 436 || sprites == kVersion11Sprites || sprites == kVersion10Sprites ||
                               effects == 87 || effects == 73;
    if (isSpear == isWolfenstein)
        return std::nullopt;
    return isSpear ? Game::Spear : Game::Wolfenstein;
}

/// A mod adds its pictures after id's, so the status bar's place says more than their number does.
PictureNumbering numberingOf(const GraphicsFile& graphics, Game game) {
    const auto misfit = [&](const PictureLayout& layout) {
        const auto bar = graphics.pictureInChunk(layout.statusBarChunk);
        const bool hasBar = bar && bar->width == bar->height * 8 && bar->width >= 320;
        return std::tuple{!hasBar, layout.game != game, std::abs(layout.pictures - graphics.pictureCount())};
    };
    return std::ranges::min(kPictureLayouts, {}, misfit).numbering;
}

/// The shareware keeps the full game's numbering and leaves much of it out.
bool hasManyAbsentSprites(const SwapFile& swap) {
    return std::ranges::count_if(swap.spritePages, &Blob::empty) * 3 > swap.spriteCount();
}

}  // namespace

bool isMissionExtension(std::string_view extension) {
    return extension.size() == 3 && extension.starts_with("SD") && extension[2] >= '1' && extension[2] <= '9';
}

std::optional<std::string> knownReleaseOf(const DataFiles& files) {
    std::vector<std::uint32_t> checksums;
    for (const auto& [role, file] : files)
        checksums.push_back(static_cast<std::uint32_t>(crc32_z(0, file.bytes.view().data(), file.bytes.size())));
    for (const KnownRelease& release : kKnownReleases) {
        if (std::ranges::equal(release.checksums, checksums))
            return std::string(release.name);
    }
    return std::nullopt;
}

std::optional<std::string> registeredReleaseWith(FileRole role, ByteView bytes) {
    // A release has one of the two level files, so from MAPTEMP on a role's checksum is one place earlier.
    const std::size_t place = static_cast<std::size_t>(role) - (role >= FileRole::MapTemp ? 1 : 0);
    const auto checksum = crc32_z(0, bytes.data(), bytes.size());
    std::optional<std::string> sold;
    for (const KnownRelease& release : kKnownReleases) {
        if (release.checksums[place] != checksum)
            continue;
        if (release.name.find("shareware") != std::string_view::npos || release.name.ends_with("demo"))
            return std::nullopt;
        sold = release.name;
    }
    return sold;
}

Release identifyRelease(const GameSet& own, const std::string& extension, const Release* base) {
    Release release = base ? *base : Release();
    const auto named = gameByExtension(extension);
    release.game = gameByCounts(own).value_or(named.value_or(release.game));
    const bool isSpear = release.game == Game::Spear;
    if (named)
        release.shareware = extension == "WL1" || extension == "SDM";
    else if (own.swap && gameByCounts(own))
        release.shareware = hasManyAbsentSprites(*own.swap);

    if (own.graphics)
        release.pictures = numberingOf(*own.graphics, release.game);
    else if (!base && isSpear)
        release.pictures = release.shareware ? PictureNumbering::SpearDemo : PictureNumbering::Spear;
    else if (!base && release.shareware)
        release.pictures = PictureNumbering::Apogee14;

    if (own.swap)
        release.sprites = spriteNumberingOf(*own.swap, release.game);
    const auto* other = std::ranges::find(kOtherGames, extension, [](const auto& game) { return game.first; });
    release.isOtherGame = other != std::end(kOtherGames) || (release.isOtherGame && !named);
    release.name = other != std::end(kOtherGames) ? std::string(other->second) : modName(release);
    release.unmodified = false;
    return release;
}

SpriteNumbering spriteNumberingOf(const SwapFile& swap, Game game) {
    const int sprites = game == Game::Spear ? 0 : swap.spriteCount();
    return sprites == kVersion10Sprites   ? SpriteNumbering::Version10
           : sprites == kVersion11Sprites ? SpriteNumbering::Version11
                                          : SpriteNumbering::Version14;
}

bool isStockExtension(const std::string& extension) {
    return gameByExtension(extension).has_value();
}

std::string modName(const Release& release) {
    if (release.isOtherGame)
        return release.name;
    if (release.game == Game::Spear)
        return release.shareware ? "Spear of Destiny demo mod" : "Spear of Destiny mod";
    return release.shareware ? "Wolfenstein 3D shareware mod" : "Wolfenstein 3D mod";
}

std::string usualExtension(const Release& release) {
    if (release.game == Game::Spear)
        return release.shareware ? "SDM" : "SOD";
    return release.shareware ? "WL1" : "WL6";
}

}  // namespace ww
