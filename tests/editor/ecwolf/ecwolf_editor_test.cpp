#include "tests/editor/support/editor_driver.h"
#include "tests/support/ecwolf/lumps.h"
#include "tests/support/sketch/sketch.h"
#include "tools/paint/marks.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace ww::test {

class EcWolfEditorTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    [[nodiscard]] Project openHarbour(std::string_view name) const {
        return must(Project::open(writeMod(harbourLumps(), m_scratch / name)));
    }

    static void enter(QWidget& field, const QString& keys) {
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, keys);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    static bool showsArrowAt(EditorDriver& editor, TilePos tile) {
        editor.finishJobs();
        const QImage view = editor.view().viewport()->grab().toImage();
        const QPoint middle = editor.view().positionOf(tile);
        return std::ranges::any_of(std::array{-1, 0, 1}, [&](int down) {
            return view.pixelColor(middle + QPoint(0, down)) == QColor(kMarkDevice);
        });
    }

private slots:
    void drawsOnATextLevelAndSavesInPlace() {
        EditorDriver editor(openHarbour("drawn.pk3"));
        editor.press("Ctrl+PgDown");
        editor.workbench().drawing().setBrush(Qt::LeftButton, {Plane::Walls, 60});
        editor.click({0, 0});
        editor.press("Ctrl+S");
        QCOMPARE(editor.prompts().errors, QStringList());
        QCOMPARE(differingNames(harbourLumps(), entriesIn(m_scratch / "drawn.pk3")),
                 std::vector<std::string>{"maps/cellar.wad"});
        editor.press("Ctrl+Z");
        QCOMPARE(editor.wallAt({0, 0}), 12);
    }

    void thePanelEditsSidesThingsAndTriggers() {
        EditorDriver editor(openHarbour("panel.pk3"));
        editor.press("Ctrl+PgDown");
        const auto select = [&](TilePos tile) { editor.workbench().drawing().setSelection({tile}); };
        select({1, 0});
        enter(*editor.panel<QComboBox>("uwmf", "texturesouth").lineEdit(), "kelp");
        QCOMPARE(text(editor.document().definitions().tile(editor.wallAt({1, 0})).name), "WOOD1 / WOOD2 / KELP");

        select({6, 2});
        enter(editor.find<QDoubleSpinBox>("angle"), "90");
        QTest::mouseClick(&editor.find<QCheckBox>("skill1"), Qt::LeftButton, {}, {8, 8});
        QCOMPARE(text(editor.document().definitions().describeObject(editor.objectAt({6, 2}))),
                 "Standing Crab, facing north, skill 1 and up, off the grid");
        QTest::mouseClick(&editor.find<QAbstractButton>("thingsAdd"), Qt::LeftButton);
        QCOMPARE(editor.document().definitions().object(editor.objectAt({6, 2})).companions.size(), 1U);
        QTest::mouseClick(&editor.find<QAbstractButton>("thingsRemove"), Qt::LeftButton);

        select({4, 2});
        enter(editor.find<QDoubleSpinBox>("tag"), "5");
        enter(editor.find<QDoubleSpinBox>("zone"), "3");
        QCOMPARE(editor.wallAt({4, 2}), 111);
        select({1, 2});
        QVERIFY(!showsArrowAt(editor, {2, 2}));
        QTest::mouseClick(&editor.find<QAbstractButton>("triggersAdd"), Qt::LeftButton);
        enter(*editor.find<QComboBox>("action").lineEdit(), "Teleport_Relative");
        enter(editor.find<QDoubleSpinBox>("arg0"), "5");
        QVERIFY(showsArrowAt(editor, {2, 2}));
        QCOMPARE(editor.find<QDoubleSpinBox>("arg2").value(), 0);
        editor.screenshot("uwmf");

        editor.press("Ctrl+S");
        const QString saved = text(textOfLevel(entriesIn(m_scratch / "panel.pk3").at("maps/cellar.wad")));
        QVERIFY(saved.contains("action = \"Teleport_Relative\";\n\tx = 1;\n\ty = 2;\n\targ0 = 5;") &&
                saved.contains("comment = \"kept\"") && saved.contains("/* The lever. */"));
        editor.document().undo();
        QVERIFY(!showsArrowAt(editor, {2, 2}));
    }

    void convertsAndExportsALevel() {
        EditorDriver editor(openHarbour("converted.pk3"));
        editor.prompts().willChoose(m_scratch / "quay.wad");
        editor.choose("file.exportUwmf");
        QVERIFY(must(Project::open(m_scratch / "quay.wad")).isUwmf(0));
        editor.choose("map.convertToUwmf");
        QVERIFY(editor.document().project().isUwmf(0) && !editor.action("map.convertToUwmf").isEnabled());
        editor.document().undo();
        QVERIFY(!editor.document().project().isUwmf(0));
    }

    void reloadsAScriptAsSoonAsItIsSaved() {
        EditorDriver editor(openHarbour("watched"));
        QCoreApplication::processEvents();
        const auto saveScript = [&](const QString& from, const QString& to) {
            const QString script = text(asText(harbourLumps().at("decorate.txt").view())).replace(from, to);
            must(writeFile(m_scratch / "watched/decorate.txt", asBytes(script.toStdString())));
        };
        const auto score = [&] {
            return editor.document().definitions().of(editor.document().definitions().object(310).actor).score;
        };
        saveScript("150", "275");
        QTRY_COMPARE(score(), 275);
        QVERIFY(!editor.document().isModified());
        saveScript("SHEL A -1", "SHEL A");
        QTRY_COMPARE(
            editor.status(),
            "Reloaded decorate.txt, with 1 mistake: decorate.txt, line 1: expected a duration, but found \"stop\".");
        QCOMPARE(score(), 150);
    }

    void releasesAnyModAsAPk3() {
        Project project = projectOf({sketch({"#####", "#@..X", "#####"})});
        must(project.saveAs(m_scratch / "classic"));
        EditorDriver editor(project);
        editor.prompts().willAnswer("Release");
        editor.prompts().willChoose(m_scratch / "classic.pk3");
        editor.withDialog([&] { editor.choose("file.release"); },
                          [](QDialog& dialog) {
                              QTest::mouseClick(&EditorDriver::child<QCheckBox>(dialog, "forEcWolf"), Qt::LeftButton,
                                                {}, {8, 8});
                              dialog.accept();
                          });
        editor.finishJobs();
        QCOMPARE(editor.prompts().suggested, m_scratch / "classic.pk3");
        QVERIFY(entriesIn(m_scratch / "classic.pk3").contains("maps/map01.wad"));
    }

    void showsARealMod() {
        WW_NEED_DATA();
        EditorDriver editor(
            must(Project::open(dataPath("data/ecwolf/tide.pk3"), {.base = dataPath("data/shareware")})));
        editor.press("Ctrl+PgDown");
        editor.press("Ctrl+PgDown");
        editor.finishJobs();
        QCOMPARE(text(editor.map().name), "Under the Pier");
        editor.screenshot("tide");
    }
};

WW_TEST(EcWolfEditorTest)

}  // namespace ww::test

#include "ecwolf_editor_test.moc"
