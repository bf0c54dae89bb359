#include "editor/play/keys_dialog.h"
#include "engine/session/display.h"
#include "tests/editor/play/play_driver.h"
#include "tests/support/gamepad/virtual_pad.h"
#include "tools/paint/tile_pictures.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>

namespace ww::test {

class PlayingTest : public QObject {
    Q_OBJECT

    static void clickButton(const QWidget& parent, const QString& label) {
        for (auto* button : parent.findChildren<QPushButton*>()) {
            if (plainLabel(button->text()) == label && button->isVisible())
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        throw std::runtime_error("There is no button " + label.toStdString());
    }

private slots:
    void cleanup() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void f5PlaysUnsavedEditsAndEscChangesNothing() {
        PlayDriver editor(twoRooms());
        editor.click({2, 2});
        const Map edited = editor.map();
        const QString tool = editor.workbench().activeTool()->objectName();
        const int zoom = editor.view().tileSize();
        editor.press("F5");
        QVERIFY(editor.game().isVisible() && editor.game().hasFocus());
        QVERIFY(!editor.dockPanel("maps").dock().isVisible());
        editor.hold(Qt::Key_Up, 40);
        QCOMPARE(editor.state().player.tile, (TilePos{1, 2}));
        QTRY_VERIFY(editor.view().tileSize() > zoom);
        editor.press("Esc");
        QVERIFY(!editor.controller().session() && !editor.game().isVisible());
        QVERIFY(editor.map() == edited);
        QCOMPARE(editor.document().undoStack().count(), 1);
        QCOMPARE(editor.workbench().activeTool()->objectName(), tool);
        QTRY_COMPARE(editor.view().tileSize(), zoom);
        QVERIFY(editor.dockPanel("maps").dock().isVisible());
        QVERIFY(editor.view().hasFocus());
    }

    void theClockRunsTheGame() {
        PlayDriver editor(twoRooms());
        editor.controller().setClockEnabled(true);
        editor.press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(editor.state().tics > 5, 60'000);
    }

    void shiftF5StartsUnderThePointer() {
        PlayDriver editor(twoRooms());
        editor.hover({5, 1});
        editor.press("Shift+F5");
        QVERIFY(!editor.controller().session());
        QVERIFY(editor.status().contains("no room to start at 5,1"));
        editor.hover({10, 1});
        editor.press("Shift+F5");
        QCOMPARE(editor.state().player.tile, (TilePos{10, 1}));
        QCOMPARE(editor.state().player.angle, 180);
    }

    void playKeysAreNotShortcuts() {
        PlayDriver editor(twoRooms());
        editor.press("F5");
        editor.hold(Qt::Key_W, 20);
        editor.hold(Qt::Key_S, 15, Qt::ControlModifier);
        QCOMPARE(editor.state().player.position.x, centreOf({1, 2}).x + 20 * 5249 - 15 * 3499);
        QCOMPARE(editor.state().inventory.ammo[kBullets], 7);
        editor.hold(Qt::Key_Q, 20, Qt::ControlModifier);
        QVERIFY(editor.window().isVisible());
        editor.wait(30);
        editor.hold(Qt::Key_Exclam, 1, Qt::ShiftModifier);
        QCOMPARE(editor.state().inventory.inHand, Weapon::Knife);
        editor.hold(Qt::Key_D, 10);
        QCOMPARE(editor.state().player.tile.y, 3);
    }

    void aKeyIsLetGoThoughShiftChangedItsSymbol() {
        PlayDriver editor(twoRooms());
        editor.press("F5");
        QWindow* window = editor.game().window()->windowHandle();
        QTest::keyPress(window, Qt::Key_1);
        editor.wait(1);
        QTest::keyRelease(window, Qt::Key_Exclam, Qt::ShiftModifier);
        editor.hold(Qt::Key_2, 2);
        editor.wait(2);
        QCOMPARE(editor.state().inventory.inHand, Weapon::Pistol);
    }

    void playObeysTheTarget() {
        PlayDriver editor(sketch({"########", "#@Po...X", "########"}, 48));
        editor.press("F5");
        QVERIFY(editor.session().isPaused());
        editor.choose("play.stop");
        must(editor.document().changeProject("Target", [](Project& project) {
            project.settings().target = "ecwolf";
            return Result<>();
        }));
        editor.press("F5");
        QVERIFY(!editor.session().isPaused());
        editor.hold(Qt::Key_Space, 2);
        editor.wait(400);
        QCOMPARE(editor.state().pushwall.tile, (TilePos{4, 1}));
    }

    void draggingTurnsWhereThePointerCannotBeHeld() {
        PlayDriver editor(twoRooms());
        editor.press("F5");
        QTest::mousePress(&editor.game(), Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(&editor.game(), {180, 100});
        QTest::mouseRelease(&editor.game(), Qt::LeftButton, {}, {180, 100});
        editor.wait(20);
        QCOMPARE(editor.state().player.angle, 350);
        QCOMPARE(editor.state().inventory.ammo[kBullets], 8);
    }

    void losingTheFocusPausesAndLetsGoOfKeys() {
        PlayDriver editor(twoRooms());
        editor.press("F5");
        QTest::keyPress(&editor.game(), Qt::Key_Up);
        editor.click({3, 3});
        QVERIFY(editor.session().isPaused());
        editor.clickGame();
        editor.wait(10);
        QCOMPARE(editor.state().tics, 10);
        QVERIFY(editor.state().player.position == centreOf({1, 2}));
    }

    void theToolbarChoosesSkillAndRules() {
        PlayDriver editor(twoRooms());
        QTest::keyClick(&editor.find<QComboBox>("skill"), Qt::Key_Up);
        QCOMPARE(editor.document().skill(), 2);
        auto& rules = editor.find<QComboBox>("quirks");
        QTest::keyClick(&rules, Qt::Key_Down);
        editor.press("F5");
        editor.wait(8);
        QCOMPARE(editor.state().skill, 2);
        QCOMPARE(editor.session().run().moment(), 4);

        editor.choose("play.quirks.modern");
        QVERIFY(editor.state().quirks == Quirks::modern());
        QCOMPARE(rules.currentText(), "Modern");
        editor.choose("play.aim-by-angle");
        QVERIFY(!editor.state().quirks.aimByAngle);
        QCOMPARE(rules.currentIndex(), -1);
        QVERIFY(!editor.action("play.quirks.modern").isChecked());
    }

    void soundAndPictureChangeInPlayAndAreKept() {
        {
            PlayDriver editor(twoRooms());
            editor.press("F5");
            for (const char* id : {"play.samples.disney", "play.effects.speaker", "play.mute", "play.mix-samples",
                                   "play.picture.authentic"})
                editor.choose(id);
            QTest::keyClick(&editor.find<QSlider>("music-volume"), Qt::Key_Left);
            const AudioSettings wanted{EffectDevice::Speaker, SampleDevice::SoundSource, true, 95, 100, true, true};
            QVERIFY(editor.session().settings().audio == wanted);
            const QImage shown = editor.game().grab().toImage();
            const GameArt& art = editor.session().art();
            const PixelRect fit = fitFourByThree(shown.width(), shown.height());
            QImage screen(shown.size(), shown.format());
            screen.fill(Qt::black);
            QPainter(&screen).drawImage(QRectF(fit.x, fit.y, fit.width, fit.height),
                                        toQImage(authenticScreen({art, editor.state()}), art.palette()));
            const QRect belowTheHint = shown.rect().adjusted(0, shown.height() / 4, 0, 0);
            QCOMPARE(shown.copy(belowTheHint), screen.copy(belowTheHint));
        }
        PlayDriver editor(projectOf({twoRooms()}), EditorDriver::Memory::Kept);
        QVERIFY(editor.action("play.samples.disney").isChecked());
        QCOMPARE(editor.controller().settings().picture, PictureMode::Authentic);
    }

    void withNoSoundDeviceItSaysSoAndPlays() {
        qputenv("SDL_AUDIODRIVER", "absent");
        PlayDriver editor(twoRooms());
        editor.press("F5");
        auto& notice = editor.find<QLabel>("playNotice");
        QTRY_VERIFY_WITH_TIMEOUT(notice.isVisible() && notice.text().contains("playing in silence"), 60'000);
        editor.hold(Qt::Key_Up, 30);
        QCOMPARE(editor.state().counts.treasures, 1);
    }

    void keysCanBeRebound() {
        PlayDriver editor(twoRooms());
        editor.withDialog([&] { editor.choose("play.bindings"); },
                          [&](QDialog& dialog) {
                              clickButton(dialog, "Clear");
                              clickButton(dialog, "Add a Key");
                              QTest::keyClick(&dialog, Qt::Key_I);
                              QCOMPARE(dialog.findChild<QTreeWidget*>()->topLevelItem(0)->text(1), "I");
                              clickButton(dialog, "OK");
                          });
        editor.press("F5");
        editor.hold(Qt::Key_W, 20);
        QCOMPARE(editor.state().player.tile.x, 1);
        editor.hold(Qt::Key_I, 20);
        QCOMPARE(editor.state().player.tile.x, 3);
    }

    void aControllerPlays() {
        PlayDriver editor(twoRooms());
        VirtualPad pad;
        editor.press("F5");
        pad.set(SDL_CONTROLLER_AXIS_LEFTY, -1);
        QTRY_VERIFY_WITH_TIMEOUT((editor.wait(4), editor.state().counts.treasures == 1), 60'000);
        pad.set(SDL_CONTROLLER_BUTTON_START, true);
        editor.wait(1);
        QVERIFY(editor.action("play.pause").isChecked());
    }

    void aFaultPausesWithAnOfferToGoOn() {
        Map map = twoRooms();
        map.set(Plane::Objects, {8, 3}, 134);
        PlayDriver editor(map);
        editor.press("F5");
        QVERIFY(editor.session().isPaused());
        QVERIFY(editor.find<QLabel>("faultText").text().contains("8,3"));
        editor.screenshot("play-fault");
        clickButton(editor.window(), "Play On");
        editor.wait(5);
        QCOMPARE(editor.state().tics, 5);
        QVERIFY(!editor.find<QWidget>("faultBar").isVisible());

        editor.press("F5");
        clickButton(editor.window(), "Stop and Show Me");
        QVERIFY(!editor.controller().session());
    }

    void aMapWithNoStartCannotGoOn() {
        PlayDriver editor(sketch({"###", "#.#", "###"}, 64));
        editor.press("F5");
        QVERIFY(editor.find<QLabel>("faultText").text().contains("no player start"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, clickButton(editor.window(), "Play On"));
    }

    void theGameCanTakeTheWindowOrTheScreen() {
        PlayDriver editor(twoRooms());
        editor.press("F5");
        QVERIFY(editor.view().isVisible());
        editor.chooseAndPlayOn("play.beside-map");
        QVERIFY(!editor.view().isVisible());

        editor.press("F11");
        QVERIFY(editor.game().window()->isFullScreen());
        QVERIFY(QTest::qWaitForWindowActive(editor.game().window()));
        editor.hold(Qt::Key_Up, 30);
        QCOMPARE(editor.state().counts.treasures, 1);
        editor.press("Esc");
        QVERIFY(!editor.controller().session());
        QCOMPARE(editor.game().window(), &editor.window());
        QVERIFY(editor.view().isVisible());
        // The choice is kept, and the window can be destroyed in mid-game.
        editor.press("F5");
        QVERIFY(editor.game().window()->isFullScreen());
    }

    void theElevatorLeadsToTheNextMap() {
        PlayDriver editor(projectOf({sketch({"###", "#@X", "###"}, 64), twoRooms()}));
        editor.press("F5");
        editor.hold(Qt::Key_Space, 300);
        QCOMPARE(editor.session().sequence().phase(), Phase::Tally);
        editor.screenshot("play-tally");
        editor.hold(Qt::Key_Space, 1);
        QCOMPARE(editor.state().slot, 1);
        QCOMPARE(editor.document().currentSlot(), 1);
    }
};

WW_TEST(PlayingTest)

}  // namespace ww::test

#include "playing_test.moc"
