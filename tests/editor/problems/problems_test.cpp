#include "editor/problems/budgets_panel.h"
#include "editor/problems/problems_panel.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/pixels.h"
#include "tests/support/sketch/sketch.h"
#include "tools/paint/area_style.h"
#include "tools/paint/symbols.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QTableWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace ww::test {
namespace {

constexpr int kCheckTimeoutMs = 60000;

Project twoOf(const Map& map) {
    return projectOf({map, map});
}

Project withTurnedDoors() {
    return twoOf(sketch({"#########", "#@.-2-3X#", "#########"}, 64));
}

void awaitCheck(EditorDriver& editor) {
    if (!QTest::qWaitFor([&] { return editor.workbench().findChild<LiveCheck*>()->isUpToDate(); }, kCheckTimeoutMs))
        throw std::runtime_error("The check did not finish.");
}

QTreeWidget& findingList(EditorDriver& editor) {
    awaitCheck(editor);
    return editor.panel<QTreeWidget>("problems", "findings");
}

QString listedRules(EditorDriver& editor) {
    const QTreeWidget& list = findingList(editor);
    QStringList rules;
    for (int row = 0; row < list.topLevelItemCount(); ++row)
        rules << list.topLevelItem(row)->text(ProblemsPanel::RuleId);
    return rules.join(' ');
}

void clickFinding(EditorDriver& editor, int row, ProblemsPanel::Column column = ProblemsPanel::Message) {
    QTreeWidget& list = findingList(editor);
    const QModelIndex index = list.model()->index(row, column);
    list.scrollTo(index);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
}

void chooseForFinding(EditorDriver& editor, int row, Qt::Key mnemonic) {
    clickFinding(editor, row);
    QMenu* menu = editor.find<QToolButton>("findingMenu").menu();
    menu->popup({});
    QTest::keyClick(menu, mnemonic);
}

void toggleFilter(EditorDriver& editor, const QString& name) {
    QTest::keyClick(&editor.panel<QCheckBox>("problems", name), Qt::Key_Space);
}

QImage pictureOfMap(EditorDriver& editor) {
    awaitCheck(editor);
    return editor.view().viewport()->grab().toImage();
}

}  // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void followsEditsAndUndo() {
        EditorDriver editor(twoOf(sketch({"######", "#@..X#", "######"}, 64)));
        QCOMPARE(listedRules(editor), "");
        editor.document().apply(setTile(editor.map(), Plane::Objects, {2, 1}, 24), "Place a barrel");
        QCOMPARE(listedRules(editor), "exit-unreachable");
        QCOMPARE(editor.find<QToolButton>("problemCount").text(), "1 error");
        QCOMPARE(editor.find<QLabel>("verdicts").text(), "Out of reach: exit.");
        editor.press("Ctrl+Z");
        QCOMPARE(listedRules(editor), "");
        toggleFilter(editor, "showNotes");
        QCOMPARE(listedRules(editor), "ratio-empty");
    }

    void goesToTheSpot() {
        EditorDriver editor(withTurnedDoors());
        editor.view().setTileSize(48);
        const auto isInView = [&](TilePos pos) {
            return editor.view().viewport()->rect().contains(editor.view().positionOf(pos));
        };
        editor.view().centreOn({60, 60});
        QVERIFY(!isInView({3, 1}));
        clickFinding(editor, 0);
        QVERIFY(isInView({3, 1}));
        editor.press("Ctrl+J");
        QVERIFY(editor.workbench().findChild<LiveCheck*>()->selected()->where == (TilePos{5, 1}));
    }

    void fixesWithOneClickAndOneUndoStep() {
        EditorDriver editor(withTurnedDoors());
        clickFinding(editor, 1, ProblemsPanel::FixLabel);
        QCOMPARE(editor.wallAt({5, 1}), 90);
        QCOMPARE(listedRules(editor), "door-orientation");
        editor.press("Ctrl+Z");
        QCOMPARE(editor.wallAt({5, 1}), 91);

        editor.choose("problems.fixSafe");
        QTRY_COMPARE_WITH_TIMEOUT(editor.status(), "Problems fixed: 2.", kCheckTimeoutMs);
        QCOMPARE(listedRules(editor), "");
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void padsASmallMap() {
        EditorDriver editor(twoOf(sketch({"#####", "#@.X#", "#####"})));
        clickFinding(editor, 0, ProblemsPanel::FixLabel);
        QCOMPARE(editor.map().width(), 64);
        QCOMPARE(listedRules(editor), "");
    }

    void silencesAFindingOrARule() {
        EditorDriver editor(withTurnedDoors());
        chooseForFinding(editor, 0, Qt::Key_S);
        QCOMPARE(listedRules(editor), "door-orientation");
        QVERIFY(editor.document().project().settings().isSilenced(0, "door-orientation", TilePos{3, 1}));

        toggleFilter(editor, "showSilenced");
        chooseForFinding(editor, 0, Qt::Key_R);
        QVERIFY(editor.document().project().settings().silenced.empty());

        toggleFilter(editor, "showSilenced");
        chooseForFinding(editor, 0, Qt::Key_R);
        QCOMPARE(listedRules(editor), "");
        editor.document().setCurrent(editor.document().mapAt(1));
        QVERIFY(listedRules(editor).endsWith("door-orientation door-orientation"));
    }

    void theTargetSetsTheLimits() {
        EditorDriver editor(twoOf(sketch({"#######", "#@.|GX#", "#######"}, 128)));
        QCOMPARE(listedRules(editor), "map-size");
        QCOMPARE(editor.panel<QProgressBar>("budgets", "doors").text(), "1 of 64");
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(&editor.panel<QComboBox>("problems", "target"), Qt::Key_Down);
        QCOMPARE(text(editor.document().project().settings().target), "ecwolf");
        QCOMPARE(listedRules(editor), "");
        QCOMPARE(editor.panel<QProgressBar>("budgets", "actors").text(), "1, no limit");
    }

    void aModSetsItsOwnLimits() {
        EditorDriver editor(twoOf(sketch({"########", "#@|2|3X#", "########"}, 128)));
        const auto setDoors = [&](const QString& doors, const QString& key) {
            editor.withDialog([&] { editor.choose("problems.limits"); },
                              [&](QDialog&) {
                                  editor.type(doors);
                                  editor.press(key);
                              });
        };
        setDoors("1", "Escape");
        QVERIFY(!editor.document().isModified());
        setDoors("1", "Return");
        QCOMPARE(listedRules(editor), "door-limit");
        setDoors("200", "Return");
        QCOMPARE(listedRules(editor), "");
        QCOMPARE(editor.panel<QProgressBar>("budgets", "doors").text(), "2 of 200");
        QVERIFY(text(editor.document().project().definitionsJson()).contains(R"("doors":200,"statics":399)"));
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QCOMPARE(listedRules(editor), "map-size");
    }

    void overlaysShowAndHide_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QRgb>("colour");
        QTest::addColumn<int>("tolerance");
        QTest::newRow("an error's badge") << "overlay.problems" << qRgb(229, 57, 53) << 0;
        QTest::newRow("the line round the region") << "overlay.reach" << qRgb(70, 230, 110) << 0;
        QTest::newRow("blue for few sprites") << "overlay.sprites"
                                              << blend(blend(kFloorColour, areaTint(1).rgb(), areaTint(1).alphaF()),
                                                       QColor::fromHsv(217, 190, 235).rgb(), 190 / 255.0)
                                              << 10;
    }

    void overlaysShowAndHide() {
        QFETCH(QString, action);
        EditorDriver editor(twoOf(sketch({"#######", "#@$!.X#", "#######"}, 64)));
        editor.choose("overlay.landmarks");
        const QImage before = pictureOfMap(editor);
        QFETCH(QRgb, colour);
        QFETCH(int, tolerance);
        editor.choose(action);
        const bool isOn = editor.action(action).isChecked();
        QCOMPARE(shows(before, colour, tolerance), !isOn);
        QCOMPARE(shows(pictureOfMap(editor), colour, tolerance), isOn);
        editor.choose(action);
        QVERIFY(pictureOfMap(editor) == before);
    }

    void explainsARealLevel() {
        WW_NEED_DATA();
        EditorDriver editor(dataPath("data/shareware"));
        awaitCheck(editor);
        const auto& table = editor.panel<QTableWidget>("budgets", "skills");
        QCOMPARE(table.item(0, 0)->text() + ' ' + table.item(0, 2)->text() + ' ' + table.item(0, 3)->text(),
                 "11 20 37");
        QCOMPARE(editor.find<QProgressBar>("statics").text(), "121 of 399");

        editor.document().setCurrent(editor.document().mapAt(1));
        Map keyless = editor.map();
        std::ranges::replace(keyless.plane(Plane::Objects).cells(), Code{43}, Code{0});
        editor.document().apply(Edit::between(editor.map(), keyless), "Delete the key");
        clickFinding(editor, 0);
        QVERIFY(listedRules(editor).startsWith("exit-unreachable key-missing"));
        editor.screenshot("problems");

        editor.press("Ctrl+Z");
        editor.choose("overlay.sprites");
        awaitCheck(editor);
        const int busiest =
            std::ranges::max(editor.workbench().findChild<LiveCheck*>()->spriteLoad().cells(), {}, &SpriteLoad::sprites)
                .sprites;
        QVERIFY2(busiest > 25 && busiest <= 38, qPrintable(QString::number(busiest)));
        editor.screenshot("sprites-in-view");
    }
};

WW_TEST(ProblemsTest)

}  // namespace ww::test

#include "problems_test.moc"
