#include "tests/editor/definitions/definitions_driver.h"

#include <QApplication>
#include <QDialog>
#include <QToolButton>

namespace ww::test {

/// Definitions that change while the game runs.
class LiveRulesTest : public QObject {
    Q_OBJECT

    static const Actor& actorFrom(DefinitionsDriver& editor, TilePos origin) {
        const auto& actors = editor.state().actorPool;
        return actors.at(std::ranges::find(actors, origin, &Actor::origin) - actors.begin());
    }

private slots:
    void theLevelStartsAgainAroundThePlayer() {
        DefinitionsDriver editor;
        editor.press("F5");
        editor.hold(Qt::Key_Up, 25);
        editor.hold(Qt::Key_Left, 10);
        editor.press("F6");
        const GameState before = editor.state();
        QCOMPARE(before.inventory.score, 100);
        editor.document().setSkill(0);
        editor.open("Actors", "guard");
        editor.form().type("hitPoints", "77", 3);
        QCOMPARE(actorFrom(editor, {9, 2}).hitPoints, 77);
        QVERIFY(editor.state().player.position == before.player.position);
        QCOMPARE(editor.state().player.angle, before.player.angle);
        QVERIFY(editor.state().inventory == before.inventory);
        QVERIFY(editor.session().isPaused());
        QCOMPARE(QApplication::activeWindow()->objectName(), "definitions");

        editor.controller().setPaused(false);
        editor.document().undo();
        QCOMPARE(actorFrom(editor, {9, 2}).hitPoints, 25);
        QVERIFY(!editor.session().isPaused());
    }

    void aNameDoesNotDisturbTheGame() {
        DefinitionsDriver editor;
        editor.press("F5");
        editor.wait(20);
        const Moment moment = editor.session().run().moment();
        QVERIFY(moment > 0);
        editor.choose("definitions.open");
        editor.form().type("name", "Sentry");
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.session().run().moment(), moment);
    }

    void weaponsAreKeptByName() {
        DefinitionsDriver editor(R"({"version": 2, "ammunition": [{"id": "a"}, {"id": "b"}],
            "weapons": [{"id": "one", "like": "pistol"}, {"id": "two", "like": "pistol", "ammunition": "b"}],
            "pickups": [{"id": "cross", "weapons": ["two"], "ammunition": "b", "ammo": 7}]})");
        editor.press("F5");
        editor.hold(Qt::Key_Up, 25);
        editor.controller().setAids({.keys = true});
        editor.choose("definitions.open");
        for (const auto& [list, id] : {std::pair{"Weapons", "one"}, {"Ammunition", "a"}}) {
            editor.open(list, id);
            editor.command("delete");
        }
        QCOMPARE(editor.steps(), 2);
        editor.controller().setAids({});
        QCOMPARE(editor.session().definitions().of(editor.state().inventory.inHand).id, "two");
        QCOMPARE(editor.state().inventory.ammo, (Rounds{8, 7}));
        QCOMPARE(editor.state().inventory.keys, 0);
    }

    /// Follows docs/new-enemy.md.
    void theTutorialMakesAnEnemyAndFightsIt() {
        DefinitionsDriver editor;
        editor.press("Ctrl+N");
        editor.finishJobs();
        editor.giveName([&] { editor.press("Ctrl+Shift+N"); }, "Arena");
        QCOMPARE(editor.map().name, "Arena");

        editor.open("Actors", "guard");
        editor.addLikeThis("Brute");
        editor.form().type("hitPoints", "60", 3);
        editor.form().type("damagePercent", "25");
        editor.form().type("score", "1500");
        editor.form().pick("drop", "Rotary gun");
        editor.withDialog([&] { QTest::mouseClick(&editor.form().input<QToolButton>("firstSprite"), Qt::LeftButton); },
                          [&](QDialog&) {
                              editor.type("ss, stand");
                              editor.press("Return");
                          });
        QCOMPARE(editor.actor("brute").firstSprite, editor.actor("ss").firstSprite);
        editor.openPart("attack-1").type("tics", "8");
        editor.command("paint");
        giveKeyboardTo(editor.window());

        constexpr TilePos kLair{32, 29};
        editor.click(kLair);
        editor.press("F5");
        QCOMPARE(actorFrom(editor, kLair).hitPoints, 60);
        editor.press("F6");
        editor.press("Ctrl+D");
        std::ignore = editor.shownWindow();
        editor.press("Alt+I");
        editor.form().type("hitPoints", "40", 3);
        editor.press("Ctrl+W");
        giveKeyboardTo(editor.window());
        QCOMPARE(actorFrom(editor, kLair).hitPoints, 40);
        editor.clickGame();
        for (int tic = 0; tic < 2000 && editor.state().counts.kills == 0; ++tic) {
            const Player& player = editor.state().player;
            const int off =
                wrapDegrees(bearing(player.position, actorFrom(editor, kLair).position) - player.angle + 180) - 180;
            editor.hold(std::abs(off) <= 3 ? Qt::Key_Control : off > 0 ? Qt::Key_Left : Qt::Key_Right, 1);
            editor.wait(std::abs(off) <= 3 ? 1 : 0);
        }
        editor.screenshot("new-enemy-fought");
        QCOMPARE(editor.state().inventory.score, 1500);
    }
};

WW_TEST(LiveRulesTest)

}  // namespace ww::test

#include "live_rules_test.moc"
