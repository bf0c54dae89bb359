#include "formats/maps/map_codec.h"
#include "formats/maps/plane_codec.h"
#include "tests/support/property.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

namespace {

Result<MapSet> readMaps(const MapFiles& files, ReadReport& report, bool carmack = true) {
    return readMapSet(named("MAPHEAD", files.head), named("GAMEMAPS", files.maps), carmack, report);
}

MapSet readIntactMaps(const MapFiles& files, bool carmack = true) {
    ReadReport report;
    MapSet set = must(readMaps(files, report, carmack));
    if (!report.damage.empty())
        throw std::runtime_error(report.damage.front().describe());
    return set;
}

std::size_t headerOffset(const MapFiles& files, int slot) {
    return numberAt(files.head, 2 + 4 * slot, 4);
}

/// Laid out by hand as ChaosEdit 1.21 does it: a banner, no third plane, stray bytes for marks and a short MAPHEAD.
MapFiles chaosEditFiles(const MapSet& set) {
    MapFiles files{.head = {0xCD, 0xAB}};
    appendBytes(files.maps, asBytes("CE1.21:" + std::string(60, '.')));
    for (const auto& map : set.maps) {
        const Bytes walls = must(encodePlane(map->planes[0].cells(), {}, CarmackParse::Ted5));
        const Bytes objects = must(encodePlane(map->planes[1].cells(), {}, CarmackParse::Ted5));
        const std::size_t start = files.maps.size();
        appendBytes(files.maps, walls);
        appendBytes(files.maps, objects);
        appendNumber(files.head, files.maps.size(), 4);
        for (const std::size_t offset : {start, start + walls.size(), start + walls.size()})
            appendNumber(files.maps, offset, 4);
        for (const std::size_t word : {walls.size(), objects.size(), objects.size(), std::size_t{64}, std::size_t{64}})
            appendNumber(files.maps, word, 2);
        appendBytes(files.maps, asBytes((map->name + std::string(16, '\0')).substr(0, 16) + "?I"));
    }
    appendBytes(files.maps, asBytes("MESX"));
    return files;
}

}  // namespace

class MapsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewSetFollowsTheRulesOfEveryEngine() {
        const MapFiles files = must(writeMapSet(sampleMaps()));
        QCOMPARE(files.head.size(), 402U);
        QCOMPARE(wordAt(files.head, 0), 0xABCD);
        QCOMPARE(headerOffset(files, 2), 0U);
        QVERIFY(asText(files.maps).starts_with("TED5v1.0"));
        const ByteView header = ByteView(files.maps).subspan(headerOffset(files, 0), 42);
        QVERIFY(asText(header).ends_with("!ID!"));
        const ByteView third = ByteView(files.maps).subspan(numberAt(header, 8, 4), wordAt(header, 16));
        QVERIFY(std::ranges::equal(third, bytesFromHex("0800 0020 cdab 0010 0000")));
    }

    void anyVariantRoundTrips() {
        WW_PROPERTY([] {
            MapSet set;
            MapVariant& variant = set.variant;
            variant.layout = static_cast<MapLayout>(*rc::gen::inRange(0, 3));
            variant.carmack = *rc::gen::arbitrary<bool>();
            variant.planeCount = variant.layout == MapLayout::Ted5 ? 3 : *rc::gen::inRange(2, 6);
            variant.nameBytes = variant.layout == MapLayout::WdcLengths ? 32 : 16;
            variant.runTag = *rc::gen::element<std::uint16_t>(0xABCD, 0xFEFE, 1);
            variant.emptySlot = *rc::gen::element(0U, 0xFFFFFFFFU);
            for (int count = *rc::gen::inRange(1, 4); count > 0; --count) {
                Map map = Map::blank("Map", *rc::gen::inRange(1, 9), *rc::gen::inRange(1, 9), variant.planeCount);
                for (auto& plane : map.planes)
                    plane.cells() =
                        *rc::gen::container<Words>(plane.cells().size(), rc::gen::element<Code>(0, 1, 0xABCD, 0xA7FF));
                set.set(*rc::gen::inRange(0, 100), map);
            }
            RC_ASSERT(readIntactMaps(must(writeMapSet(set)), variant.carmack) == set);
        });
    }

    void chaosEditsSharedPlaneReadsAsZerosAndIsSavedAsARealOne() {
        ReadReport report;
        const MapSet read = must(readMaps(chaosEditFiles(sampleMaps()), report));
        QVERIFY(read.maps == sampleMaps().maps);
        QVERIFY(report.damage.empty());
        QVERIFY(text(report.notes.at(0)).contains("shares the second's pointer in 2 maps"));

        const MapFiles saved = must(writeMapSet(read));
        QCOMPARE(saved.head.size(), 10U);
        QVERIFY(asText(saved.maps).starts_with("CE1.21:") && asText(saved.maps).ends_with("MESX"));
        const std::size_t header = headerOffset(saved, 0);
        QVERIFY(numberAt(saved.maps, header + 4, 4) != numberAt(saved.maps, header + 8, 4));
        QVERIFY(readIntactMaps(saved).maps == read.maps);
    }

    void recompressingDropsTheEditorsTraces() {
        const MapFiles saved = must(writeMapSet(readIntactMaps(chaosEditFiles(sampleMaps())), true));
        QVERIFY(readIntactMaps(saved) == sampleMaps());
    }

    void aShortHeadGrowsOnlyForANewMap() {
        MapFiles files = must(writeMapSet(sampleMaps()));
        files.head.resize(86);
        MapSet set = readIntactMaps(files);
        set.set(20, sampleMap("Last", 3));
        QCOMPARE(must(writeMapSet(set)).head.size(), 86U);
        set.set(21, sampleMap("Beyond", 4));
        QCOMPARE(must(writeMapSet(set)).head.size(), 402U);
    }

    void keepsTed5sTablesAndJunkAfterAName() {
        MapFiles files = must(writeMapSet(sampleMaps()));
        appendBytes(files.head, Bytes(144, 7));
        files.maps[headerOffset(files, 0) + 22 + 12] = 'x';
        const MapFiles saved = must(writeMapSet(readIntactMaps(files)));
        QCOMPARE(saved.head, files.head);
        QCOMPARE(saved.maps, files.maps);
    }

    void readsSlotsPastTheHundredth() {
        MapSet set = sampleMaps();
        set.variant.headSlots = 150;
        set.set(140, sampleMap("Far", 9));
        QVERIFY(readIntactMaps(must(writeMapSet(set))) == set);
    }

    void strayNumbersInSlotsThatNoGameReadsAreOnlyNoted() {
        MapFiles files = must(writeMapSet(sampleMaps()));
        poke(files.head, 2 + 4 * 80, 0x12345678, 4);
        QCOMPARE(readIntactMaps(files).usedSlots(), (std::vector{0, 1}));
    }

    void aPlaneOfLengthZeroIsEmpty() {
        MapFiles files = must(writeMapSet(sampleMaps(1)));
        poke(files.maps, headerOffset(files, 0) + 14, 0, 2);
        QVERIFY(readIntactMaps(files).find(0)->planes[1] == Grid<Code>(64, 64));
    }

    void thePlanesDecideWhenTheFileIsMisnamed() {
        QVERIFY(readIntactMaps(must(writeMapSet(sampleMaps())), false) == sampleMaps());
    }

    void thirtyTwoBitLengthsHoldALargeMap() {
        MapSet set{.variant = {.layout = MapLayout::WdcLengths}};
        set.set(0, sampleMap("Large", 1, 256));
        QVERIFY(readIntactMaps(must(writeMapSet(set))) == set);
    }

    void namesInACodePageBecomeUtf8AndGoBack() {
        MapFiles files = must(writeMapSet(sampleMaps(1)));
        std::ranges::copy(asBytes("Gr\xFC\xDF"
                                  "e aus K\xF6ln \x80"),
                          files.maps.begin() + headerOffset(files, 0) + 22);
        MapSet set = readIntactMaps(files);
        QCOMPARE(text(set.find(0)->name), "Grüße aus Köln €");
        set.stored.clear();
        QCOMPARE(must(writeMapSet(set)).maps, files.maps);
    }

    void refusesWhatTheVariantCannotHold() {
        QCOMPARE(errorOf(checkMapFits(sampleMap("Seventeen letters", 0), {})),
                 "the map has a name of 17 bytes, and this kind of file holds 16");
        QCOMPARE(errorOf(checkMapFits(Map::blank("", 256, 256), {})),
                 "the map (walls) has 65536 cells, and this kind of file holds 32767");
        Map noisy = Map::blank("", 128, 128);
        for (const TilePos pos : noisy.tiles())
            noisy.set(Plane::Objects, pos, pos.x % 2 == 0 ? 0xABCD : 1);
        QVERIFY(errorOf(checkMapFits(noisy, {})).startsWith("the map (objects) packs to 65538 bytes"));
        Map deep = Map::blank("", 64, 64, 4);
        QCOMPARE(errorOf(checkMapFits(deep, {})), "no error");
        deep.planes[3][{1, 1}] = 1;
        QCOMPARE(errorOf(checkMapFits(deep, {})), "the map uses plane 3, and this set has only 3 planes");
        QCOMPARE(errorOf(writeMapSet({})), "a set of maps must hold at least one");
    }

    void damageToOneMapLeavesTheOthers_data() {
        QTest::addColumn<int>("field");
        QTest::addColumn<int>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no width") << 18 << 0 << "the header of map 0 gives a size of 0x64";
        QTest::newRow("huge height") << 20 << 65535 << "the header of map 0 gives a size of 64x65535";
        QTest::newRow("smaller than its planes") << 18 << 32 << "the plane has 4096 cells, but its map has 2048";
        QTest::newRow("walls outside") << 2 << 1 << "puts its walls past the end of the file";
        QTest::newRow("walls cut short") << 12 << 40 << "words early";
    }
    void damageToOneMapLeavesTheOthers() {
        QFETCH(int, field);
        QFETCH(int, value);
        QFETCH(QString, cause);
        MapFiles files = must(writeMapSet(sampleMaps()));
        poke(files.maps, headerOffset(files, 0) + field, value, 2);
        ReadReport report;
        QCOMPARE(must(readMaps(files, report)).usedSlots(), std::vector{1});
        const Error& damage = report.damage.at(0);
        QVERIFY2(text(damage.cause).contains(cause), damage.cause.c_str());
        QVERIFY(damage.file.starts_with("GAMEMAPS") && damage.offset);
    }

    void aHeadWithNoMapsIsAnError() {
        ReadReport report;
        QCOMPARE(errorOf(readMaps({Bytes(402), Bytes(8)}, report)),
                 "MAPHEAD, offset 0x2: every slot is empty, so there are no maps");
        QCOMPARE(errorOf(readMaps({}, report)), "MAPHEAD, offset 0x0: the file ends before its first slot");
    }

    void salvagesAFileWhoseLineFeedsWereConverted() {
        MapSet set = sampleMaps();
        set.find(0)->set(Plane::Walls, {3, 3}, '\n');
        MapFiles files = must(writeMapSet(set));
        const QByteArray converted =
            QByteArray(asText(files.maps).data(), std::ssize(files.maps)).replace("\n", "\r\n");
        files.maps.assign(converted.begin(), converted.end());
        ReadReport report;
        QVERIFY(must(readMaps(files, report)).maps == set.maps);
        QVERIFY(text(report.damage.at(0).cause).contains("converted as text"));
    }

    void refusesMapsThatWouldExpandPastTheLimit() {
        MapSet set{.variant = {.layout = MapLayout::WdcLengths}};
        set.set(0, Map::blank("", 512, 512));
        MapFiles files = must(writeMapSet(set));
        for (int slot = 1; slot < 100; ++slot)
            poke(files.head, 6 + 4 * slot, numberAt(files.head, 6, 4), 4);
        ReadReport report;
        QVERIFY(errorOf(readMaps(files, report)).endsWith("the maps come to over the limit of 67108864 bytes"));
    }
};

WW_TEST(MapsTest)
#include "maps_test.moc"
