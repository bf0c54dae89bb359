#include "formats/exchange/code_lists.h"
#include "formats/base/encoding.h"
#include "tests/tools/exchange/helpers.h"
#include "tools/definitions/listed_codes.h"
#include "tools/transfer/transfer.h"

namespace ww::test {

class CodeListsTest : public QObject {
    Q_OBJECT

    static QString wmc() {
        return QString(
                   "[Walls]\n1=W,0,@,  Höhle, nass\n79=E,157,@,Lever\n106=F,-1,@,Deaf\n108=F,-2,@,Floor 1\n"
                   "144=F,-2,@,Floor 37\n150=L3,20,@,Door (Red Key - N/S)\n160=,-1,@,Comment\n\n[Objects]\n"
                   "19=P2,-1,@,Start N\n24=O,3,@,Shadow\n49=O,28,@,Bullets\n76=K3,427,@,Red key\n272=S,496,@,Window\n"
                   "300=3M2,-2,@,Officer 3/M/N\n380=D,-1,@,Pushwall 1 North\n420=D,-1,@,Secret Door\n\n"
                   "[Music Chunk Names]\n2=MARCH\n[SymbolOrder]\nPlane0=1,2\n")
            .replace("@", "0," + QString(47, '8'));
    }
    static QString mapEdit() {
        return "0000 0000 Nothing\n0034 200¥ Kreuz für dich\n0047 600  Column\n012c 400* Dog 3/M/W\n";
    }

    static NamedBlob savedIn(Encoding encoding, const QString& content) {
        return textFile("", encoded(content.toStdString(), encoding).value());
    }

    static Definitions applied(const CodeLists& lists) {
        Definitions definitions = Definitions::builtIn(Edition::Registered);
        applyCodeLists(definitions, lists);
        return definitions;
    }

private slots:
    void aWmcGivesNamesCategoriesAndBehaviour() {
        const Definitions codes = applied(must(parseWmc(savedIn(kWindowsText, wmc()))));
        QCOMPARE(text(codes.tile(1).name), "Höhle, nass");
        QVERIFY(codes.tile(79).isSwitch && codes.tile(79).page == 156);
        QCOMPARE(codes.tile(106).kind, TileKind::Ambush);
        QCOMPARE(codes.tile(144).area, 37);
        QCOMPARE(text(codes.describeTile(150)), "Door (Red Key), north-south");
        QCOMPARE(codes.tile(150).keys, codes.of(codes.object(76).pickup).keys);
        QCOMPARE(text(codes.describeObject(19)), "Start, facing north");
        QVERIFY(!codes.object(24).blocking && codes.object(272).blocking);
        QCOMPARE(codes.object(49).pickup, Pickup::Clip);
        QCOMPARE(text(codes.describeObject(300)), "Officer (patrolling), facing north, skill 2 and up");
        QVERIFY(codes.object(300).actor == ActorKind::Officer && codes.object(300).category == "Enemies");
        QVERIFY(codes.object(380).kind == ObjectKind::None && codes.object(420).kind == ObjectKind::Pushwall);
        QCOMPARE(text(codes.musicNames.at(2)), "MARCH");
    }

    void mapEditGivesNames() {
        const Definitions codes = applied(must(parseMapEditCodes(savedIn(kDosText, mapEdit()), Plane::Objects)));
        QVERIFY(codes.object(0x34).name == "Kreuz für dich" && codes.object(0x34).pickup == Pickup::Cross);
        QVERIFY(codes.object(0x47).name == "Column" && codes.object(0x47).kind != ObjectKind::Crash);
        QVERIFY(codes.object(300).actor == ActorKind::Dog && codes.object(300).facing == Direction::West);
    }

    void readsTheSameHoweverItWasSaved() {
        const CodeLists lists = must(parseWmc(savedIn(kWindowsText, wmc())));
        for (const std::string& spelling : spellingsOf(wmc(), kWindowsText))
            QVERIFY(must(parseWmc(textFile("", spelling))) == lists);
        const QString loose = wmc()
                                  .replace("[Walls]", "[ WALLS ]")
                                  .replace("=W,0,", " = w , 0 , ")
                                  .replace("3M2", "3m2")
                                  .replace("272=", "272=\"")
                                  .replace("Window", "Window\"");
        QVERIFY(must(parseWmc(savedIn(kWindowsText, loose))) == lists);

        const CodeLists objects = must(parseMapEditCodes(savedIn(kDosText, mapEdit()), Plane::Objects));
        for (const std::string& spelling : spellingsOf(mapEdit().replace("012c", "012C "), kDosText))
            QVERIFY(must(parseMapEditCodes(textFile("", spelling), Plane::Objects)) == objects);
    }

    void mapEditNamesAreInTheDosCodePage_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        QTest::newRow("DOS") << QByteArray(
                                    "Gro\xE1"
                                    "e T\x81r")
                             << "Große Tür";
        QTest::newRow("pound") << QByteArray("\x9C note") << "£ note";
        QTest::newRow("end of file") << QByteArray("Key\x1A") << "Key";
    }

    void mapEditNamesAreInTheDosCodePage() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, name);
        const auto lists = parseMapEditCodes(textFile("", "0001 1000 " + bytes.toStdString()), Plane::Walls);
        QCOMPARE(text(must(lists).tiles.at(1).name), name);
    }

    void placesAMistake() {
        QCOMPARE(errorOf(parseWmc(textFile("a.wmc", "[Walls]\n\n1=W,x,0,Stone"))),
                 "a.wmc, line 3, column 5: \"x\" is not the number of a picture");
        QVERIFY(errorOf(parseWmc(textFile("a.wmc", "a letter"))).contains("is not a WDC definitions file"));
        QCOMPARE(errorOf(parseMapEditCodes(textFile("OBJDATA.DEF", "0001 1000 A\nzz"), Plane::Objects)),
                 "OBJDATA.DEF, line 2, column 1: expected a code of four hex digits, not \"zz\"");
    }

    void importAddsToTheModsOwnDefinitions() {
        const Scratch scratch;
        const Path folder = writeSetFiles(sampleSet(), scratch / "set");
        writeText(
            folder / kDefinitionsFileName,
            R"({"version": 1, "limits": {"doors": 99}, "objects": [{"code": 900, "name": "Mine"}, {"code": 272, "name": "Old"}]})");
        must(writeFile(scratch / "mod.WMC", savedIn(kWindowsText, wmc()).bytes.view()));
        QCOMPARE(mustRun({"import", pathText(folder), pathText(scratch / "mod.WMC")}),
                 "Defined 7 wall codes and 8 object codes.\n");
        const Project project = must(Project::open(folder));
        QVERIFY(project.definitions().limits.doors == 99 && project.definitions().object(900).name == "Mine");
        QCOMPARE(text(project.definitions().object(272).name), "Window");
        mustRun({"import", pathText(folder), pathText(scratch / "mod.WMC")});
        QCOMPARE(readText(folder / kDefinitionsFileName), text(project.definitionsJson()));
    }

    void aWmcBesideTheModAppliesAndFollowsIt() {
        const Scratch scratch;
        const Path folder = writeSetFiles(sampleSet(), scratch / "set");
        must(writeFile(folder / "Mod.wmc", savedIn(kWindowsText, wmc()).bytes.view()));
        Project project = must(Project::open(folder));
        must(project.saveAs(scratch / "copy"));
        QVERIFY(project.changedOnDisk().empty());
        QCOMPARE(text(must(Project::open(scratch / "copy")).definitions().object(272).name), "Window");

        must(writeFile(folder / "Other.wmc", savedIn(kWindowsText, wmc()).bytes.view()));
        QVERIFY(!must(Project::open(folder)).definitions().object(272).isDefined());
        writeText(folder / "wl6.wmc", "[Walls]\nbroken");
        QVERIFY(must(Project::open(folder))
                    .set()
                    .report.notes.back()
                    .starts_with("The WDC definitions are not used: wl6.wmc, line 2"));
    }

    void aNamedCodeOfUnknownEffectMayBeTheExit() {
        const Scratch scratch;
        Map map = Map::blank("", 64, 64);
        std::ranges::fill(map.planes[0].cells(), 1);
        map.set(Plane::Walls, {1, 1}, 108);
        map.set(Plane::Walls, {2, 1}, 108);
        map.set(Plane::Objects, {1, 1}, 19);
        map.set(Plane::Objects, {2, 1}, 380);
        GameSet set;
        set.maps.emplace().set(0, map);
        writeText(writeSetFiles(set, scratch / "set") / "Mod.wmc", wmc());
        const QString findings = runCli({"check", pathText(scratch / "set"), "--target", "mod", "--json"}).out;
        QVERIFY2(findings.contains(R"("exit":"undecided")") && !findings.contains("exit-missing"),
                 qPrintable(findings));
    }

    void ourJsonReadsTheSameHoweverItWasSaved() {
        const QString json = "// Mine\n{\"version\": 1,\n\"objects\": [{\"code\": 900, \"name\": \"Bär\"}]}\n";
        for (const std::string& spelling : spellingsOf(json)) {
            Definitions definitions = Definitions::builtIn(Edition::Registered);
            must(definitions.applyJson(spelling, ""));
            QCOMPARE(text(definitions.object(900).name), "Bär");
        }
    }

    void realFilesMeanTheSameOnceImported() {
        WW_NEED_DATA();
        for (const char* name : {"end-of-destiny/EOD.wmc", "wdc-export/ZDoom TC.wmc", "mapedit-defs/OBJDATA.WL6"}) {
            const Path path = dataPath("data/wild") / name;
            const NamedBlob file = named(name, must(readFile(path)));
            Project project = Project::untitled({});
            must(importDefinitions(project, path));
            QVERIFY2(project.definitions() ==
                         applied(must(path.extension() == ".wmc" ? parseWmc(file)
                                                                 : parseMapEditCodes(file, Plane::Objects))),
                     name);
        }
    }
};

WW_TEST(CodeListsTest)

}  // namespace ww::test

#include "code_lists_test.moc"
