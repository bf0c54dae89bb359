#include "tools/starter/assembly.h"

#include "tools/starter/artwork.h"
#include "tools/starter/drawn_files.h"
#include "tools/starter/lettering.h"
#include "tools/starter/levels.h"
#include "tools/starter/sounds.h"

#include <sstream>

namespace ww::starter {
namespace {

Result<std::vector<std::string>> readLines(const Path& file) {
    WW_TRY(const Bytes bytes, readFile(file));
    std::vector<std::string> lines;
    std::istringstream in{std::string(asText(bytes))};
    for (std::string line; std::getline(in, line);)
        lines.push_back(line.substr(0, line.find('\r')));
    return lines;
}

Result<> addText(GraphicsFile& graphics, const Path& file) {
    WW_TRY(const auto lines, readLines(file));
    Bytes text;
    for (const std::string& line : lines)
        std::ranges::copy(line + "\r\n", std::back_inserter(text));
    graphics.chunks.push_back(GraphicsChunk::fromData(std::move(text)));
    return {};
}

/// An 80x25 text-mode screen, as a BASIC memory dump.
Result<> addScreen(GraphicsFile& graphics, const Path& file) {
    constexpr std::uint8_t kCyanOnBlack = 0x0B;
    WW_TRY(auto lines, readLines(file));
    lines.resize(25);
    Bytes screen{0xFD, 0x00, 0xB8, 0x00, 0x00, 0xA0, 0x0F};
    for (std::string& line : lines) {
        line.resize(80, ' ');
        for (const char character : line)
            screen.insert(screen.end(), {static_cast<std::uint8_t>(character), kCyanOnBlack});
    }
    screen.push_back(0x1A);
    graphics.chunks.push_back(GraphicsChunk::fromData(std::move(screen)));
    return {};
}

Result<> addImages(GraphicsFile& graphics, const Artwork& artwork, const Font& font) {
    constexpr int kLargeFontHeight = 13;
    constexpr std::size_t kTileCount = 72;
    for (const Font& each : {font, emboldened(font, kLargeFontHeight)}) {
        WW_TRY(Bytes bytes, encodeFont(each));
        graphics.chunks.push_back(GraphicsChunk::fromData(std::move(bytes)));
    }
    for (const auto& [chunk, picture] : artwork.pictures) {
        if (chunk != graphics.chunkCount())
            return fail("there is no picture for chunk " + std::to_string(graphics.chunkCount()));
        WW_TRY(graphics.chunks.emplace_back(), GraphicsChunk::fromPicture(picture));
    }
    std::vector<IndexedImage> tiles(kTileCount, IndexedImage::filled(8, 8));
    for (const auto& [number, tile] : artwork.tiles)
        tiles.at(number) = tile;
    WW_TRY(graphics.chunks.emplace_back(), GraphicsChunk::fromTiles(tiles));
    return {};
}

Result<> addDemos(GraphicsFile& graphics, const MapSet& maps, const Definitions& definitions) {
    constexpr unsigned kDemos = 4;
    const std::vector<int> used = maps.usedSlots();
    for (unsigned number = 0; number < kDemos; ++number) {
        const int slot = used.at(number % used.size());
        WW_TRY(const Demo demo, recordAttempt(definitions, *maps.find(slot), slot, number));
        WW_TRY(Bytes bytes, encodeDemo(demo));
        graphics.chunks.push_back(GraphicsChunk::fromData(std::move(bytes)));
    }
    return {};
}

}  // namespace

Result<BuiltSets> assembleSets(const Path& sources) {
    constexpr int kFirstSampleSlot = 10;
    constexpr int kFirstSampleSprite = 1000;
    constexpr int kEpisodes = 6;
    const Definitions& definitions = Definitions::builtIn(Edition::Registered);
    WW_TRY(const Font font, readFont(sources / "font.txt"));
    WW_TRY(Artwork artwork, drawArtwork(sources / "art", font));
    WW_CHECK(addDrawnFiles(artwork, sources / "drawn", definitions.palette));
    WW_TRY(Sounds sounds, makeSounds(sources / "sound"));
    GameSet set{.audio = std::move(sounds.audio)};
    GameSet sample{.maps = MapSet(), .swap = SwapFile()};
    WW_TRY(const MapSet levels, buildLevels(sources / "levels", definitions));
    set.maps.emplace();
    for (const int slot : levels.usedSlots())
        (slot < kFirstSampleSlot ? set : sample).maps->set(slot % kFirstSampleSlot, *levels.find(slot));

    SwapFile& swap = set.swap.emplace();
    for (const auto& [page, wall] : artwork.wallPages)
        WW_CHECK(swap.setWall(page, wall));
    for (const auto& [number, sprite] : artwork.sprites)
        WW_CHECK((number < kFirstSampleSprite ? set : sample).swap->setSprite(number % kFirstSampleSprite, sprite));
    for (auto& [number, samples] : sounds.samples)
        swap.setSound(number, std::move(samples));

    GraphicsFile& graphics = set.graphics.emplace();
    WW_CHECK(addImages(graphics, artwork, font));
    WW_CHECK(addScreen(graphics, sources / "texts/exit.txt"));
    WW_CHECK(addScreen(graphics, sources / "texts/error.txt"));
    WW_CHECK(addText(graphics, sources / "texts/help.txt"));
    WW_CHECK(addDemos(graphics, *set.maps, definitions));
    for (int episode = 0; episode < kEpisodes; ++episode)
        WW_CHECK(addText(graphics, sources / "texts/ending.txt"));
    return BuiltSets{std::move(set), std::move(sample)};
}

}  // namespace ww::starter
