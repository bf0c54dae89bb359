#include "engine/sim/actor_list.h"
#include "engine/sim/aim.h"
#include "tests/engine/sim/level.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

namespace {

constexpr Units kPixel = 1024;

Map hall() {
    return sketch({"############", "#..........#", "#@.........#", "#..........#", "############"});
}

/// Puts a projectile in flight to the west.
Actor& throwWest(Level& level, ActorKind kind, Point from) {
    sim::World world{wolfenstein(), level.state, level.events};
    return sim::addActor(world, {.kind = kind,
                                 .state = State::Fly1,
                                 .timer = 6,
                                 .position = from,
                                 .goal = tileOf(from),
                                 .angle = 180,
                                 .speed = wolfenstein().of(kind).idleSpeed,
                                 .marking = Marking::Never,
                                 .awake = true});
}

}  // namespace

class QuirksTest : public QObject {
    Q_OBJECT

private slots:
    void aLongFrameIsOneStepOrMany() {
        const auto effortWith = [](Quirks quirks) {
            Level level(hall(), {.quirks = quirks});
            level.run(1, 4, {.move = -35});
            return level.state.player.effort;
        };
        QCOMPARE(effortWith({}), 21000);
        QCOMPARE(effortWith({.stepEveryTic = true}), 5250);
    }

    void steppingEveryTicIsTheSameAtAnyFrameRate() {
        Level slow(sketch({"########", "#@....G#", "########"}), {.quirks = Quirks::modern()});
        Level fast = slow;
        slow.run(30, 10, {.buttons = button::kAttack, .turn = 3});
        fast.run(300, 1, {.buttons = button::kAttack, .turn = 3});
        QVERIFY(slow.state == fast.state);
    }

    void fireballsAreSlowOnAFastMachine() {
        const auto unitsPerTic = [](Quirks quirks, int tics) {
            Level level(hall(), {.quirks = quirks});
            throwWest(level, ActorKind::Fireball, centreOf({10, 2}));
            level.run(60 / tics, tics);
            return qRound((centreOf({10, 2}).x - level.actor(0).position.x) / 60.0);
        };
        QCOMPARE(unitsPerTic({}, 1), 768);
        QCOMPARE(unitsPerTic({}, 4), 3072);
        QCOMPARE(unitsPerTic({.steadyFireballs = true}, 1), 4607);
        QCOMPARE(unitsPerTic({.steadyFireballs = true}, 4), 4608);
    }

    void backingOntoAPickupCollectsItOnlyByTouch() {
        const auto treasuresWith = [](Quirks quirks) {
            Level level(sketch({"#######", "#.$.@.#", "#######"}), {.quirks = quirks});
            while (level.state.player.position.x > centreOf({2, 1}).x)
                level.run(1, 1, {.move = 35});
            return level.state.counts.treasures;
        };
        QCOMPARE(treasuresWith({}), 0);
        QCOMPARE(treasuresWith({.pickupsByTouch = true}), 1);
    }

    void aimIsWiderByAngle() {
        const auto hasTarget = [](Quirks quirks, int pixelsAside) {
            Level level(sketch({"########", "#......#", "#@....G#", "#......#", "########"}), {.quirks = quirks});
            level.actor(0).position.y += pixelsAside * kPixel;
            level.run(1, 1);
            return targetOf(level.state).has_value();
        };
        QVERIFY(hasTarget({}, 45));
        QVERIFY(!hasTarget({}, 52));
        QVERIFY(hasTarget({.aimByAngle = true}, 52));
        QVERIFY(!hasTarget({.aimByAngle = true}, 58));
    }

    void aRocketHasTwoSizesOrOne() {
        const auto hitsFrom = [](Quirks quirks, int pixelsAside) {
            Level level(hall(), {.quirks = quirks});
            throwWest(level, ActorKind::Rocket, centreOf({6, 2}) + Point{0, pixelsAside * kPixel});
            level.run(70, 1);
            return level.events.damage.size() == 1;
        };
        QVERIFY(hitsFrom({}, 47) && !hitsFrom({}, 49));
        QVERIFY(hitsFrom({.oneProjectileSize = true}, 32) && !hitsFrom({.oneProjectileSize = true}, 34));

        const auto stateBesideWall = [](Quirks quirks) {
            Level level(hall(), {.quirks = quirks});
            throwWest(level, ActorKind::Rocket, {centreOf({9, 1}).x, kTileUnits + 10 * kPixel});
            level.run(2, 1);
            return level.actor(0).state;
        };
        QCOMPARE(stateBesideWall({}), State::Fly1);
        QCOMPARE(stateBesideWall({.oneProjectileSize = true}), State::Explode1);
    }

    void aPushwallGoesThreeTilesOrTwo() {
        const auto tilesWith = [](Quirks quirks, int tics) {
            Level level(sketch({"#########", "#@P.....#", "#########"}), {.quirks = quirks});
            level.run(1, tics, {.buttons = button::kUse});
            level.run(500 / tics, tics);
            return level.state.pushwall.tile.x - 2;
        };
        for (int tics = 1; tics <= kMaxFrameTics; ++tics) {
            QCOMPARE(tilesWith({}, tics), tics == 1 || tics == 3 || tics == 5 ? 3 : 2);
            QCOMPARE(tilesWith({.twoTilePushwalls = true}, tics), 2);
        }
    }

    void sceneryStopsAPushwallOrIsPassed() {
        const auto pushedAtBarrel = [](Quirks quirks) {
            Level level(sketch({"########", "#@Po...#", "########"}), {.quirks = quirks});
            level.run(1, 4, {.buttons = button::kUse});
            level.run(100, 4);
            return level;
        };
        const Level refused = pushedAtBarrel({});
        QCOMPARE(refused.state.counts.secrets, 0);
        QCOMPARE(refused.events.sounds.at(0).sound, 6);
        const Level passed = pushedAtBarrel({.pushwallsPassScenery = true});
        QCOMPARE(passed.state.pushwall.tile, (TilePos{4, 1}));
        QCOMPARE(passed.state.occupants[(TilePos{3, 1})].kind, Occupant::Kind::Scenery);
    }

    void aDemosRecordDrawsOnceOrFourTimes() {
        const auto drawsWith = [](Quirks quirks) {
            Level level(hall(), {.quirks = quirks, .isDemo = true});
            level.run(1, kDemoFrameTics);
            return int{level.state.randomIndex};
        };
        QCOMPARE(drawsWith({}), 1);
        QCOMPARE(drawsWith({.stepEveryTic = true}), 4);
    }

    void backingPastAPickupCollectsItOnceItIsAhead() {
        Level level(sketch({"#######", "#..$@.#", "#######"}));
        while (level.state.counts.treasures == 0 && level.state.tics < 200)
            level.run(1, 1, {.move = 10});
        // Its tile must be visible, so the eye, 22272 behind the player, must have left it. Each step is 1000.
        const Units ahead = centreOf({3, 1}).x - level.state.player.position.x;
        QVERIFY(ahead > 32768 - 22272 && ahead <= 32768 - 22272 + 1000);
    }

    void anEnemyWalksIntoTheTileThatAnotherHasGivenUp() {
        Level level(sketch({"#########", "#g.g....#", "#########", "#@#######", "#########"}));
        sim::switchState(level.world(), level.actor(1), State::Attack1);
        level.actor(1).timer = 0;
        level.run(100, 4);
        QCOMPARE(level.actor(1).goal, (TilePos{4, 1}));
        QCOMPARE(level.actor(1).position, centreOf({3, 1}));
        QCOMPARE(level.actor(0).position, centreOf({3, 1}));
    }

    void anEnemyBesideAVisibleTileIsSeenEvenOffTheScreen() {
        const auto isSeenAt = [](int x) {
            Map map = sketch({"########", "#......#", "#..@...#", "#......#", "########"});
            map.set(Plane::Objects, {x, 1}, 110);
            Level level(map);
            level.run(1, 1);
            return level.actor(0).seen;
        };
        QVERIFY(isSeenAt(4));  // 45 degrees off, in a view that reaches 36.
        QVERIFY(!isSeenAt(1));
    }

    void claimsAndEnemySizeHoldUnderBothRules() {
        for (const Quirks quirks : {Quirks::original(), Quirks::modern()}) {
            Level patrol(sketch({"#######", "#g....#", "#######", "#@2####", "#######"}), {.quirks = quirks});
            patrol.run(1, 1);
            QCOMPARE(tileOf(patrol.actor(0).position), (TilePos{1, 1}));
            QVERIFY(patrol.state.occupants[(TilePos{1, 1})].isEmpty());
            QCOMPARE(patrol.state.occupants[(TilePos{2, 1})].kind, Occupant::Kind::Mark);

            Level blocked(sketch({"######", "#@.2G#", "######"}), {.quirks = quirks});
            blocked.run(200, 1, {.move = -7});
            const Units gap = blocked.actor(0).position.x - blocked.state.player.position.x;
            QCOMPARE((gap - kPlayerRadius) / kPixel, 42);
        }
    }
};

WW_TEST(QuirksTest)
#include "quirks_test.moc"
