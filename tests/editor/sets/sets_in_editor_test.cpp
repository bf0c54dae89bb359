#include "formats/storage/zip.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/open_set.h"
#include "tests/support/sets/sample_set.h"

#include <QDialog>
#include <QLabel>
#include <QTreeWidget>

using namespace ww;
using namespace ww::test;

namespace {

constexpr TilePos kEditedTile{3, 3};

void editOneWall(EditorDriver& editor, Code code = 9) {
    Map map = editor.map();
    map.set(Plane::Walls, kEditedTile, code);
    editor.document().replaceMap(editor.document().currentId(), std::move(map), "Edit");
}

int wallOnDisk(const Path& folder) {
    return must(openGameSet(folder)).findMap(0)->at(Plane::Walls, kEditedTile);
}

void changeFromOutside(const Path& folder, Code code) {
    // The window has just been activated, and looks at the files when it next can.
    QCoreApplication::processEvents();
    Project other = must(Project::open(folder));
    other.set().findMap(0)->set(Plane::Walls, kEditedTile, code);
    must(other.save());
}

/// Chooses an action that shows a list, and in it clicks the row with this text and presses Enter. With no text, Esc.
void pickRow(EditorDriver& editor, const QString& action, const QString& wanted) {
    editor.withDialog([&] { editor.choose(action); },
                      [&](QDialog& dialog) {
                          auto& list = EditorDriver::child<QTreeWidget>(dialog);
                          if (!wanted.isEmpty()) {
                              const auto found = list.findItems(wanted, Qt::MatchExactly);
                              QCOMPARE(found.size(), 1);
                              QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                                                list.visualItemRect(found.first()).center());
                          }
                          if (const QString shots = qEnvironmentVariable("WOLFWRIGHT_TEST_SHOTS"); !shots.isEmpty())
                              dialog.grab().save(shots + '/' + action + ".png");
                          QTest::keyClick(&list, wanted.isEmpty() ? Qt::Key_Escape : Qt::Key_Return);
                      });
}

void leaveAndComeBack(EditorDriver& editor) {
    QWidget other;
    other.show();
    other.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&other));
    editor.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&editor.window()));
    QCoreApplication::processEvents();
}

}  // namespace

class SetsInEditorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { writeSetFiles(sampleSet(), m_game); }

    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_mod = writeSetFiles({sampleMaps()}, *m_scratch / "mod");
    }

    void aFolderWithSeveralSetsAsksWhich() {
        writeSetFiles({sampleMaps(3)}, m_mod, "SOD");
        EditorDriver editor;
        editor.prompts().willChoose(m_mod);
        pickRow(editor, "file.openFolder", {});
        QVERIFY(!editor.document().project().location());
        editor.prompts().willChoose(m_mod);
        pickRow(editor, "file.openFolder", "WL6");
        QCOMPARE(editor.document().mapIds().size(), 2U);
    }

    void aDamagedSetIsReportedAndSavedOnlyElsewhere() {
        std::filesystem::resize_file(m_mod / "GAMEMAPS.WL6", std::filesystem::file_size(m_mod / "GAMEMAPS.WL6") - 20);
        const FileContents damaged = contentsOf(m_mod);
        EditorDriver editor;
        editor.prompts().willChoose(m_mod / "MAPHEAD.WL6");
        editor.prompts().willAnswer("Open the Rest");
        editor.press("Ctrl+O");
        QVERIFY(editor.prompts().questions.last().contains("the header of map 1 lies past the end"));
        QVERIFY(editor.prompts().questions.last().contains("Maps: 1"));

        editOneWall(editor);
        editor.prompts().willChoose(m_mod);
        editor.press("Ctrl+S");
        QVERIFY(editor.prompts().errors.last().contains("never saved over"));
        editor.prompts().willChoose(*m_scratch / "rescued");
        editor.press("Ctrl+S");
        QCOMPARE(wallOnDisk(*m_scratch / "rescued"), 9);
        QCOMPARE(differences(damaged, contentsOf(m_mod)), "");
    }

    void savingASetFromAZipAsksForAFolder() {
        std::vector<NamedBlob> entries;
        for (const auto& [name, bytes] : contentsOf(m_mod))
            entries.push_back({name, bytes});
        must(writeFile(*m_scratch / "mod.zip", must(writeZip(entries))));
        EditorDriver editor(must(Project::open(*m_scratch / "mod.zip")));
        editOneWall(editor);
        editor.prompts().willChoose(*m_scratch / "out");
        editor.press("Ctrl+S");
        QCOMPARE(wallOnDisk(*m_scratch / "out"), 9);
    }

    void theFirstSaveIntoAnInstalledGameOffersAModFolder() {
        const FileContents installed = contentsOf(m_game);
        EditorDriver editor(must(Project::open(m_game)));
        editOneWall(editor);
        editor.prompts().willAnswer("Cancel");
        editor.press("Ctrl+S");
        editor.prompts().willAnswer("Save as a Mod…");
        editor.prompts().willChoose(std::nullopt);
        editor.press("Ctrl+S");
        QVERIFY(editor.document().isModified());

        editor.prompts().willAnswer("Save as a Mod…");
        editor.prompts().willChoose(*m_scratch / "mine");
        editor.press("Ctrl+S");
        QCOMPARE(differences({}, contentsOf(*m_scratch / "mine")), "GAMEMAPS.WL6 MAPHEAD.WL6 wolfwright.json");
        QCOMPARE(differences(installed, contentsOf(m_game)), "");
        QCOMPARE(entriesOf(m_game).size(), installed.size());
        QVERIFY(must(Project::open(*m_scratch / "mine")).set().swap);
    }

    void choosingToChangeAnInstalledGameIsAskedOnce() {
        must(writeFile(m_mod / "goggame-1778420505.info", {}));
        EditorDriver editor(must(Project::open(m_mod)));
        editor.prompts().willAnswer("Change the Game");
        for (const Code code : {9, 10}) {
            editOneWall(editor, code);
            editor.press("Ctrl+S");
            QCOMPARE(wallOnDisk(m_mod), code);
        }
        QCOMPARE(editor.prompts().questions.size(), 1);
    }

    void theBaseGameIsChosenFromThoseInstalledOrAnyFolder() {
        EditorDriver editor(must(Project::open(m_mod)));
        editOneWall(editor);
        pickRow(editor, "file.baseGame", "Wolfenstein 3D mod");
        QVERIFY(editor.document().project().set().swap);
        editor.press("Ctrl+S");
        QCOMPARE(must(Project::open(m_mod)).baseLocation()->container, m_game);
        QCOMPARE(wallOnDisk(m_mod), 9);

        pickRow(editor, "file.baseGame", "None");
        QVERIFY(!editor.document().project().set().swap);
        editor.prompts().willChoose(writeSetFiles({.audio = sampleAudio()}, *m_scratch / "sounds"));
        pickRow(editor, "file.baseGame", "Another folder…");
        QVERIFY(editor.document().project().set().audio);
    }

    void theRulesCanBeSetToAnotherGames() {
        EditorDriver editor(must(Project::open(m_mod)));
        pickRow(editor, "file.gameRules", "Spear of Destiny");
        QVERIFY(editor.document().definitions().edition() == Edition::Spear);
        editor.press("Ctrl+S");
        QVERIFY(must(Project::open(m_mod)).definitions().edition() == Edition::Spear);
    }

    void aSetThatWasNeverSavedHasNoBackups() {
        EditorDriver editor(must(Project::open(m_mod)));
        editor.choose("file.restoreBackup");
        QVERIFY(editor.status().contains("no backups yet"));
    }

    void aBackupIsRestored() {
        const FileContents original = contentsOf(m_mod);
        EditorDriver editor(must(Project::open(m_mod)));
        for (const Code code : {9, 10}) {
            editOneWall(editor, code);
            editor.press("Ctrl+S");
        }
        pickRow(editor, "file.restoreBackup", {});
        QCOMPARE(wallOnDisk(m_mod), 10);
        pickRow(editor, "file.restoreBackup", "1");
        QCOMPARE(differences(original, contentsOf(m_mod)), "");
        QCOMPARE(editor.wallAt(kEditedTile), 108);
    }

    void savingAsksAboutACellThatAnotherProgramChangedToo() {
        EditorDriver editor(must(Project::open(m_mod)));
        editOneWall(editor);
        changeFromOutside(m_mod, 5);
        editor.prompts().willAnswer("Cancel");
        editor.press("Ctrl+S");
        QVERIFY(editor.prompts().questions.last().startsWith("Another program has changed GAMEMAPS.WL6"));
        QCOMPARE(wallOnDisk(m_mod), 5);
        editor.prompts().willAnswer("Keep Mine");
        editor.press("Ctrl+S");
        QCOMPARE(wallOnDisk(m_mod), 9);
    }

    void comingBackOffersToReloadChangedFilesOnce() {
        EditorDriver editor(must(Project::open(m_mod)));
        leaveAndComeBack(editor);
        QVERIFY(editor.prompts().questions.isEmpty());
        changeFromOutside(m_mod, 5);
        editor.prompts().willAnswer("Reload");
        leaveAndComeBack(editor);
        QTRY_COMPARE(editor.wallAt(kEditedTile), 5);

        editOneWall(editor);
        changeFromOutside(m_mod, 6);
        editor.prompts().willAnswer("Keep Editing");
        leaveAndComeBack(editor);
        leaveAndComeBack(editor);
        QCOMPARE(editor.prompts().questions.size(), 2);
        QCOMPARE(editor.wallAt(kEditedTile), 9);
    }

    void reloadingKeepsUnsavedChanges() {
        EditorDriver editor(must(Project::open(m_mod)));
        editor.document().apply(setTile(editor.map(), Plane::Walls, {4, 4}, 7), "Paint");
        changeFromOutside(m_mod, 5);
        editor.prompts().willAnswer("Reload");
        leaveAndComeBack(editor);
        QTRY_COMPARE(editor.wallAt(kEditedTile), 5);
        QCOMPARE(editor.wallAt({4, 4}), 7);
        QVERIFY(editor.document().isModified());
    }

    void theBaseGameAndTheRulesAreUndoneLikeAnyStep() {
        const FileContents original = contentsOf(m_mod);
        EditorDriver editor(must(Project::open(m_mod)));
        editOneWall(editor);
        pickRow(editor, "file.baseGame", "Wolfenstein 3D mod");
        pickRow(editor, "file.gameRules", "Spear of Destiny");
        editor.press("Ctrl+S");
        const Project& project = editor.document().project();
        editor.press("Ctrl+Z");
        QVERIFY(project.definitions().edition() == Edition::Registered && project.set().swap);
        editor.press("Ctrl+Z");
        QVERIFY(!project.base() && !project.set().swap && editor.wallAt(kEditedTile) == 9);
        editor.press("Ctrl+Z");
        editor.press("Ctrl+S");
        QVERIFY(must(openGameSet(m_mod)).maps == sampleMaps());
        QCOMPARE(contentsOf(m_mod).size(), original.size());
        for (int step = 0; step < 3; ++step)
            editor.press("Ctrl+Y");
        QVERIFY(project.base() && project.set().swap && project.definitions().edition() == Edition::Spear);
    }

    void aSecondEditorSaysSo() {
        auto first = std::make_unique<EditorDriver>(must(Project::open(m_mod)));
        EditorDriver second(must(Project::open(m_mod / "MAPHEAD.WL6")));
        QVERIFY(!first->find<QLabel>("openElsewhere").isVisible());
        QVERIFY(second.find<QLabel>("openElsewhere").isVisible());
        editOneWall(second);
        first.reset();
        second.press("Ctrl+S");
        QCOMPARE(wallOnDisk(m_mod), 9);
        QVERIFY(!second.find<QLabel>("openElsewhere").isVisible());
    }

    void odditiesAreShownAsNotes() {
        std::filesystem::resize_file(m_mod / "MAPHEAD.WL6", 42);
        EditorDriver editor(must(Project::open(m_mod)));
        editor.prompts().willAnswer("Close");
        editor.choose("file.aboutSet");
        QVERIFY(editor.prompts().questions.last().contains("MAPHEAD has 10 slots instead of 100."));
    }

private:
    Path m_game =
        Path(qEnvironmentVariable("XDG_DATA_HOME").toStdU16String()) / "Steam/steamapps/common/Wolfenstein 3D/base";
    std::unique_ptr<Scratch> m_scratch;
    Path m_mod;
};

WW_TEST(SetsInEditorTest)
#include "sets_in_editor_test.moc"
