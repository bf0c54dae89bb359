#include "engine/render/intermission.h"
#include "engine/session/display.h"
#include "tests/engine/session/stage.h"

namespace ww::test {

/// Which screen shows when play stops.
class ScreensTest : public QObject {
    Q_OBJECT

    static IndexedImage shown(const Stage& stage) { return Display().draw(*stage.session, 320, 200).image; }

    static IndexedImage screenWith(const Stage& stage, decltype(drawCaption) draw, std::string_view words) {
        IndexedImage screen = IndexedImage::filled(320, 200);
        draw(stage.session->art(), stage.state(), words, screen);
        return screen;
    }

    static Map victoryRunway() {
        Map map = level({"###", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.##", "#..#"});
        map.set(Plane::Objects, {1, 7}, 99);
        map.set(Plane::Objects, {1, 8}, 19);
        return map;
    }

    static void passTheTally(Stage& stage) {
        stage.hold("Space", 2);
        QVERIFY(stage.reaches(Phase::Tally));
        stage.hold("Space");
        stage.hold("Space");
    }

private slots:
    void victoryGivesTheEpisodesTimeAndRatios() {
        Stage stage(level({"####", "#@$X"}));
        stage.maps[1] = victoryRunway();
        stage.start();
        stage.hold("Up", 20);
        stage.wait(3 * kTicsPerSecond);
        passTheTally(stage);
        QVERIFY(stage.reaches(Phase::Playing));
        stage.hold("Up", 20);
        QVERIFY(stage.reaches(Phase::Victory));
        QVERIFY(shown(stage) ==
                screenWith(stage, drawVictory, "YOU WIN!\n\nTIME    0:03\nKILL      0%\nSECRET    0%\nLOOT    100%"));
    }

    void victoryOnTheFirstLevelHasNoFigures() {
        Stage stage(victoryRunway());
        stage.start();
        stage.hold("Up", 20);
        QVERIFY(stage.reaches(Phase::Victory));
        QVERIFY(shown(stage) == screenWith(stage, drawVictory, "YOU WIN!"));
    }

    void playShowsAMapsFlatsUnlessToldNotTo() {
        Stage stage(level({"######", "#@...#", "######"}));
        const auto picture = [&] {
            stage.start();
            stage.wait(2 * kTicsPerSecond);
            return shown(stage);
        };
        const IndexedImage plain = picture();
        stage.maps[0].set(Plane::Flats, {3, 1}, 0x0604);
        QVERIFY(picture() != plain);
        stage.settings.flats = false;
        QVERIFY(picture() == plain);
    }

    void anElevatorToNowhereSaysSo() {
        Stage stage(level({"###", "#@X"}));
        stage.start();
        passTheTally(stage);
        QVERIFY(shown(stage) == screenWith(stage, drawCaption, "THAT WAS THE\nLAST LEVEL"));
    }
};

WW_TEST(ScreensTest)

}  // namespace ww::test

#include "screens_test.moc"
