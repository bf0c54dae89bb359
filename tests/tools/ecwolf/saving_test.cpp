#include "formats/ecwolf/meaning.h"
#include "formats/ecwolf/uwmf.h"
#include "tests/support/ecwolf/lumps.h"
#include "tests/support/property.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/project/unsaved_work.h"

#include <fmt/ranges.h>

namespace ww::test {

class EcWolfSavingTest : public QObject {
    Q_OBJECT

    static QString changedIn(const Path& pk3) {
        return text(fmt::format("{}", fmt::join(differingNames(harbourLumps(), entriesIn(pk3)), " ")));
    }

    static std::vector<std::tuple<Meaning, Meaning, Code>> meaningsOf(const Project& project) {
        CodeLegend legend = *project.content().ecWolf->legend;
        const Map& map = *project.set().findMap(1);
        std::vector<std::tuple<Meaning, Meaning, Code>> cells;
        for (const TilePos tile : map.tiles())
            cells.emplace_back(legend.tiles.byCode[map.at(Plane::Walls, tile)],
                               legend.objects.byCode[map.at(Plane::Objects, tile)], map.at(kTagPlane, tile));
        return cells;
    }

private slots:
    void anEditChangesItsLumpAlone_data() {
        QTest::addColumn<int>("slot");
        QTest::addColumn<QString>("lump");
        QTest::newRow("binary") << 0 << "maps/quay.wad";
        QTest::newRow("UWMF") << 1 << "maps/cellar.wad";
    }

    void anEditChangesItsLumpAlone() {
        QFETCH(int, slot);
        QFETCH(QString, lump);
        const Scratch scratch;
        const Path pk3 = writeMod(harbourLumps(), scratch / "harbour.pk3");
        const Bytes original = must(readFile(pk3));
        Project project = must(Project::open(pk3));
        must(project.save());
        QCOMPARE(must(readFile(pk3)), original);
        project.set().findMap(slot)->set(Plane::Objects, {2, 1}, 52);
        must(project.save());
        QCOMPARE(changedIn(pk3), lump);
        QCOMPARE(must(Project::open(pk3)).set().findMap(slot)->at(Plane::Objects, {2, 1}), 52);
        QCOMPARE(project.backups().size(), 1U);
        must(project.restore(project.backups().front()));
        QCOMPARE(must(readFile(pk3)), original);
    }

    void aTextLevelKeepsItsText() {
        const Scratch scratch;
        const Path pk3 = writeMod(harbourLumps(), scratch / "harbour.pk3");
        Project project = must(Project::open(pk3));
        project.set().findMap(1)->set(Plane::Objects, {2, 2}, 49);
        must(project.save());
        const QString before = text(textOfLevel(harbourLumps().at("maps/cellar.wad")));
        QCOMPARE(text(textOfLevel(entriesIn(pk3).at("maps/cellar.wad"))),
                 before +
                     "thing\n{\n\ttype = \"Clip\";\n\tx = 2.5;\n\ty = 2.5;\n\tskill1 = true;\n\tskill2 = "
                     "true;\n\tskill3 = true;\n\tskill4 = true;\n}\n");
    }

    void anyEditsToATextLevelComeBack() {
        const Scratch scratch;
        const Project original = modOf(harbourLumps());
        const Map& cellar = *original.set().findMap(1);
        const std::vector<Code> walls{1, 21, 60, 70, 90, 108, 120, cellar.at(Plane::Walls, {4, 1})};
        const std::vector<Code> objects{
            0, 19, 52, 98, 300, 311, 180, cellar.at(Plane::Objects, {6, 2}), cellar.at(Plane::Objects, {2, 0})};
        int run = 0;
        const QString counterexample = counterexampleTo(
            [&] {
                Project project = original;
                Map& map = *project.set().findMap(1);
                for (int edits = *rc::gen::inRange(1, 20); edits > 0; --edits) {
                    const TilePos tile{*rc::gen::inRange(0, map.width()), *rc::gen::inRange(0, map.height())};
                    map.set(Plane::Walls, tile, *rc::gen::elementOf(walls));
                    map.set(Plane::Objects, tile, *rc::gen::elementOf(objects));
                    map.set(kTagPlane, tile, *rc::gen::inRange<Code>(0, 3));
                }
                const Project edited = project;
                const Path path = scratch / fmt::format("{}.pk3", ++run);
                must(project.saveAs(path));
                RC_ASSERT(meaningsOf(must(Project::open(path))) == meaningsOf(edited));
            },
            20);
        QVERIFY2(counterexample.isEmpty(), qPrintable(counterexample.simplified()));
    }

    void aTitleANewMapAndAPictureGoWhereTheyBelong() {
        const Scratch scratch;
        const Path pk3 = writeMod(harbourLumps(), scratch / "harbour.pk3");
        Project project = must(Project::open(pk3));
        project.set().findMap(0)->name = "The \"Old\" Quay";
        project.set().maps->set(2, sketch({"####", "#@.X", "####"}));
        const int kelp = project.definitions().tile(60).faces->at(1);
        must(project.set().swap->setWall(kelp, IndexedImage::filled(64, 64, 7)));
        must(project.save());
        QCOMPARE(changedIn(pk3), "MapInfo.txt maps/map03.wad textures/kelp.png");
        const Project reopened = must(Project::open(pk3));
        QCOMPARE(text(reopened.set().findMap(0)->name), "The \"Old\" Quay");
        QCOMPARE(reopened.set().swap->wall(kelp)->at(3, 3), 7);
        QVERIFY(asText(entriesIn(pk3).at("MapInfo.txt").view()).starts_with("// Two levels."));
    }

    void aWadKeepsItsOtherLumps() {
        const Scratch scratch;
        FileContents lumps = harbourLumps();
        lumps.erase("notes/todo.md");
        lumps["harbour"] = lumps.extract("xlat/harbour.txt").mapped();
        lumps["MapInfo.txt"] = textLump("gameinfo { translator = \"HARBOUR\" }");
        const Path wad = writeMod(lumps, scratch / "harbour.wad");
        const FileContents before = entriesIn(wad);
        Project project = must(Project::open(wad));
        QVERIFY(project.definitions().object(310).sprite >= 0);
        project.set().findMap(0)->set(Plane::Walls, {0, 0}, 2);
        must(project.save());
        QCOMPARE(differingNames(before, entriesIn(wad)), std::vector<std::string>{"maps/CELLAR.wad"});
    }

    void refusesWhatABinaryLevelCannotHoldUntilItIsConverted() {
        const Scratch scratch;
        const Path pk3 = writeMod(harbourLumps(), scratch / "harbour.pk3");
        Project project = must(Project::open(pk3));
        project.set().findMap(0)->set(Plane::Objects, {2, 1}, project.set().findMap(1)->at(Plane::Objects, {6, 2}));
        QVERIFY(errorOf(project.save())
                    .startsWith("QUAY: is a binary level, whose translator has no code for what is at 2,1"));
        QCOMPARE(changedIn(pk3), "");
        must(writeUnsavedWork(project, scratch / "recovery"));
        Project recovered = must(Project::open(pk3));
        const UnsavedWork work = must(readUnsavedWork(scratch / "recovery"));
        must(recovered.merge(*work.saved, work.edited, {MergeSide::Theirs, true}));
        must(project.convertToUwmf(0));
        for (Project* each : {&project, &recovered})
            QVERIFY(each->isUwmf(0) &&
                    each->definitions().object(each->set().findMap(0)->at(Plane::Objects, {2, 1})).offset != TilePos{});
        must(project.save());
        QVERIFY(must(Project::open(pk3)).isUwmf(0));
    }

    void takesInAChangedScriptAndKeepsUnsavedEdits() {
        const Scratch scratch;
        const Path folder = writeMod(harbourLumps(), scratch / "harbour");
        Project project = must(Project::open(folder));
        project.set().findMap(1)->set(Plane::Walls, {0, 0}, 60);
        const QString translator = text(asText(harbourLumps().at("xlat/harbour.txt").view())).replace("BRICK2", "SKY2");
        must(writeFile(folder / "xlat/harbour.txt", asBytes(translator.toStdString())));
        QCOMPARE(must(project.takeChangesOnDisk(MergeSide::Ours)).conflictCount(), 0U);
        // The binary level follows its code, and the text level keeps the pictures that it was given.
        const auto nameAt = [&](int slot, TilePos tile) {
            return text(project.definitions().tile(project.set().findMap(slot)->at(Plane::Walls, tile)).name);
        };
        QCOMPARE(nameAt(0, {2, 0}), "KELP / WOOD2 / SKY2");
        QCOMPARE(nameAt(1, {0, 0}), "KELP / WOOD2 / BRICK2");
    }

    void aRealTextLevelComesBackTheSame() {
        WW_NEED_DATA();
        const Bytes bytes = must(readFile(dataPath("data/ecwolf/tiledriver-TEXTMAP.txt")));
        const UwmfLevel level = must(parseUwmf(asText(bytes), "TEXTMAP"));
        QCOMPARE(level.things.size(), 335U);
        QCOMPARE(level.triggers.size(), 61U);
        QVERIFY(must(editedUwmf(asText(bytes), level, "TEXTMAP")) == asText(bytes));
        QVERIFY(must(parseUwmf(must(editedUwmf("", level, "TEXTMAP")), "TEXTMAP")) == level);
    }
};

WW_TEST(EcWolfSavingTest)

}  // namespace ww::test

#include "saving_test.moc"
