#include "engine/render/screen.h"
#include "tests/engine/render/stage.h"

#include <hwy/targets.h>
#include <QScopeGuard>

#include <numeric>
#include <random>

using namespace ww;
using namespace ww::test;

namespace {

QRect differencesFromBaseline(ViewRenderer& renderer, const Scene& scene, const Camera& camera, int width, int height) {
    // Different backgrounds show up any pixel that is left unpainted.
    IndexedImage tuned = IndexedImage::filled(width, height, 1);
    IndexedImage plain = IndexedImage::filled(width, height, 2);
    renderer.drawView(scene, camera, tuned);
    drawViewPlainly(scene, camera, plain);
    return differences(tuned, plain);
}

/// The rectangle of a view in which a tile can be picked, judged by its middle row and column.
QSize pickedSize(const Scene& scene, const Camera& camera, QSize view, TilePos tile) {
    const auto picks = [&](int x, int y) {
        const auto wall = pickWall(scene, camera, view.width(), view.height(), x, y);
        return wall && wall->tile == tile ? 1 : 0;
    };
    QSize size(0, 0);
    for (int x = 0; x < view.width(); ++x)
        size.rwidth() += picks(x, view.height() / 2);
    for (int y = 0; y < view.height(); ++y)
        size.rheight() += picks(view.width() / 2, y);
    return size;
}

}  // namespace

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    void tunedMatchesBaselineOverADemo() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("data/shareware")));
        const GameArt art(project.definitions(), &project.set());
        const Recording demo = recordingOf(*project.set().graphics->demo(0));
        ViewRenderer renderer;
        QRect wrong;
        int compared = 0;
        playRecording(project.definitions(), *project.set().findMap(demo.options.slot), demo,
                      [&](const GameState& state, const Events&) {
                          if (state.tics % 60 != 0)
                              return;
                          wrong |=
                              differencesFromBaseline(renderer, {art, state}, playerCamera({art, state}), 1920, 1200);
                          ++compared;
                      });
        QCOMPARE(wrong, QRect());
        QVERIFY(compared > 70);
    }

    void tunedMatchesBaselineFromAnywhere_data() {
        WW_NEED_DATA();
        QTest::addColumn<QString>("folder");
        for (const char* folder : {"shareware-1.0", "spear-demo", "scoot-hard", "end-of-destiny", "gunfight"})
            QTest::newRow(folder) << folder;
    }

    void tunedMatchesBaselineFromAnywhere() {
        QFETCH(QString, folder);
        const Project project = must(Project::open(dataPath("data/wild") / folder.toStdString()));
        const GameArt art(project.definitions(), &project.set());
        const Map& map = *project.set().findMap(project.set().usedSlots().front());
        GameState state = started(map, project.definitions());
        ViewRenderer renderer;
        std::mt19937 random(7);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        // The processor's instruction sets, and then those with one more of the best taken away each time.
        std::vector<std::int64_t> instructionSets;
        for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1)
            instructionSets.push_back(left);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (int round = 0; round < 150; ++round) {
            hwy::SetSupportedTargetsForTest(instructionSets[round * instructionSets.size() / 150]);
            const Scene scene{art, state, round % 8 == 0 ? &map.plane(Plane::Walls) : nullptr};
            const Camera camera{below(8 * map.width() + 16) / 8.0 - 1, below(8 * map.height() + 16) / 8.0 - 1,
                                below(48) * 7.5};
            const int limit = round % 3 == 0 ? 40 : 700;
            QCOMPARE(differencesFromBaseline(renderer, scene, camera, below(limit), below(limit)), QRect());
            state.player.position = {below(map.width() * kTileUnits), below(map.height() * kTileUnits)};
            state.player.angle = below(360);
            QCOMPARE(authenticScreen(scene).at(0, 0), kSurroundColour);
        }
    }

    void resemblesTheAuthenticView() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("data/shareware")));
        const GameArt art(project.definitions(), &project.set());
        GameState state = started(*project.set().findMap(0));
        state.doors[state.walls[{32, 57}].value].opening = 20000;
        for (state.player.angle = 0; state.player.angle < 360; state.player.angle += 45) {
            const Scene scene{.art = art, .state = state, .showWeapon = false};
            IndexedImage shrunk = IndexedImage::filled(304, 152);
            drawStretched(viewOf(scene, playerCamera(scene), 1520, 912), shrunk, {0, 0, 304, 152});
            const Bytes authentic = partOf(authenticScreen(scene), {8, 4, 304, 152}).pixels;
            const auto same = std::inner_product(authentic.begin(), authentic.end(), shrunk.pixels.begin(), 0.0,
                                                 std::plus(), std::equal_to());
            // The original rounds heights and columns, so fine detail never quite agrees.
            QVERIFY2(same / authentic.size() > 0.6, qPrintable(QString::number(same / authentic.size())));
        }
    }

    void wideViewSeesMoreAndStretchesNothing() {
        const GameArt art(wolfenstein());
        const GameState state = started(sketch({"#######", "#.....#", "#@....#", "#.....#", "#######"}));
        const Camera camera{1.625, 2.5};
        QCOMPARE(pickedSize({art, state}, camera, {640, 384}, {6, 2}), QSize(100, 120));
        QCOMPARE(pickedSize({art, state}, camera, {1000, 384}, {6, 2}), QSize(100, 120));
        QCOMPARE(pickedSize({art, state}, camera, {640, 900}, {6, 2}), QSize(100, 120));
    }

    void picksThroughAnOpenDoor() {
        const GameArt art(wolfenstein());
        GameState state = started(sketch({"#######", "#@.|2.#", "#######"}));
        const auto picked = [&](int y) { return pickWall({art, state}, {1.5, 1.5}, 400, 240, 200, y); };
        QVERIFY(picked(120) == (PickedWall{{3, 1}, Direction::West}));
        QVERIFY(!picked(239));
        state.doors[0].opening = 50000;
        QVERIFY(picked(120) == (PickedWall{{6, 1}, Direction::West}));
    }

    void pushwallSlidesAsABlock() {
        const GameArt art(wolfenstein());
        GameState state =
            started(sketch({"#######", "#.....#", "#@P...#", "#.....#", "#.....#", "#.....#", "#######"}));
        Events events;
        for (int frame = 0; frame < 64; ++frame)
            step(wolfenstein(), state, {.buttons = frame == 0 ? button::kUse : std::uint8_t{}}, 1, events);
        QCOMPARE(state.pushwall.progress, 64);
        // Halfway, it lies squarely before a camera on the line between its two tiles.
        QCOMPARE(pickedSize({art, state}, {3.5, 5.1875, 90}, {640, 384}, {2, 2}).width(), 200);
        QCOMPARE(pickedSize({art, state}, {3, 5.1875, 90}, {640, 384}, {2, 2}), QSize(200, 240));
    }

    void showsAMomentBetweenFrames() {
        const GameArt art(wolfenstein());
        const GameState start = started(sketch({"########", "#.....##", "#@..G.|2", "#.....##", "########"}));
        const auto at = [&](int part) {
            GameState state = start;
            state.player.position.x += part * 8192;
            state.player.angle = wrapDegrees(356 + part * 4);
            state.actorPool[state.actors[0]].position.y += part * 16384;
            state.doors[0].opening = part * 16384;
            return state;
        };
        const GameState before = at(0);
        const GameState middle = at(1);
        GameState after = at(2);
        const Scene between{.art = art, .state = after, .previous = &before, .blend = 0.5};
        const Camera camera = playerCamera({art, middle});
        QVERIFY(playerCamera(between) == camera);
        QCOMPARE(differences(viewOf(between, camera), viewOf({art, middle}, camera)), QRect());
        after.player.position.x += 4 * kTileUnits;
        QVERIFY(playerCamera(between) == playerCamera({art, after}));
    }

    void unknownObjectShowsAsASign() {
        const GameArt art(wolfenstein());
        Map map = sketch({"######", "#@...#", "######"});
        const GameState plain = started(map);
        map.set(Plane::Objects, {3, 1}, 900);
        const GameState odd = started(map);
        QVERIFY(differences(viewOf({art, odd}, {1.5, 1.5}), viewOf({art, plain}, {1.5, 1.5})).contains(200, 130));
        QVERIFY(differences(authenticScreen({art, odd}), authenticScreen({art, plain})).contains(160, 90));
    }

    void thirdPlaneTexturesFloorAndCeiling() {
        const GameArt art(wolfenstein());
        Map map = sketch({"#######", "#.....#", "#@....#", "#.....#", "#######"});
        const GameState state = started(map);
        const auto changed = [&](Code pages) {
            map.set(Plane::Flats, {4, 2}, pages);
            return differences(viewOf({art, state, &map.plane(Plane::Flats)}, {1.5, 2.5}),
                               viewOf({art, state}, {1.5, 2.5}));
        };
        QCOMPARE(changed(0), QRect());
        // The tile lies from 2.5 to 3.5 ahead, where a whole wall is 328 rows high at a depth of 1.
        QCOMPARE(changed(4), QRect(QPoint(145, 167), QPoint(254, 185)));
        QCOMPARE(changed(4 << 8), QRect(QPoint(145, 54), QPoint(254, 72)));
        // There it lies from 2.84 to 3.84 ahead of the eye, where a wall is 208 rows high at a depth of 1.
        QCOMPARE(differences(authenticScreen({art, state, &map.plane(Plane::Flats)}), authenticScreen({art, state})),
                 QRect(125, 44, 71, 9));
    }

    void screenPutsTheViewAboveTheStatusBar() {
        const GameArt art(wolfenstein());
        const GameState state = started(sketch({"#####", "#@..#", "#####"}));
        const Scene scene{.art = art, .state = state, .showWeapon = false};
        IndexedImage screen = IndexedImage::filled(1000, 600);
        ViewRenderer().drawScreen(scene, screen);
        QVERIFY(viewArea(screen) == (PixelRect{0, 0, 1000, 480}));
        QVERIFY(partOf(screen, {0, 0, 1000, 480}) == viewOf(scene, playerCamera(scene), 1000, 480));
        IndexedImage bar = IndexedImage::filled(1000, 120, kSurroundColour);
        drawStretched(partOf(authenticScreen(scene), {0, 160, 320, 40}), bar, {100, 0, 800, 120});
        QVERIFY(partOf(screen, {0, 480, 1000, 120}) == bar);
    }
};

WW_TEST(ViewTest)
#include "view_test.moc"
