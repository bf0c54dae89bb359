#include "engine/art/game_art.h"
#include "formats/base/byte_io.h"
#include "formats/exchange/imf.h"
#include "formats/exchange/map_wad.h"
#include "formats/exchange/palette_file.h"
#include "formats/exchange/png.h"
#include "formats/exchange/wav.h"
#include "formats/gameset/describe.h"
#include "formats/storage/zip.h"
#include "tests/support/open_set.h"
#include "tests/tools/exchange/helpers.h"
#include "tools/content/asset_files.h"
#include "tools/transfer/transfer.h"

#include <QBuffer>
#include <QImage>

namespace ww::test {

/// Files as other programs really write them.
class OrdinaryFilesTest : public QObject {
    Q_OBJECT

    static const Palette& palette() { return Definitions::builtIn(Edition::Registered).palette; }

    static Result<Map> imported(const Path& path) {
        std::vector<std::string> notes;
        return readLevels(path, notes).map([](const auto& levels) { return levels.front().map; });
    }

    static QString tmx(const QString& parts) {
        return R"(<map width="2" height="2" tilewidth="64" tileheight="64">)" + parts + "</map>";
    }
    static QString layer(const QString& attributes, const QString& cells) {
        return QString(R"(<layer %1><data encoding="csv">%2</data></layer>)").arg(attributes, cells);
    }

private slots:
    void readsBmpGifAndPcx() {
        for (const char* name : {"small.bmp", "small.gif", "small.pcx"}) {
            const Bytes file = must(readFile(Path("tests/fuzz/corpus/png") / name));
            const PngPicture picture = must(readPng(file, name));
            QVERIFY2(picture.width == 4 && picture.height == 2 && picture.indices.size() == 8, name);
            QVERIFY(picture.pixels[0].colour == (Rgb{255, 0, 0}) && picture.pixels[5].colour == (Rgb{0, 0, 255}));
            QVERIFY2(errorOf(readPng(ByteView(file).first(30), name)).contains("damaged"), name);
        }
        Bytes huge = must(readFile("tests/fuzz/corpus/png/small.bmp"));
        poke(huge, 18, 100'000, 4);
        QVERIFY(errorOf(readPng(huge, "huge.bmp")).contains("at most 4096x4096"));
    }

    void anIndexedBmpKeepsItsIndices() {
        QImage image(64, 64, QImage::Format_Indexed8);
        for (int index = 0; index < 256; ++index)
            image.setColor(index, qRgb(palette()[index].red, palette()[index].green, palette()[index].blue));
        const IndexedImage wanted = sampleImage(64, 64, 3);
        for (const TilePos pos : TileRect{{0, 0}, {63, 63}})
            image.setPixel(pos.x, pos.y, wanted.at(pos.x, pos.y));
        QBuffer bmp;
        QVERIFY(image.save(&bmp, "BMP"));
        const Asset wall =
            must(importAsset(AssetKind::Wall, {}, textFile("wall.bmp", bmp.data().toStdString()), {palette()}));
        QVERIFY(imageOfAsset(AssetKind::Wall, wall, 64) == wanted);
    }

    void magentaIsClearInASpriteAlone() {
        IndexedImage image = IndexedImage::filled(64, 64, 255);
        image.set(5, 6, 40);
        const NamedBlob file{"a.png", Blob(must(encodePng(image, palette())))};
        const auto sprite =
            imageOfAsset(AssetKind::Sprite, must(importAsset(AssetKind::Sprite, {}, file, {palette()})), 64);
        QCOMPARE(std::ranges::count(sprite->mask, 0), 64 * 64 - 1);
        QVERIFY(imageOfAsset(AssetKind::Wall, must(importAsset(AssetKind::Wall, {}, file, {palette()})), 64) == image);
    }

    void anUnfinishedWavIsReadAndACutOneRefused() {
        const Wave wave{7000, 1, std::vector<std::int16_t>(3500, 256)};
        const Bytes whole = must(encodeWav(wave, WavDepth::EightBits));
        for (const std::size_t length : {std::size_t{0}, std::size_t{0xFFFFFFFF}}) {
            Bytes unfinished = whole;
            poke(unfinished, 4, 36, 4);
            poke(unfinished, 40, length, 4);
            QVERIFY(must(decodeWav(unfinished, "a.wav")) == wave);
        }
        QCOMPARE(errorOf(decodeWav(ByteView(whole).first(1044), "a.wav")),
                 "a.wav: is cut short: it has 1000 of its 3500 bytes of sound");
        QCOMPARE(errorOf(importAsset(AssetKind::Sample, {}, {"a.wav", Blob(must(encodeWav({7000})))}, {})),
                 "a.wav: holds no sound");
    }

    void aVocHasAllItsBlocks() {
        const Bytes file = must(readFile("tests/fuzz/corpus/wav/blocks.voc"));
        QVERIFY(must(decodeWav(file, "a.voc")) == (Wave{8000, 1, {0, 127 * 256, 0, 0, -128 * 256}}));
        QVERIFY(errorOf(decodeWav(ByteView(file).first(31), "a.voc")).contains("cut short"));
    }

    void aBareImfMayStartWithARegister() {
        Bytes file = bytesFromHex("20010000");
        for (int note = 0; note < 100; ++note)
            appendBytes(file, bytesFromHex("a1410000 b1322300"));
        QCOMPARE(must(decodeImf({"a.wlf", Blob(file)})).events.size(), 201U);
        const Music counted{std::vector<MusicEvent>(72, {0xB1, 0x32, 35}), {1, 2}};
        QVERIFY(must(decodeImf({"a.wlf", Blob(must(encodeImf(counted)))})) == counted);
    }

    void audioFromOtherEditorsOpensWithANote() {
        const Scratch scratch;
        AudioFile audio = AudioFile::blank(10, 2);
        for (int effect = 0; effect < 10; ++effect) {
            audio.chunks[effect] = Blob(bytesFromHex("03000000 0100 2829"));
            audio.chunks[10 + effect] = Blob(bytesFromHex("03000000 0100 01010101010101010101010101010101 04 2829"));
            audio.chunks[20 + effect] = {};
        }
        audio.chunks[30] = Blob(bytesFromHex("0800 b1322300 b11223"));
        audio.chunks[31] = Blob(bytesFromHex("0e00 4d546864 00000006 0000 0001 0060"));
        const GameSet set = must(openGameSet(writeSetFiles({.audio = audio}, scratch.path())));
        QVERIFY(set.audio->effectCount == 10 && set.audio->speakerEffect(9) && set.audio->music(0) &&
                !set.audio->music(1));
        const auto notes = odditiesOf(set);
        QVERIFY(text(notes.at(0)).contains("lack their last byte") && text(notes.at(1)).startsWith("Track 1 is MIDI"));
    }

    void aSpareChunkMayLieBeforeTheTiles() {
        const Scratch scratch;
        GraphicsFile graphics = sampleGraphics();
        const auto tiles = std::ranges::find(graphics.chunks, ChunkKind::Tiles, &GraphicsChunk::kind);
        graphics.chunks.insert(tiles, GraphicsChunk::fromData({1, 2, 3}));
        QVERIFY(must(openGameSet(writeSetFiles({.graphics = graphics}, scratch.path()))).graphics->tiles() ==
                sampleGraphics().tiles());
    }

    void facesAreFoundWithoutWeapons() {
        GameSet set{.graphics = sampleGraphics()};
        auto& chunks = set.graphics->chunks;
        for (int face = 23; face >= 0; --face)
            chunks.insert(chunks.begin() + set.graphics->firstPictureChunk(),
                          must(GraphicsChunk::fromPicture(sampleImage(24, 32, face))));
        const GameArt art(Definitions::builtIn(Edition::Registered), &set);
        QVERIFY(art.picture(PictureRole::Face, 4) == sampleImage(24, 32, 4));
        QVERIFY(art.picture(PictureRole::FaceDead, 0) == sampleImage(24, 32, 21));
    }

    void aZipsFolderMayHaveAColonOrEndInDots() {
        const Scratch scratch;
        std::vector<NamedBlob> entries;
        for (const auto& [name, bytes] : contentsOf(writeSetFiles({sampleMaps()}, scratch / "set")))
            entries.push_back({"Part_ two___/" + name, bytes});
        QByteArray zip = QByteArray::fromStdString(std::string(asText(must(writeZip(entries)))));
        must(writeFile(scratch / "a.zip", asBytes(zip.replace("Part_ two___", "Part: two...").toStdString())));
        QVERIFY(must(openGameSet(scratch / "a.zip")).maps == sampleMaps());
    }

    void aMapHeadOfAnotherVersionIsNamedAsTheCause() {
        const Scratch scratch;
        MapSet other = sampleMaps(6);
        other.set(1, sampleMap("Smaller", 9, 20));
        must(writeFile(writeSetFiles({sampleMaps(6)}, scratch / "set") / "MAPHEAD.WL6",
                       must(readFile(writeSetFiles({other}, scratch / "other") / "MAPHEAD.WL6"))));
        QVERIFY2(errorOf(openGameSet(scratch / "set")).contains("another version of GAMEMAPS.WL6"),
                 qPrintable(errorOf(openGameSet(scratch / "set"))));
    }

    void readsFloEditsAndChaosEditsLevels() {
        const Scratch scratch;
        Bytes level(16393);
        poke(level, 9 + 2 * (64 * 3 + 1), 90, 2);
        must(writeFile(scratch / "a.LVL", level));
        QCOMPARE(must(imported(scratch / "a.LVL")).at(Plane::Walls, {3, 1}), 90);
        const Map map = must(imported("tests/fuzz/corpus/levels/chaosedit"));
        QVERIFY(map.name == "Hi" && map.width() == 2 && map.at(Plane::Objects, {1, 0}) == 0x0706);
    }

    void aFourthPlaneGoesThroughAWad() {
        Level level{sampleMap("Four", 1, 8, 4), 0};
        level.map.planes[3][{1, 1}] = 0x0203;
        QVERIFY(must(decodeMapWad({"", Blob(encodeMapWad({&level, 1}))})).front() == level);
    }

    void tiledsHiddenAndOffsetLayers() {
        const Scratch scratch;
        const auto walls = [&](const QString& parts) {
            writeText(
                scratch / "a.tmx",
                tmx(R"(<tileset firstgid="1"><properties><property name="plane" value="0"/></properties></tileset>)" +
                    parts));
            return imported(scratch / "a.tmx").map([](const Map& map) { return map.plane(Plane::Walls).cells(); });
        };
        const QString base = layer(R"(name="walls" visible="0")", "1,2,3,4");
        QCOMPARE(must(walls(base + R"(<group visible="0">)" + layer("", "8,8,8,8") + "</group>")), (Words{1, 2, 3, 4}));
        QCOMPARE(must(walls(base + R"(<group offsety="64">)" + layer(R"(offsetx="64")", "8,0,0,0") + "</group>")),
                 (Words{1, 2, 3, 8}));
        QVERIFY(errorOf(walls(layer(R"(offsetx="64")", "0,8,0,0"))).contains("outside the map"));
        QVERIFY(errorOf(walls(layer(R"(offsetx="5")", "8,0,0,0"))).contains("not a whole number of tiles"));
    }

    void aTilesetMayLieInASiblingFolderAndBeJsonButIsNeverGuessed() {
        const Scratch scratch;
        std::filesystem::create_directory(scratch / "maps");
        writeText(scratch / "maps/a.tmx",
                  tmx(R"(<tileset firstgid="1" source="../walls.tsj"/>)" + layer(R"(name="walls")", "1,2,1,1")));
        QVERIFY(errorOf(imported(scratch / "maps/a.tmx")).contains("walls.tsj\" cannot be read"));
        writeText(scratch / "walls.tsj",
                  R"({"tiles": [{"id": 1, "properties": [{"name": "code", "type": "int", "value": 90}]}]})");
        QCOMPARE(must(imported(scratch / "maps/a.tmx")).at(Plane::Walls, {1, 0}), 90);
    }

    void anExportWithAColonNamesItsPicturesAsPaths() {
        if (kIsWindows)
            WW_SKIP("No name has a colon on Windows");
        const Scratch scratch;
        mustRun({"export", pathText(writeSetFiles({sampleMaps()}, scratch / "set")), "--map", "0", "-o",
                 pathText(scratch / "a:b.tmx")});
        QVERIFY(readText(scratch / "a:b.tmx").contains("source=\"./a:b-walls.png\""));
    }

    void aPaletteIsNotedBesideTheDataAndImported() {
        const Scratch scratch;
        const QString folder = pathText(writeSetFiles({sampleMaps()}, scratch.path()));
        const QString greys = readText("tests/fuzz/corpus/palette/greys");
        for (const std::string& spelling : spellingsOf(greys))
            QCOMPARE(must(decodePaletteFile(textFile("a.pal", spelling)))[200].green, 200);
        QCOMPARE(errorOf(decodePaletteFile(textFile("a.pal", QString(greys).replace("\n7 7", "\n7 x").toStdString()))),
                 "a.pal, line 11, column 3: expected red, green and blue, from 0 to 255");
        writeText(scratch / "MOD.pal", greys);
        QVERIFY(runCli({"info", folder}).out.contains("MOD.pal is not used"));
        mustRun({"import", folder, pathText(scratch / "MOD.pal")});
        QVERIFY(isSameOnVga(must(Project::open(scratch.path())).definitions().palette[200], {200, 200, 200}));
        QVERIFY(!runCli({"info", folder}).out.contains("MOD.pal"));
    }

    void numbersAreDecimalDespiteLeadingZeros() {
        const Scratch scratch;
        mustRun({"put", pathText(writeSetFiles({sampleMaps()}, scratch.path())), "--map", "01", "--plane", "01", "--at",
                 "09,010", "--code", "0100"});
        QCOMPARE(must(openGameSet(scratch.path())).findMap(1)->at(Plane::Objects, {9, 10}), 100);
    }
};

WW_TEST(OrdinaryFilesTest)

}  // namespace ww::test

#include "ordinary_files_test.moc"
