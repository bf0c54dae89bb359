#include "formats/base/byte_io.h"
#include "formats/exchange/floor_file.h"
#include "formats/exchange/map_wad.h"
#include "formats/exchange/wdc_map.h"
#include "formats/storage/zip.h"
#include "tests/support/open_set.h"
#include "tests/tools/exchange/helpers.h"

namespace ww::test {

class LevelsTest : public QObject {
    Q_OBJECT

    static Level tiny() {
        Map map = Map::blank("A", 2, 1);
        map.planes[0].cells() = {1, 0x0102};
        map.planes[1].cells() = {19, 0};
        return {map, 10};
    }
    static QByteArray tinyBody() { return "41" + QByteArray(30, '0') + "0200 0100 0100 0201 1300 0000 0000 0000"; }
    static QByteArray tinyWdc() { return "574443332e31 01000000 0300 1000" + tinyBody(); }
    static Result<std::vector<Level>> wdc(const QByteArray& hex) {
        return decodeWdcMaps(named("a.map", bytesFromHex(hex)));
    }

private slots:
    void writesTheDocumentedBytes() {
        const std::vector levels{tiny()};
        QCOMPARE(encodeWdcMaps(levels, 3), bytesFromHex(tinyWdc()));
        QCOMPARE(encodeMapWad(levels),
                 bytesFromHex("50574144 02000000 3a000000" + tinyWdc() +
                              "0c000000 00000000 4d41503131000000 0c000000 2e000000 504c414e45530000"));
        const auto archive = must(ZipArchive::fromBytes(named("", must(encodeMapPk3(levels)))));
        QCOMPARE(must(archive.read("maps/MAP11.wad")), encodeMapWad(levels));

        Map map = Map::blank("", 64, 64);
        map.set(Plane::Objects, {3, 1}, 19);
        QCOMPARE(wordAt(must(encodeFloorFile(map)), 8192 + 2 * (64 * 3 + 1)), 19);
    }

    void readsOlderWdcFilesAndUnnamedLevels() {
        QVERIFY(must(wdc("574443332e30 01000000 0300" + tinyBody())).at(0).map == tiny().map);
        QVERIFY(must(wdc("574443322e31 01000000" + tinyBody())).at(0).map == tiny().map);
        QVERIFY(!must(wdc("574443332e31 01000000 0200 0200 ffff 0100 0100 0100 0000")).at(0).isNamed);
    }

    void aWadIgnoresItsCountAndAPk3ItsMarkers() {
        Bytes wad = encodeMapWad(std::vector{tiny()});
        poke(wad, 12 + 6, 0xDEAD, 4);
        QVERIFY(must(decodeMapWad(named("", wad))) == std::vector{tiny()});
        const Bytes pk3 = must(writeZip({named("Maps/map03.WAD", wad), named("other/MAP04.wad", wad)}));
        QVERIFY(must(decodeMapPk3(named("", pk3))) == std::vector<Level>({{tiny().map, 2}}));
        std::ranges::copy(asBytes("TEXTMAP"), wad.end() - 8);
        QVERIFY(errorOf(decodeMapWad(named("", wad))).contains("MAP11 is a text level"));
    }

    void refusesWhatIsCutShortOrTooLarge() {
        QCOMPARE(errorOf(wdc(tinyWdc().chopped(4))),
                 "a.map, offset 0x22: the file ends inside the planes of a 2x1 map");
        QVERIFY(errorOf(wdc("574443332e31 ffffffff 0300 0000 ffff ffff")).endsWith("a side must be 1 to 512"));

        // Many lumps can share the bytes of one large map.
        Bytes wad = encodeMapWad(std::vector<Level>{{Map::blank("", 512, 512)}});
        const Bytes entries(wad.end() - 32, wad.end());
        for (int copy = 0; copy < 99; ++copy)
            appendBytes(wad, entries);
        poke(wad, 4, 200, 4);
        QVERIFY(errorOf(decodeMapWad(named("", wad))).contains("more than the limit of 67108864 bytes"));
    }

    void exportsAndImportsOneMap_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.map", "a.WAD", "a.pk3", "a.tmx", "a.txt", "FLOOR.OUT"})
            QTest::newRow(name) << name;
    }
    void exportsAndImportsOneMap() {
        QFETCH(QString, name);
        const Scratch scratch;
        GameSet set = sampleSet();
        set.findMap(1)->name = "<a> & \"é\"";
        set.findMap(1)->set(Plane::Objects, {5, 6}, 65535);
        const QString folder = pathText(writeSetFiles(set, scratch / "set"));
        const QString file = pathText(scratch / name.toStdString());
        mustRun({"export", folder, "--map", "E1M2", "-o", file});
        QCOMPARE(mustRun({"import", folder, file, "--map", "0"}), "Replaced map 0 (E1M1).\n");

        Map wanted = *set.findMap(1);
        if (name == "FLOOR.OUT") {
            wanted.name = set.findMap(0)->name;
            wanted.planes[2] = set.findMap(0)->planes[2];
        }
        set.maps->set(0, wanted);
        QVERIFY(must(openGameSet(scratch / "set")).maps == set.maps);
    }

    void levelsGoToTheirOwnSlotsOrFreeOnes() {
        const Scratch scratch;
        const QString folder = pathText(writeSetFiles(sampleSet(), scratch / "set"));
        for (const char* name : {"all.wad", "all.map"})
            mustRun({"export", folder, "-o", pathText(scratch / name)});
        QCOMPARE(mustRun({"import", folder, pathText(scratch / "all.wad")}),
                 "Replaced map 0 (E1M1).\nReplaced map 1 (E1M2).\n");
        QCOMPARE(mustRun({"import", folder, pathText(scratch / "all.map")}),
                 "Added map 2 (E1M3).\nAdded map 3 (E1M4).\n");
        QVERIFY(runCli({"export", folder, "-o", pathText(scratch / "all.tmx")}).err.contains("holds one map"));
    }

    void refusesAMapThatTheSetCannotHold() {
        const Scratch scratch;
        const FileContents before = contentsOf(writeSetFiles(sampleSet(), scratch / "set"));
        Map map = Map::blank("", 64, 64, 4);
        map.planes[3][{0, 0}] = 1;
        must(writeFile(scratch / "four.map", encodeWdcMaps(std::vector<Level>{tiny(), {map}}, 4)));
        const ProgramRun run = runCli({"import", pathText(scratch / "set"), pathText(scratch / "four.map")});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("uses plane 3"), qPrintable(run.err));
        QCOMPARE(differences(contentsOf(scratch / "set"), before), "");
    }

    void aRealWdcFileComesBackByteForByte() {
        WW_NEED_DATA();
        const Bytes bytes = must(readFile(dataPath("data/wild/wdc-export/EditorThings.map")));
        const auto levels = must(decodeWdcMaps(named("", bytes)));
        QCOMPARE(text(levels.at(0).map.name), "Wolf3D TC Test");
        QCOMPARE(encodeWdcMaps(levels, 3), bytes);
    }
};

WW_TEST(LevelsTest)

}  // namespace ww::test

#include "levels_test.moc"
