#include "tests/support/open_set.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ww;
using namespace ww::test;

class SetCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void infoGivesValidJsonAndPlainTextWhateverTheName() {
        const Scratch scratch;
        GameSet set = sampleSet();
        set.maps->set(12, sampleMap("\"<b>\\ \x1b[2J é", 1, 32));
        const QString folder = pathText(writeSetFiles(set, scratch.path()));
        const ProgramRun run = runCli({"info", folder, "--json"});
        QCOMPARE(run.status, 0);
        const QJsonDocument json = QJsonDocument::fromJson(run.out.toUtf8());
        QCOMPARE(json["maps"][2].toObject(), (QJsonObject{{"slot", 12},
                                                          {"lump", "MAP13"},
                                                          {"format", "binary"},
                                                          {"name", "\"<b>\\ \x1b[2J é"},
                                                          {"width", 32},
                                                          {"height", 32},
                                                          {"planes", 3}}));
        QCOMPARE(json["pictures"].toInt(), 3);
        QCOMPARE(json["notes"].toArray().size(), 2);
        QVERIFY(runCli({"info", folder}).out.contains("  12  E2M3      32x32         3  \"<b>\\ ?[2J é\n"));
    }

    void infoCountsWhatTheBaseSupplies() {
        const Scratch scratch;
        const QString mod = pathText(writeSetFiles({sampleMaps()}, scratch / "mod"));
        const QString base = pathText(writeSetFiles(sampleSet(), scratch / "base"));
        QVERIFY(runCli({"info", mod, "--json"}).out.contains("\"pictures\":0"));
        QVERIFY(runCli({"info", mod, "--json", "--base", base}).out.contains("\"pictures\":3"));
    }

    void infoNotesMapsThatTheHeadLeavesOut() {
        const Scratch scratch;
        const Path folder = writeSetFiles(sampleSet(), scratch / "set");
        QVERIFY(!runCli({"info", pathText(folder)}).out.contains("follow the last map"));
        std::filesystem::resize_file(folder / "MAPHEAD.WL6", 6);
        QVERIFY(runCli({"info", pathText(folder)}).out.contains("bytes follow the last map that MAPHEAD lists."));
    }

    void putChangesOneCell() {
        const Scratch scratch;
        const QString folder = pathText(writeSetFiles(sampleSet(), scratch.path()));
        QCOMPARE(runCli({"put", folder, "--map", "e1m2", "--plane", "2", "--at", "63,0", "--code", "65535"}).status, 0);
        MapSet expected = sampleMaps();
        expected.find(1)->set(Plane::Flats, {63, 0}, 65535);
        QVERIFY(must(openGameSet(scratch.path())).maps == expected);
    }

    void putRefusesBadArguments_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty slot") << "--map 7 --plane 0 --at 1,1 --code 1" << "slot 7 is empty";
        QTest::newRow("no such level") << "--map E1M11 --plane 0 --at 1,1 --code 1" << "is not a map";
        QTest::newRow("plane") << "--map 0 --plane 3 --at 1,1 --code 1" << "there is no plane 3";
        QTest::newRow("outside") << "--map 0 --plane 0 --at 64,1 --code 1" << "lies outside the 64x64 map";
        QTest::newRow("half a tile") << "--map 0 --plane 0 --at 4 --code 1" << "is not a tile";
        QTest::newRow("code") << "--map 0 --plane 0 --at 1,1 --code 65536" << "is not a code";
    }
    void putRefusesBadArguments() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Scratch scratch;
        const FileContents before = contentsOf(writeSetFiles({sampleMaps()}, scratch.path()));
        const ProgramRun run = runCli(QStringList{"put", pathText(scratch.path())} + arguments.split(' '));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(differences(before, contentsOf(scratch.path())), "");
    }

    void copyOfTheSharewareIsIdenticalAndRecompressedIsSmaller() {
        WW_NEED_DATA();
        const Scratch scratch;
        const Path source = dataPath("data/shareware");
        QCOMPARE(runCli({"copy", pathText(source), pathText(scratch / "same")}).status, 0);
        QCOMPARE(differences(contentsOf(source), contentsOf(scratch / "same")), "");
        QCOMPARE(entriesOf(scratch / "same").size(), 8U);

        QCOMPARE(runCli({"copy", "--recompress", pathText(source), pathText(scratch / "small")}).status, 0);
        QVERIFY(std::filesystem::file_size(scratch / "small/GAMEMAPS.WL1") <= 26'400);
        QVERIFY(std::filesystem::file_size(scratch / "small/VGAGRAPH.WL1") <
                std::filesystem::file_size(source / "VGAGRAPH.WL1"));
        const GameSet before = must(openGameSet(source));
        const GameSet after = must(openGameSet(scratch / "small"));
        QVERIFY(after.maps->maps == before.maps->maps && after.graphics->chunks == before.graphics->chunks);
    }

    void aDamagedSetIsExplainedSalvagedAndLeftAlone() {
        WW_NEED_DATA();
        const Scratch scratch;
        const Path source = dataPath("data/wild/demonoid-damaged");
        const QString folder = pathText(scratch.copyOf(source));
        const ProgramRun info = runCli({"info", folder});
        QCOMPARE(info.status, 2);
        QVERIFY(info.err.contains("GAMEMAPS.WAD, offset 0xff: the file is damaged: it was converted as text"));
        QVERIFY(info.out.contains("Dark Angel"));

        QCOMPARE(
            runCli({"put", folder, "--salvage", "--map", "0", "--plane", "0", "--at", "1,1", "--code", "1"}).status, 2);
        QCOMPARE(runCli({"copy", folder, pathText(scratch / "out")}).status, 2);
        QVERIFY(!std::filesystem::exists(scratch / "out"));
        QCOMPARE(runCli({"copy", "--salvage", folder, pathText(scratch / "out")}).status, 0);
        QCOMPARE(must(openGameSet(scratch / "out")).usedSlots().size(), 10U);
        QCOMPARE(differences(contentsOf(source), contentsOf(scratch / "demonoid-damaged")), "");
    }
};

WW_TEST(SetCommandsTest)
#include "set_commands_test.moc"
