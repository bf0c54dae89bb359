#include "engine/session/display.h"
#include "tests/engine/session/stage.h"

namespace ww::test {

class SequenceTest : public QObject {
    Q_OBJECT

    static double shareOf(const Session& session, std::uint8_t colour) {
        Display display;
        const IndexedImage& image = display.draw(session, 320, 200).image;
        const PixelRect view = viewArea(image);
        int count = 0;
        for (int y = view.y; y < view.y + view.height; ++y) {
            for (int x = view.x; x < view.x + view.width; ++x)
                count += image.at(x, y) == colour ? 1 : 0;
        }
        return static_cast<double>(count) / (view.width * view.height);
    }

    static void rideElevator(Stage& stage) {
        stage.hold("Space", 2);
        QVERIFY(stage.reaches(Phase::Tally));
        stage.hold("Space");
        QCOMPARE(stage.session->sequence().phase(), Phase::Tally);
        stage.hold("Space");
    }

private slots:
    void dyingTurnsFizzlesAndCostsALife() {
        Stage stage(level({"###", "#@#", "#.#", "#.#", "###"}));
        stage.maps[0].set(Plane::Objects, {1, 3}, 109);
        Session& session = stage.start();
        QVERIFY(stage.reaches(Phase::FizzlingToRed));
        QVERIFY(std::abs(session.sequence().shownState().player.angle - 270) <= 1);
        QCOMPARE(stage.state().player.angle, 0);
        stage.wait(72);
        QVERIFY(std::abs(shareOf(session, kDeathColour) - 0.5) < 0.05);
        stage.wait(72);
        QCOMPARE(shareOf(session, kDeathColour), 1.0);

        QVERIFY(stage.reaches(Phase::FizzlingIn));
        QCOMPARE(stage.state().inventory.lives, 2);
        QCOMPARE(stage.state().inventory.health, 100);
        stage.wait(41);
        QCOMPARE(session.sequence().phase(), Phase::Playing);
        QCOMPARE(stage.state().tics, 0);
        QVERIFY(stage.reaches(Phase::GameOver));
        QCOMPARE(stage.state().inventory.lives, 0);
    }

    void anEpisodeGoesThroughItsSecretLevel() {
        Stage stage(level({"####", "#0@X", "####"}));
        stage.maps[0].set(Plane::Objects, {2, 1}, 20);
        stage.maps[9] = level({"#####", "#@..X", "#####"});
        stage.maps[9].set(Plane::Objects, {2, 1}, 50);
        stage.maps[1] = level({"###", "#@X", "###"});
        stage.start();
        rideElevator(stage);
        QVERIFY(stage.reaches(Phase::Playing));
        QCOMPARE(stage.state().slot, 9);
        QCOMPARE(stage.state().inventory.score, 500 * 90);

        stage.hold("Up", 40);
        rideElevator(stage);
        QVERIFY(stage.reaches(Phase::Playing));
        QCOMPARE(stage.state().slot, 1);
        QCOMPARE(stage.state().inventory.inHand, Weapon::MachineGun);
        QCOMPARE(stage.session->run().tallies().size(), 2U);
        rideElevator(stage);
        QCOMPARE(stage.session->sequence().phase(), Phase::NoMoreLevels);
    }

    void eachLevelAndTheTallyHaveTheirMusic() {
        Stage stage(level({"###", "#@X", "###"}));
        stage.maps[1] = stage.maps[0];
        Session& session = stage.start();
        QCOMPARE(session.sequence().track(), 3);
        stage.hold("Space", 2);
        QVERIFY(stage.reaches(Phase::Tally));
        QCOMPARE(session.sequence().track(), 16);
        stage.hold("Space");
        stage.hold("Space");
        QCOMPARE(session.sequence().track(), 11);
        session.seek(0);
        QCOMPARE(session.sequence().track(), 3);
    }

    void theVictoryRunWinsTheEpisode() {
        Stage stage(level({"####", "##.#", "##.#", "##.#", "##.#", "##.#", "##.#", "##.#", "#@.#", "##.#", "####"}), 8);
        stage.maps[8].set(Plane::Objects, {2, 8}, 99);
        stage.start();
        stage.hold("Up", 14);
        QCOMPARE(stage.state().finale, Finale::VictoryRun);
        QVERIFY(stage.reaches(Phase::Victory));
        QVERIFY(stage.session->sequence().isOver());
    }

    void theDeathCameraHasItsCaptionAndTakesNoGameTime() {
        Stage stage(level({"#######", "#@....#", "#######"}));
        stage.maps[0].set(Plane::Objects, {4, 1}, 196);
        stage.settings.skill = 0;
        stage.request.aids = {.god = true, .weapons = true};
        Session& session = stage.start();
        stage.hold("4");
        session.handle({"Ctrl", true});
        QVERIFY(stage.reaches(Phase::BossFallen));
        const int tics = stage.state().tics;
        QCOMPARE(session.sequence().shownState().finale, Finale::None);
        QVERIFY(stage.reaches(Phase::DeathCameraCaption));
        QVERIFY(shareOf(session, kSurroundColour) > 0.5);
        stage.hold("Space");
        QCOMPARE(session.sequence().phase(), Phase::FizzlingIn);
        QCOMPARE(stage.state().tics, tics);
        QVERIFY(stage.reaches(Phase::Victory));
    }

    void theSpearLeadsToTheLastLevelWithNoTally() {
        Stage stage(level({"#####", "#@..#", "#####"}), 17);
        stage.definitions = &Definitions::builtIn(Edition::Spear);
        stage.maps[20] = stage.maps[17];
        stage.maps[17].set(Plane::Objects, {3, 1}, 74);
        stage.start();
        stage.hold("Up", 30);
        QCOMPARE(stage.session->sequence().phase(), Phase::SpearTaken);
        const Point place = stage.state().player.position;
        QVERIFY(stage.reaches(Phase::Playing));
        QCOMPARE(stage.state().slot, 20);
        QVERIFY(stage.state().player.position == place);
    }

    void aFaultPausesOnceAndPlayGoesOn() {
        Stage stage(sketch({"######", "#@..G#", "######"}));
        Session& session = stage.start();
        QVERIFY(session.isPaused());
        QCOMPARE(session.faults().size(), 1U);
        QCOMPARE(session.faults().front().kind, FaultKind::MapSize);
        stage.wait(10);
        QCOMPARE(stage.state().tics, 0);
        stage.hold("P");
        QVERIFY(session.faults().empty());
        QVERIFY(stage.reaches(Phase::GameOver));

        stage.settings.pauseOnFaults = false;
        QVERIFY(!stage.start().isPaused());
        QCOMPARE(stage.session->faults().size(), 1U);
    }

    void pictureModesFillAnyWindowAndLeaveTheGameAlone() {
        Stage stage(level({"######", "#@..G#", "######"}));
        stage.settings.frameTics = 4;
        Session& session = stage.start();
        session.handle({"Right", true});
        stage.wait(9);
        const GameState before = stage.state();
        Display display;
        const auto partWayOn = [&](double blend) {
            IndexedImage screen = IndexedImage::filled(800, 300);
            ViewRenderer().drawScreen(
                {.art = session.art(), .state = before, .previous = session.previousState(), .blend = blend}, screen);
            return screen;
        };
        QVERIFY(display.draw(session, 800, 300).image == partWayOn(0.25));
        stage.wait(2);
        QVERIFY(display.draw(session, 800, 300).image == partWayOn(0.75));

        stage.settings.picture = PictureMode::Authentic;
        session.setSettings(stage.settings);
        const DisplayFrame& frame = display.draw(session, 800, 300);
        QCOMPARE(frame.image.width, 320);
        QVERIFY(frame.place == (PixelRect{200, 0, 400, 300}));
        QVERIFY(stage.state() == before);
    }
};

WW_TEST(SequenceTest)

}  // namespace ww::test

#include "sequence_test.moc"
