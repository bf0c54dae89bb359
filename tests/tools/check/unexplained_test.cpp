#include "tests/support/open_set.h"
#include "tests/support/sets/sample_set.h"
#include "tests/tools/check/checking.h"
#include "tools/edit/floor_codes.h"
#include "tools/edit/whole_map.h"

namespace ww::test {

class UnexplainedTest : public QObject {
    Q_OBJECT

    static const Definitions& game() { return Definitions::builtIn(Edition::Registered); }

    /// One room, with object 73 and wall code 170 on its floor, and a lamp inside a wall.
    static Map oddMap() {
        Map map = newMap(game(), "Odd", 64, 64, 3);
        map.set(Plane::Objects, {31, 31}, 73);
        map.set(Plane::Walls, {33, 33}, 170);
        map.set(Plane::Objects, {2, 2}, 26);
        return map;
    }

    static Map afterFixing(const GameSet& set, const std::string& extension, const QStringList& options = {}) {
        const Scratch scratch;
        const ProgramRun run =
            runCli(QStringList{"check", pathText(writeSetFiles(set, scratch.path(), extension)), "--fix"} + options);
        if (run.status != 0 && run.status != 1)
            throw std::runtime_error(run.err.toStdString());
        return *must(openGameSet(scratch.path())).findMap(0);
    }

private slots:
    void fixingLeavesWhatNothingExplains() {
        Map wanted = oddMap();
        wanted.set(Plane::Objects, {2, 2}, 0);
        QVERIFY(afterFixing({MapSet{{oddMap()}}}, "WL6") == wanted);
        QVERIFY(complaintsAbout(oddMap()).contains("object-code-crash 31,31"));
    }

    void aSetThatTheStockGameCannotLoadLosesNoObject() {
        const GameSet set{MapSet{{oddMap()}}};
        QVERIFY(afterFixing(set, "ABC") == oddMap());
        QVERIFY(afterFixing(set, "ABC", {"--target", "dos"}) == oddMap());
        QVERIFY(afterFixing({MapSet{{oddMap(), newMap(game(), "Large", 128, 128, 3)}}}, "WL6") == oddMap());

        GameSet planes = set;
        planes.maps->variant = {.layout = MapLayout::WdcPlanes, .signature = Blob(asBytes("TED6v1.0"))};
        QVERIFY(afterFixing(planes, "WL6") == oddMap());
        QCOMPARE(text(must(findTarget(Project::untitled(planes))).id), "mod");
    }

    void anotherGameIsNamedAndNeitherJudgedNorFixed() {
        const Scratch scratch;
        const QString folder = pathText(writeSetFiles({MapSet{{oddMap()}}}, scratch.path(), "BS6"));
        const FileContents before = contentsOf(scratch.path());
        QVERIFY(runCli({"info", folder}).out.contains(": Blake Stone: Aliens of Gold\n"));
        for (const QStringList& command : {QStringList{"check", folder, "--fix"}, {"solve", folder, "--map", "0"}}) {
            const ProgramRun run = runCli(command);
            QVERIFY(run.status == 2 && run.out.isEmpty() && run.err.contains("Blake Stone"));
        }
        QCOMPARE(differences(before, contentsOf(scratch.path())), "");

        Project project = must(Project::open(scratch.path()));
        Map map = oddMap();
        QCOMPARE(complaintsOf(checkerFor(project, "dos").check(map, 0)), QStringList());
        QVERIFY(checkerFor(project, "dos").fix(map, 0).empty());
        must(project.setEdition(Edition::Registered));
        QVERIFY(!complaintsOf(checkerFor(project, "dos").check(map, 0)).isEmpty());
    }

    void assigningFloorCodesLeavesAModsOwn() {
        Map map = oddMap();
        map.set(Plane::Walls, {32, 31}, 0);
        for (const SharedCodes shared : {SharedCodes::Keep, SharedCodes::Separate}) {
            Map assigned = map;
            assignFloorCodes(game(), map, shared).edit.applyTo(assigned);
            QVERIFY(assigned == oddMap());
        }
    }

    void realModsKeepTheirOwnCodes() {
        WW_NEED_DATA();
        for (const char* name : {"gunfight", "scoot-hard", "scoot-hard-2013"}) {
            const Project project = must(Project::open(dataPath("data/wild") / name));
            const Checker checker = checkerFor(project, "dos");
            for (const int slot : project.set().usedSlots()) {
                Map map = *project.set().findMap(slot);
                checker.fix(map, slot);
                assignFloorCodes(game(), map).edit.applyTo(map);
                for (const CellChange& cell : Edit::between(*project.set().findMap(slot), map).changes())
                    QVERIFY2(cell.plane == Plane::Walls ? cell.before <= 143 : cell.before < 73, name);
            }
        }
    }

    void idsOwnArtAndSoundHaveNoFaults() {
        WW_NEED_DATA();
        for (const char* name : {"data/shareware", "data/wild/shareware-1.0", "data/wild/spear-demo"})
            QVERIFY2(checkerFor(must(Project::open(dataPath(name))), "dos").assetFindings().empty(), name);
    }

    void assetsThatBreakTheTargetAreErrors() {
        const auto rulesFor = [](const GameSet& set, std::string_view target) {
            QStringList rules;
            const Checker checker = checkerFor(Project::untitled(set), target);
            for (const Finding& finding : checker.assetFindings())
                rules << text(finding.rule);
            return rules.join(' ');
        };
        GameSet set{.swap = SwapFile{.spritePages = {Blob(Bytes(4096))}}, .audio = AudioFile::blank(1, 1)};
        set.swap->setSound(0, Bytes(65535));
        QCOMPARE(rulesFor(set, "dos"), "");
        set.swap->spritePages[0] = Blob(Bytes(4097));
        set.swap->setSound(0, Bytes(65536));
        set.audio->setAdLibEffect(0, {.steps = {1}});
        QCOMPARE(rulesFor(set, "dos"), "sprite-too-large asset-too-large adlib-instrument");
        QCOMPARE(rulesFor(set, "wolf4sdl"), "");
        QCOMPARE(rulesFor({.swap = sampleSwap(128)}, "wolf4sdl"), "art-size");
        QCOMPARE(rulesFor({.swap = sampleSwap(128)}, "ecwolf"), "");
    }

    void aHeadCutAnywhereIsDamageAndIsNeverSavedOver() {
        WW_NEED_DATA();
        const Scratch scratch;
        const Path folder = scratch.copyOf(dataPath("data/shareware"));
        for (const char* name : {"AUDIOHED.WL1", "VGAHEAD.WL1"}) {
            const Bytes whole = must(readFile(folder / name));
            for (std::size_t size = whole.size() - 1; size > 0;
                 size -= std::min<std::size_t>(size, size + 13 > whole.size() ? 1 : 13)) {
                must(writeFile(folder / name, ByteView(whole).first(size)));
                Project project = must(Project::open(folder, {.salvage = true}));
                QVERIFY2(project.isDamaged() && !project.save(),
                         qPrintable(QString("%1 of %2 bytes").arg(name).arg(size)));
            }
            must(writeFile(folder / name, whole));
        }
    }

    void whatACutShortAudioHeadLeavesOutIsSalvaged() {
        const Scratch scratch;
        const Path folder = writeSetFiles(sampleSet(), scratch / "set");
        std::filesystem::resize_file(folder / "AUDIOHED.WL6", 20);
        QVERIFY(runCli({"info", pathText(folder)}).err.contains("AUDIOHED.WL6, offset 0x14: the file is cut short"));
        QCOMPARE(runCli({"copy", "--salvage", pathText(folder), pathText(scratch / "out")}).status, 0);
        QVERIFY(must(readFile(scratch / "out/AUDIOT.WL6")) == must(readFile(folder / "AUDIOT.WL6")));
    }
};

WW_TEST(UnexplainedTest)

}  // namespace ww::test

#include "unexplained_test.moc"
