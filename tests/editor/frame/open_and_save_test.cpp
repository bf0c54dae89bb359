#include "editor/files/recovery.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/editor/support/sample_level.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QWindow>

namespace ww::test {

class OpenAndSaveTest : public QObject {
    Q_OBJECT

    static void paintWall(EditorDriver& editor, Code code) {
        editor.document().apply(setTile(editor.map(), Plane::Walls, {2, 2}, code), "Paint");
    }

    static int storedWall(const Path& folder) {
        return must(Project::open(folder)).set().findMap(0)->at(Plane::Walls, {2, 2});
    }

    static Project sampleSavedIn(const Path& folder) {
        Project project = sampleProject();
        must(project.saveAs(folder));
        return project;
    }

    /// Leaves behind what an editor that was killed with an unsaved wall would.
    static void leaveUnsavedWork(Project project) {
        auto editor = std::make_unique<EditorDriver>(std::move(project));
        paintWall(*editor, 9);
        killAndRestart(editor);
    }

private slots:
    void savesAnUntitledSetAndThenInPlace() {
        const Scratch scratch;
        EditorDriver editor;
        QCOMPARE(editor.window().windowTitle(), "Gatehouse - Untitled - Wolfwright");
        paintWall(editor, 9);
        QCOMPARE(editor.window().windowTitle(), "Gatehouse* - Untitled - Wolfwright");
        editor.prompts().willChoose(scratch / "mod");
        editor.press("Ctrl+S");
        QCOMPARE(editor.window().windowTitle(), "Gatehouse - mod - Wolfwright");
        QCOMPARE(storedWall(scratch / "mod"), 9);
        editor.press("Ctrl+Z");
        editor.press("Ctrl+S");
        QCOMPARE(storedWall(scratch / "mod"), 1);
        paintWall(editor, 8);
        editor.prompts().willChoose(scratch / "other");
        editor.press("Ctrl+Shift+S");
        QCOMPARE(storedWall(scratch / "other"), 8);
        QCOMPARE(storedWall(scratch / "mod"), 1);
    }

    void asksBeforeClosing_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<int>("stored");
        QTest::newRow("save") << "Save" << true << 9;
        QTest::newRow("discard") << "Discard" << true << 1;
        QTest::newRow("cancel") << "Cancel" << false << 1;
    }

    void asksBeforeClosing() {
        QFETCH(QString, answer);
        const Scratch scratch;
        EditorDriver editor(sampleSavedIn(scratch / "mod"));
        paintWall(editor, 9);
        editor.prompts().willAnswer(answer);
        editor.press("Ctrl+Q");
        QTEST(editor.window().isHidden(), "closes");
        QTEST(storedWall(scratch / "mod"), "stored");
    }

    void staysOpenWhenSavingFails() {
        const Scratch scratch;
        must(writeFile(scratch / "file", asBytes("text")));
        EditorDriver editor;
        paintWall(editor, 9);
        editor.prompts().willAnswer("Save");
        editor.prompts().willChoose(scratch / "file" / "mod");
        editor.press("Ctrl+Q");
        QCOMPARE(editor.prompts().errors.size(), 1);
        QVERIFY(editor.window().isVisible() && editor.document().isModified());
    }

    void opensFromTheDialogTheRecentListAndADrop() {
        const Scratch scratch;
        const Path first = sampleSavedIn(scratch / "first").location()->path();
        sampleSavedIn(scratch / "second");
        EditorDriver editor;
        const auto openName = [&] { return text(editor.document().project().name()); };
        editor.prompts().willChoose(first);
        editor.press("Ctrl+O");
        QCOMPARE(openName(), "first");

        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(pathText(scratch / "second"))});
        QDragEnterEvent enter({600, 400}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({600, 400}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(editor.window().windowHandle(), &enter);
        QApplication::sendEvent(editor.window().windowHandle(), &drop);
        QTRY_COMPARE(openName(), "second");

        editor.chooseItem({"File", "Open Recent", "2  " + pathText(first)});
        QCOMPARE(openName(), "first");
    }

    void keepsTheSetWhenAnotherCannotBeOpened() {
        const Scratch empty;
        EditorDriver editor;
        editor.prompts().willChoose(empty.path());
        editor.press("Ctrl+Shift+O");
        QCOMPARE(editor.prompts().errors.size(), 1);
        QCOMPARE(text(editor.map().name), "Gatehouse");
    }

    void bringsBackUnsavedWorkOverItsSet() {
        const Scratch scratch;
        leaveUnsavedWork(sampleSavedIn(scratch / "mod"));
        EditorDriver editor(sampleProject(), EditorDriver::Memory::Kept);
        auto& recovery = *editor.workbench().findChild<Recovery*>();
        editor.prompts().willAnswer("Ask Next Time");
        QVERIFY(!recovery.offer());
        editor.prompts().willAnswer("Restore");
        QVERIFY(recovery.offer());
        QCOMPARE(editor.window().windowTitle(), "Gatehouse* - mod - Wolfwright");
        QCOMPARE(storedWall(scratch / "mod"), 1);
        editor.press("Ctrl+S");
        QCOMPARE(storedWall(scratch / "mod"), 9);
        QVERIFY(QDir(Recovery::rootFolder()).isEmpty());
    }

    void bringsBackAnUntitledSet() {
        leaveUnsavedWork(sampleProject());
        EditorDriver editor(sampleProject(), EditorDriver::Memory::Kept);
        editor.prompts().willAnswer("Restore");
        QVERIFY(editor.workbench().findChild<Recovery*>()->offer());
        QCOMPARE(editor.wallAt({2, 2}), 9);
        QVERIFY(editor.document().isModified());
    }

    void leavesARunningEditorsWorkAlone() {
        EditorDriver running;
        paintWall(running, 9);
        running.waitForRecoveryCopy();
        EditorDriver second(sampleProject(), EditorDriver::Memory::Kept);
        QVERIFY(!second.workbench().findChild<Recovery*>()->offer());
        QVERIFY(second.prompts().questions.isEmpty());
        QCOMPARE(QDir(Recovery::rootFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 1);
    }
};

WW_TEST(OpenAndSaveTest)

}  // namespace ww::test

#include "open_and_save_test.moc"
