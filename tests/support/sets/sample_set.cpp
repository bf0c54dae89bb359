#include "tests/support/sets/sample_set.h"

#include "formats/base/byte_io.h"
#include "formats/gameset/set_encoder.h"
#include "tests/support/test.h"

#include <random>

namespace ww::test {

Map sampleMap(std::string name, int seed, int side, int planeCount) {
    std::minstd_rand random(seed + 1);
    Map map = Map::blank(std::move(name), side, side, planeCount);
    for (const TilePos pos : map.tiles()) {
        const bool isWall = !map.tiles().grown(-1).contains(pos) || (pos.y > 4 && random() % 9 == 0);
        map.set(Plane::Walls, pos, isWall ? 1 + random() % 3 : 108);
        if (!isWall && pos.y > 4 && random() % 40 == 0)
            map.set(Plane::Objects, pos, 23 + random() % 20);
    }
    map.set(Plane::Objects, {2, 2}, 19);
    return map;
}

IndexedImage sampleImage(int width, int height, int seed) {
    std::minstd_rand random(seed + 1);
    IndexedImage image = IndexedImage::filled(width, height);
    for (std::uint8_t& pixel : image.pixels)
        pixel = static_cast<std::uint8_t>(random() % 16);
    return image;
}

IndexedImage sampleSprite(int side, int seed) {
    IndexedImage image = IndexedImage::transparent(side, side);
    for (int y = side / 2; y < side; ++y) {
        for (int x = side / 4; x < side - 3; x += 1 + y % 3)
            image.set(x, y, static_cast<std::uint8_t>(x + y + seed));
    }
    return image;
}

MapSet sampleMaps(int count) {
    MapSet maps;
    for (int slot = 0; slot < count; ++slot)
        maps.set(slot, sampleMap("Sample " + std::to_string(slot), slot));
    return maps;
}

GraphicsFile sampleGraphics() {
    Font font{.height = 2};
    font.glyphs['A'] = {3, {15, 0, 15, 0, 15, 0}};
    const ByteView story = asBytes("^P\r\nThe end.\r\n^E");
    GraphicsFile file;
    file.chunks.push_back(GraphicsChunk::fromData(must(encodeFont(font))));
    for (int picture = 0; picture < 3; ++picture)
        file.chunks.push_back(must(GraphicsChunk::fromPicture(sampleImage(8 + 8 * picture, 10, picture))));
    file.chunks.push_back(must(GraphicsChunk::fromTiles({sampleImage(8, 8, 5), sampleImage(8, 8, 6)})));
    file.chunks.push_back(GraphicsChunk::fromData({story.begin(), story.end()}));
    file.chunks.push_back(GraphicsChunk::fromData(must(encodeDemo({1, {{1, -2, 3}, {0, 0, -35}}}))));
    return file;
}

SwapFile sampleSwap(int artSize) {
    SwapFile swap{.artSize = artSize};
    for (const int index : {0, 2}) {
        must(swap.setWall(index, sampleImage(artSize, artSize, index)));
        must(swap.setSprite(index, sampleSprite(artSize, index)));
        swap.setSound(index, sampleImage(100, 30 + 20 * index, index).pixels);
    }
    swap.sounds[1].absentLength = 5000;
    return swap;
}

AudioFile sampleAudio() {
    AudioFile audio = AudioFile::blank(4, 2);
    for (int effect = 0; effect < 4; ++effect) {
        audio.setSpeakerEffect(effect, {10 + effect, {40, 0, 50}});
        audio.setAdLibEffect(effect, {10 + effect, {1, 1, 0, 0, 0xF0, 0xF0, 0x77, 0x77}, 4, {200, 0, 180}});
    }
    must(audio.setMusic(0, {{{0, 0, 0}, {0xA1, 0x80, 0}, {0xB1, 0x31, 350}}}));
    return audio;
}

GameSet sampleSet() {
    return {sampleMaps(), sampleGraphics(), sampleSwap(), sampleAudio()};
}

Path writeSetFiles(const GameSet& set, const Path& folder, const std::string& extension) {
    std::filesystem::create_directories(folder);
    for (const auto& [role, file] : must(encodeSet(set, nullptr, {extension})))
        must(writeFile(folder / file.name, file.bytes.view()));
    return folder;
}

FileContents contentsOf(const Path& folder) {
    FileContents contents;
    for (const Path& entry : entriesOf(folder)) {
        if (std::filesystem::is_regular_file(entry))
            contents[toUtf8(entry.filename())] = Blob(must(readFile(entry)));
    }
    return contents;
}

QString differences(const FileContents& a, const FileContents& b) {
    QStringList names;
    for (const std::string& name : differingNames(a, b))
        names << text(name);
    return names.join(' ');
}

Bytes bytesFromHex(const QByteArray& hex) {
    const QByteArray bytes = QByteArray::fromHex(hex);
    return {bytes.begin(), bytes.end()};
}

NamedBlob named(std::string name, Bytes bytes) {
    return {std::move(name), Blob(std::move(bytes))};
}

void poke(Bytes& bytes, std::size_t offset, std::size_t value, std::size_t size) {
    Bytes number;
    appendNumber(number, value, size);
    std::ranges::copy(number, bytes.begin() + static_cast<std::ptrdiff_t>(offset));
}

}  // namespace ww::test
