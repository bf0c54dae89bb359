#include "formats/storage/zip.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/open_set.h"
#include "tests/support/sets/forged.h"
#include "tests/support/sets/sample_set.h"
#include "tools/bundled/starter_set.h"

#include <QCheckBox>
#include <QDialog>
#include <QPlainTextEdit>

namespace ww::test {

class ReleasingTest : public QObject {
    Q_OBJECT

    static constexpr TilePos kStart{11, 31};

    static void release(EditorDriver& editor, const QStringList& answers, std::optional<Path> zip,
                        const std::function<void(QDialog&)>& fill = {}) {
        for (const QString& answer : answers)
            editor.prompts().willAnswer(answer);
        if (zip)
            editor.prompts().willChoose(zip);
        editor.withDialog([&] { editor.choose("file.release"); },
                          [&](QDialog& dialog) {
                              if (fill)
                                  fill(dialog);
                              editor.press("Return");
                          });
        editor.finishJobs();
    }

    static Project starterIn(const Path& folder) {
        Project project = starterProject();
        must(project.saveAs(folder));
        return project;
    }

private slots:
    void asksForATitleAndAuthorThenSavesChecksAndZips() {
        const Scratch scratch;
        EditorDriver editor(starterProject());
        editor.prompts().willChoose(scratch / "mod");
        release(editor, {"Release"}, scratch / "mod.zip", [&](QDialog& dialog) {
            editor.type("The <b>Keep");
            editor.press("Tab");
            editor.type("A mapper");
            QTest::keyClick(&EditorDriver::child<QCheckBox>(dialog), Qt::Key_Space);
        });
        const ZipArchive zip = must(ZipArchive::open(scratch / "mod.zip"));
        QVERIFY(zip.sizes().contains("maps/E1M3.png"));
        QVERIFY(text(asText(must(zip.read("README.TXT")))).startsWith("The <b>Keep\r\nby A mapper\r\n"));
        QCOMPARE(text(must(Project::open(scratch / "mod")).settings().author), "A mapper");

        editor.document().apply(setTile(editor.map(), Plane::Objects, kStart, 0), "Erase the start");
        release(editor, {"Cancel"}, std::nullopt);
        QVERIFY(editor.prompts().questions.back().contains("[start-missing]"));
        QVERIFY(must(ZipArchive::open(scratch / "mod.zip")).sizes() == zip.sizes());
    }

    void theZipIsWhatWasChecked() {
        const Scratch scratch;
        EditorDriver editor(starterIn(scratch / "mod"));
        release(editor, {"Release"}, scratch / "first.zip");
        Project other = must(Project::open(scratch / "mod"));
        other.set().findMap(0)->set(Plane::Objects, kStart, 0);
        must(other.save());

        editor.prompts().otherwise = [](const Question& question) {
            return question.choices.contains("Keep Editing") ? "Keep Editing" : "Release";
        };
        release(editor, {}, scratch / "mod.zip");
        QVERIFY(must(openGameSet(scratch / "mod.zip")).maps == starterSet().maps);
    }

    void theZipThatIsOpenIsNeitherSuggestedNorReplaced() {
        const Scratch scratch;
        std::vector<NamedBlob> entries{{"CASTLE.EXE", Blob(asBytes("program"))}};
        for (const auto& [name, bytes] : contentsOf(starterIn(scratch / "mod").location()->container))
            entries.push_back({name, bytes});
        const Bytes original = must(writeZip(entries));
        must(writeFile(scratch / "Castle.zip", original));
        EditorDriver editor(must(Project::open(scratch / "Castle.zip")));
        release(editor, {"Release"}, scratch / "Castle.zip");
        QCOMPARE(editor.prompts().suggested, scratch / "Castle-release.zip");
        QVERIFY(editor.prompts().errors.at(0).contains("is being read"));
        QVERIFY(must(readFile(scratch / "Castle.zip")) == original);
    }

    void offersAReleaseWithoutRegisteredMaps() {
        const Scratch scratch;
        Project project = starterIn(scratch / "mod");
        project.set().maps->set(10, forgedRegisteredMap());
        must(project.save());
        EditorDriver editor(project);
        release(editor, {"Release Without Them", "Release"}, scratch / "mod.zip");
        QVERIFY(editor.prompts().questions.first().contains("1 map is from id's registered games: slot 10."));
        QCOMPARE(must(openGameSet(scratch / "mod.zip")).usedSlots(), (std::vector{0, 1, 2}));
        QVERIFY(editor.document().project().set().findMap(10));
    }

    void aLongListOfErrorsScrolls() {
        EditorDriver editor;
        DialogPrompts prompts(editor.window());
        int choice = -1;
        editor.withDialog(
            [&] {
                choice = prompts.ask({"Release", "Errors", QString("<i>An error\n").repeated(200), {"Go", "Stop"}});
            },
            [&](QDialog& dialog) {
                QVERIFY(dialog.height() < 700);
                QVERIFY(EditorDriver::child<QPlainTextEdit>(dialog).toPlainText().startsWith("<i>An"));
                editor.press("Esc");
            });
        QCOMPARE(choice, 1);
    }
};

WW_TEST(ReleasingTest)

}  // namespace ww::test

#include "releasing_test.moc"
