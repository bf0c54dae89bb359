#include "editor/maplist/level_form.h"
#include "editor/maplist/level_graph.h"
#include "editor/maplist/map_list_view.h"
#include "editor/problems/live_check.h"
#include "tests/editor/definitions/definitions_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>

namespace ww::test {

class LevelPropertiesTest : public QObject {
    Q_OBJECT

    static std::vector<Map> fourLevels() {
        std::vector<Map> maps;
        for (const char* name : {"A", "B", "C", "D"})
            maps.emplace_back(sketch({"#####", "#@..X", "#####"}, 64)).name = name;
        return maps;
    }

    static FormDriver openProperties(DefinitionsDriver& editor) {
        editor.press("Alt+Return");
        QApplication::processEvents();
        return FormDriver(editor.find<LevelForm>());
    }

    static LevelGraph& openGraph(DefinitionsDriver& editor) {
        auto& tabs = editor.find<QTabBar>("mapViews");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        QApplication::processEvents();
        return editor.find<LevelGraph>();
    }

    static QStringList waysOf(const LevelGraph& graph) {
        QStringList ways;
        for (const LevelGraph::Way& way : graph.ways())
            ways << QString("%1%2%3").arg(way.from).arg(way.isSecret ? '~' : '>').arg(way.to);
        ways.sort();
        return ways;
    }

private slots:
    void anExecutableFixesThem_data() {
        QTest::addColumn<QString>("target");
        QTest::newRow("DOS") << "dos";
        QTest::newRow("Wolf4SDL") << "wolf4sdl";
    }

    void anExecutableFixesThem() {
        QFETCH(QString, target);
        DefinitionsDriver editor(R"({"version": 1, "levels": [{"slot": 0, "parSeconds": 5}]})", fourLevels());
        editor.workbench().findChild<LiveCheck*>()->setTarget(target.toStdString());
        const FormDriver form = openProperties(editor);
        const QString reason = editor.find<QLabel>("reason").text();
        QVERIFY2(reason.contains(QString(QTest::currentDataTag()) + ", has these in its executable"),
                 qPrintable(reason));
        QCOMPARE(form.input<QSpinBox>("parSeconds").value(), 90);
        for (const char* key : {"next", "secretNext", "music", "ceiling", "floor", "parSeconds", "weapons", "health"})
            QVERIFY2(!form.input<QWidget>(key).isEnabled(), key);
        QVERIFY(editor.find<MapListView>().item(0)->data(MapListView::OnwardRole).toString().startsWith("Par 1:30"));
        editor.screenshot("level-fixed");

        QTest::mouseClick(&editor.find<QPushButton>("useOwnTarget"), Qt::LeftButton);
        QCOMPARE(editor.document().project().settings().target, "mod");
        QVERIFY(form.input<QSpinBox>("parSeconds").isEnabled() && !editor.find<QLabel>("reason").isVisible());
        QCOMPARE(form.input<QSpinBox>("parSeconds").value(), 5);
    }

    void eachPropertyIsEdited() {
        DefinitionsDriver editor("", fourLevels());
        const FormDriver form = openProperties(editor);
        editor.type("The <i>Long</i> Way Down");
        editor.press("Return");
        QCOMPARE(editor.find<MapListView>().item(0)->text(), "The <i>Long</i> Way Down");
        QTest::mouseClick(&editor.find<QPushButton>("useOwnTarget"), Qt::LeftButton);
        form.pick("next", "E1M3");
        form.pick("secretNext", "E1M4");
        form.pick("music", text(editor.rules().musicNames.at(5)));
        form.type("floor", "7");
        editor.withDialog([&] { QTest::mouseClick(&form.input<QToolButton>("ceiling"), Qt::LeftButton); },
                          [&](QDialog& picker) {
                              photograph(picker, "colour-picker");
                              editor.type("40");
                              editor.press("Return");
                          });
        form.type("parSeconds", "75");
        form.pick("weapons", "Machine gun");
        form.type("bullets", "50");
        form.type("health", "80");
        form.pick("keys", "Silver");
        QCOMPARE(editor.steps(), 12);
        QVERIFY(editor.rules().level(0) ==
                (LevelDef{"The <i>Long</i> Way Down", 5, 40, 7, 75, 2, 3, {setOf(Weapon::MachineGun), {50}, 80, 2}}));
        openGraph(editor);
        editor.screenshot("level-properties");
        form.reset("next");
        QCOMPARE(form.input<QComboBox>("next").currentText(), "E1M2");
        editor.press("Ctrl+PgDown");
        QCOMPARE(form.input<QLineEdit>("name").text(), "");
        QTest::mouseClick(&editor.find<QToolButton>("levelProperties"), Qt::LeftButton);
        QVERIFY(!editor.find<LevelForm>().isVisible());
    }

    void aShortcutFindsWhatWasTypedMade() {
        DefinitionsDriver editor("", fourLevels());
        openProperties(editor);
        editor.type("Gone");
        editor.press("Ctrl+A");
        editor.type("Cellar");
        editor.press("Ctrl+PgDown");
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.rules().level(0).name, "Cellar");
        QCOMPARE(editor.document().currentSlot(), 1);
    }

    void theOrderFollowsAMovedMap() {
        DefinitionsDriver editor(
            R"({"version": 2, "levels": [{"slot": 0, "name": "First", "next": 2, "secretNext": 1}]})", fourLevels());
        LevelGraph& graph = openGraph(editor);
        QCOMPARE(waysOf(graph), (QStringList{"0>2", "0~1", "1>2", "2>3", "3>4"}));
        QTest::mouseClick(graph.widget(), Qt::LeftButton, {}, graph.boxOf(2).center());
        QCOMPARE(editor.map().name, "C");
        editor.press("Alt+Up");
        editor.press("Alt+Up");
        const auto nameAt = [&](int slot) { return editor.document().map(editor.document().mapAt(slot)).name; };
        QCOMPARE(editor.find<MapListView>().item(1)->text(), "First");
        QCOMPARE(nameAt(editor.rules().nextSlot(1, false)), "C");
        QCOMPARE(nameAt(editor.rules().nextSlot(1, true)), "B");
        QCOMPARE(waysOf(graph), (QStringList{"0>1", "1>0", "1~2", "2>3", "3>4"}));
        QTest::keyClick(&graph, Qt::Key_Down);
        QCOMPARE(editor.map().name, "A");
    }

    void theGraphShowsTheSharewareEpisode() {
        WW_NEED_DATA();
        DefinitionsDriver editor(must(Project::open(dataPath("data/shareware"))));
        QCOMPARE(waysOf(openGraph(editor)),
                 (QStringList{"0>1", "0~9", "1>2", "2>3", "3>4", "4>5", "5>6", "6>7", "7>8", "9>1"}));
        editor.screenshot("level-graph");
    }

    void theTargetFollowsOwnBehaviour() {
        DefinitionsDriver editor;
        const auto& box = editor.panel<QComboBox>("problems", "target");
        const auto target = [&] {
            editor.finishJobs();
            return box.currentData().toString() + ' ' + text(editor.workbench().findChild<LiveCheck*>()->target().id);
        };
        QCOMPARE(target(), "dos dos");
        editor.open("Actors", "guard");
        editor.form().type("hitPoints", "99");
        QCOMPARE(target(), "mod mod");
        editor.press("Ctrl+Z");
        QCOMPARE(target(), "dos dos");
    }
};

WW_TEST(LevelPropertiesTest)

}  // namespace ww::test

#include "levels_test.moc"
