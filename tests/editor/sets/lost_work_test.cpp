#include "editor/files/recovery.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/editor/support/sample_level.h"
#include "tests/tools/exchange/helpers.h"
#include "tools/assets/links.h"

#include <QDialog>
#include <QDir>
#include <QToolButton>

namespace ww::test {

/// Ways in which saving, undoing and recovering could lose what the user or another program made.
class LostWorkTest : public QObject {
    Q_OBJECT

    static constexpr TilePos kTile{3, 3};
    static constexpr const char* kGem = R"({"version": 1, /* mine */ "objects": [{"code": 300, "name": "Gem"}]})";
    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<EditorDriver> m_editor;

    [[nodiscard]] Path path(std::string_view name) const { return *m_scratch / name; }
    [[nodiscard]] Project stored(std::string_view name = "mod") const { return must(Project::open(path(name))); }
    [[nodiscard]] int storedWall(int slot, std::string_view name = "mod") const {
        return stored(name).set().findMap(slot)->at(Plane::Walls, kTile);
    }
    [[nodiscard]] const Project& project() const { return m_editor->document().project(); }

    void open(std::string_view name = "mod") {
        m_editor.reset();
        m_editor = std::make_unique<EditorDriver>(stored(name));
        QCoreApplication::processEvents();
    }
    void paint(Code code) { m_editor->document().apply(setTile(m_editor->map(), Plane::Walls, kTile, code), "Paint"); }
    void edit(const std::function<void(Project&)>& change) {
        must(m_editor->document().changeProject("Edit", [&](Project& changed) {
            change(changed);
            return Result<>();
        }));
    }
    void fromOutside(const std::function<void(Project&)>& change) {
        Project other = stored();
        change(other);
        must(other.save());
    }
    void saveAs(std::string_view name, bool replaces = false) {
        m_editor->prompts().willChoose(path(name));
        if (replaces)
            m_editor->prompts().willAnswer("Replace");
        m_editor->press("Ctrl+Shift+S");
    }
    static SwapFile otherSwap() {
        SwapFile swap = sampleSwap();
        must(swap.setWall(2, sampleImage(64, 64, 99)));
        return swap;
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        writeSetFiles(sampleSet(), path("base"));
        writeSetFiles({sampleMaps(3)}, path("mod"));
        writeText(path("mod/wolfwright.json"), R"({"base": "../base"})");
        open();
    }
    void cleanup() { m_editor.reset(); }

    void sourcesAreOpenedRecoveredAndSavedInPlace() {
        mustRun({"unpack", pathText(path("mod")), pathText(path("src")), "--own"});
        m_editor->prompts().willChoose(path("src"));
        m_editor->press("Ctrl+Shift+O");
        const FileContents before = project().storedFiles();
        m_editor->click(kTile);
        const int painted = m_editor->wallAt(kTile);
        QVERIFY(painted != storedWall(0, "src"));
        killAndRestart(m_editor);
        QVERIFY(answerRecovery(*m_editor, {"Restore"}));
        m_editor->press("Ctrl+S");
        QCOMPARE(storedWall(0, "src"), painted);
        QCOMPARE(differences(before, stored("src").storedFiles()), "maps/00.txt");
        QVERIFY(stored("src").set().swap == sampleSet().swap);
    }

    void recoveryAppliesOnlyItsOwnChanges() {
        paint(9);
        killAndRestart(m_editor);
        QVERIFY(!answerRecovery(*m_editor, {"Ask Next Time"}));
        fromOutside([](Project& other) {
            other.set().findMap(1)->set(Plane::Walls, kTile, 5);
            must(other.setDefinitionsJson(kGem));
            must(other.moveMaps({{0, 2}, {2, 0}}));
        });
        QVERIFY(answerRecovery(*m_editor, {"Restore"}));
        m_editor->press("Ctrl+S");
        QCOMPARE(storedWall(2), 9);
        QCOMPARE(storedWall(1), 5);
        QCOMPARE(text(stored().definitionsJson()), kGem);
    }

    void recoveryAsksAboutATrueConflict() {
        paint(9);
        killAndRestart(m_editor);
        fromOutside([](Project& other) { other.set().findMap(0)->set(Plane::Walls, kTile, 5); });
        QVERIFY(!answerRecovery(*m_editor, {"Restore", "Cancel"}));
        QVERIFY(m_editor->prompts().questions.last().contains("1 cell of map 0, at 3,3"));
        QVERIFY(answerRecovery(*m_editor, {"Restore", "Keep Mine"}));
        m_editor->press("Ctrl+S");
        QCOMPARE(storedWall(0), 9);
        QVERIFY(project().backups().front().keeping == Keeping::ForGood);
    }

    void aRecoveryCopyOfVersion1IsRestoredOverLaterWork() {
        const Path folder = Path(Recovery::rootFolder().toStdU16String()) / "old";
        GameSet copy{sampleMaps(3)};
        copy.findMap(0)->set(Plane::Walls, kTile, 9);
        writeSetFiles(copy, folder / "4");
        writeText(folder / "4/wolfwright.json", R"({"version": 1, "target": "ecwolf"})");
        writeText(folder / "recovery.json",
                  QString(R"({"version": 1, "name": "mod", "set": "%1", "slot": 0, "time": 1, "copy": "4"})")
                      .arg(pathText(path("mod/GAMEMAPS.WL6"))));
        std::filesystem::last_write_time(folder / "recovery.json",
                                         std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
        fromOutside([](Project& other) { other.set().findMap(1)->set(Plane::Walls, kTile, 5); });
        QVERIFY(answerRecovery(*m_editor, {"Restore"}));
        m_editor->press("Ctrl+S");
        QCOMPARE(storedWall(0), 9);
        QCOMPARE(storedWall(1), 5);
        QVERIFY(stored().base() && stored().settings().target == "ecwolf");
    }

    void recoveryKeepsTheChoiceOfABase() {
        std::filesystem::remove(path("mod/wolfwright.json"));
        open();
        edit([&](Project& changed) { must(changed.setBase(path("base"))); });
        paint(9);
        killAndRestart(m_editor);
        QVERIFY(answerRecovery(*m_editor, {"Restore"}));
        m_editor->press("Ctrl+S");
        QCOMPARE(differences({}, contentsOf(path("mod"))), "GAMEMAPS.WL6 MAPHEAD.WL6 wolfwright.json");
        QVERIFY(stored().base() && storedWall(0) == 9);
    }

    void aRestoredCopyStaysUntilASaveOrADiscard() {
        paint(9);
        killAndRestart(m_editor);
        QVERIFY(answerRecovery(*m_editor, {"Restore"}));
        m_editor->press("Ctrl+Z");
        m_editor.reset();
        m_editor = std::make_unique<EditorDriver>(sampleProject(), EditorDriver::Memory::Kept);
        QVERIFY(answerRecovery(*m_editor, {"Restore"}));
        m_editor->press("Ctrl+Z");
        paint(8);
        killAndRestart(m_editor);
        m_editor->prompts().otherwise = [](const Question&) { return "Ask Next Time"; };
        QVERIFY(!answerRecovery(*m_editor, {}));
        QCOMPARE(m_editor->prompts().questions.size(), 2);

        for (int copy = 0; copy < 2; ++copy) {
            QVERIFY(answerRecovery(*m_editor, {"Restore"}));
            m_editor->prompts().willAnswer("Discard");
            m_editor->press("Ctrl+N");
        }
        QVERIFY(QDir(Recovery::rootFolder()).isEmpty());
    }

    void workThatWasRestoredAndKilledAgainIsOfferedOnce() {
        paint(9);
        for (int kill = 0; kill < 3; ++kill) {
            killAndRestart(m_editor);
            QVERIFY(answerRecovery(*m_editor, {"Restore"}));
        }
        m_editor->press("Ctrl+S");
        QCOMPARE(storedWall(0), 9);
        QVERIFY(QDir(Recovery::rootFolder()).isEmpty());
    }

    void recoveredWorkKeepsItsExtensionWhenItsFolderHasGone() {
        writeSetFiles({.maps = sampleMaps(), .swap = otherSwap()}, path("own"), "EOD");
        open("own");
        paint(9);
        killAndRestart(m_editor);
        std::filesystem::rename(path("own"), path("renamed"));
        QVERIFY(answerRecovery(*m_editor, {"Restore"}));
        saveAs("renamed", true);
        QCOMPARE(differences({}, contentsOf(path("renamed"))), "GAMEMAPS.EOD MAPHEAD.EOD VSWAP.EOD");
        QVERIFY(storedWall(0, "renamed") == 9 && project().set().swap == otherSwap());
    }

    void saveAsBacksUpTheSettingsOfASetWithAnotherExtension() {
        writeSetFiles({sampleMaps(1)}, path("other"), "WL1");
        writeText(path("other/wolfwright.json"), R"({"target": "ecwolf"})");
        writeText(path("other/wolfwright-definitions.json"), kGem);
        const FileContents before = contentsOf(path("other"));
        edit([](Project& changed) { must(changed.setDefinitionsJson(R"({"version": 1})")); });
        saveAs("other", true);
        QCOMPARE(differences(before, contentsOf(stored("other/MAPHEAD.WL1").backups().at(0).folder)), "");
    }

    void afterSaveAsTheEditorShowsWhatTheFolderHolds() {
        writeSetFiles({.maps = sampleMaps(1), .swap = otherSwap()}, path("other"));
        saveAs("other", true);
        QVERIFY(project().set().swap == otherSwap());
        edit([](Project& changed) { must(changed.set().swap->setWall(0, sampleImage(64, 64, 1))); });
        m_editor->press("Ctrl+S");
        QVERIFY(stored("other").set().swap->wall(2) == otherSwap().wall(2));
    }

    void saveAsIntoTheBaseIsRefused() {
        const FileContents base = contentsOf(path("base"));
        paint(9);
        saveAs("base");
        QVERIFY(m_editor->prompts().errors.at(0).contains("holds the base game"));
        QCOMPARE(differences(base, contentsOf(path("base"))), "");
        QVERIFY(m_editor->document().isModified());
    }

    void definitionsWrittenByHandAreLoadedAndKept() {
        paint(9);
        writeText(path("mod/wolfwright-definitions.json"), kGem);
        m_editor->press("Ctrl+S");
        QCOMPARE(text(project().definitions().object(300).name), "Gem");
        paint(8);
        m_editor->press("Ctrl+S");
        QCOMPARE(readText(path("mod/wolfwright-definitions.json")), kGem);
    }

    void whatCannotBeMergedIsOverwrittenOnlyOnRequestAndKeptForGood() {
        paint(9);
        writeText(path("mod/wolfwright-definitions.json"), "{half");
        m_editor->prompts().willAnswer("Overwrite");
        m_editor->press("Ctrl+S");
        QVERIFY(m_editor->prompts().questions.last().contains("wolfwright-definitions.json, line 1"));
        const Backup backup = project().backups().front();
        QVERIFY(backup.keeping == Keeping::ForGood && storedWall(0) == 9);
        QCOMPARE(readText(backup.folder / "wolfwright-definitions.json"), "{half");
    }

    void anotherProgramsArtSurvivesOurSaveAndOurUndo() {
        edit([](Project& changed) { must(changed.set().swap->setWall(0, sampleImage(64, 64, 1))); });
        m_editor->press("Ctrl+S");
        paint(9);
        fromOutside([](Project& other) { must(other.set().swap->setWall(2, *otherSwap().wall(2))); });
        m_editor->press("Ctrl+S");
        QVERIFY(storedWall(0) == 9 && stored().set().swap->wall(2) == otherSwap().wall(2));
        m_editor->press("Ctrl+Z");
        m_editor->press("Ctrl+Z");
        m_editor->press("Ctrl+S");
        QVERIFY(stored().set().maps == sampleMaps(3) && stored().set().swap == otherSwap());
    }

    void anotherProgramsSilenceFollowsItsMapWhenAMoveIsUndone() {
        m_editor->press("Alt+Down");
        m_editor->press("Ctrl+S");
        fromOutside([](Project& other) { other.settings().silenced = {{1, "border-open", {}}}; });
        m_editor->press("Ctrl+S");
        m_editor->press("Ctrl+Z");
        QCOMPARE(project().settings().silenced.at(0).slot, 0);
    }

    void aLinkFollowsItsFileThroughSaveAsAndUndo() {
        edit([&](Project& changed) { setLink(changed, {{Shelf::Walls, 0}, path("mod/art/wall.png")}); });
        edit([](Project& changed) { changed.settings().target = "ecwolf"; });
        edit([](Project& changed) { removeLink(changed, {Shelf::Walls, 0}); });
        saveAs("a/b/deeper");
        for (int step = 0; step < 2; ++step) {
            m_editor->press("Ctrl+Z");
            m_editor->press("Ctrl+S");
            QCOMPARE(linksOf(stored("a/b/deeper")).at(0).path, realPath(path("mod/art/wall.png")));
            QVERIFY(stored("a/b/deeper").base());
        }
    }

    void aLevelsEntryMovesAndGoesWithItsMap() {
        const char* levels = "{\"version\": 1, \"levels\": [{\"slot\": 0, \"parSeconds\": 777} // the gate\n]}";
        edit([&](Project& changed) { must(changed.setDefinitionsJson(levels)); });
        m_editor->press("Alt+Down");
        QCOMPARE(text(project().definitionsJson()), QString(levels).replace("\"slot\": 0", "\"slot\": 1"));
        m_editor->choose("map.delete");
        QVERIFY(project().definitions().level(1).parSeconds != 777);
        m_editor->press("Ctrl+Z");
        m_editor->press("Ctrl+Z");
        QCOMPARE(text(project().definitionsJson()), levels);
    }

    void silencesGoWithAReplacedMapAndMoveWithItsTiles() {
        const std::vector<SilencedFinding> silenced{
            {0, "border-open", TilePos{20, 30}}, {0, "border-open", TilePos{1, 1}}, {1, "exit-missing", {}}};
        edit([&](Project& changed) { changed.settings().silenced = silenced; });
        m_editor->withDialog([&] { m_editor->choose("map.resize"); },
                             [&](QDialog& dialog) {
                                 m_editor->type("54");
                                 QTest::mouseClick(&EditorDriver::child<QToolButton>(dialog, "anchor4"),
                                                   Qt::LeftButton);
                                 m_editor->press("Return");
                             });
        QVERIFY(project().settings().silenced ==
                (std::vector<SilencedFinding>{{0, "border-open", TilePos{15, 30}}, silenced[2]}));
        m_editor->press("Ctrl+Z");
        QVERIFY(project().settings().silenced == silenced);

        writeText(path("new.txt"), "wolfwright-map 1\nname \"New\"\nsize 1 1\nplane 0\n1\nplane 1\n.\n");
        m_editor->prompts().willChoose(path("new.txt"));
        m_editor->prompts().willAnswer("Replace E1M1");
        m_editor->choose("file.importMaps");
        QCOMPARE(m_editor->prompts().errors, QStringList());
        QVERIFY(project().settings().silenced == std::vector{silenced[2]});
    }
};

WW_TEST(LostWorkTest)

}  // namespace ww::test

#include "lost_work_test.moc"
