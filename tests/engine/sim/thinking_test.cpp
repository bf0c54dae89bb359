#include "engine/sim/thinking.h"
#include "engine/sim/actor_list.h"
#include "engine/sim/senses.h"
#include "engine/sim/walking.h"
#include "tests/engine/sim/duel.h"
#include "tests/support/test.h"

namespace ww::test {

/// How enemies notice the player, and choose what to do about him.
class ThinkingTest : public QObject {
    Q_OBJECT

    /// Sets the generator so that its next byte is under 128, or over it.
    static void rigDraw(GameState& state, bool isHigh) { state.randomIndex = isHigh ? 2 : 0; }

private slots:
    void noticesThePlayer_data() {
        QTest::addColumn<Map>("map");
        QTest::addColumn<bool>("noise");
        QTest::addColumn<Alarm>("alarm");
        const auto row = [](std::string_view tiles) { return sketch({"#", tiles, "#"}); };
        QTest::newRow("ahead, however far") << row("#@..................G#") << false << Alarm::Sight;
        QTest::newRow("over scenery") << row("#@.o.G#") << false << Alarm::Sight;
        QTest::newRow("not behind") << row("#G..@#") << false << Alarm::None;
        QTest::newRow("not through a wall") << row("#@.#.G#") << false << Alarm::None;
        QTest::newRow("right behind") << row("#G@#") << false << Alarm::Proximity;
        QTest::newRow("a shot in a room of the same code") << row("#@.#.G#") << true << Alarm::Sound;
        QTest::newRow("not a shot behind a shut door") << row("#@.|2G#") << true << Alarm::None;
        QTest::newRow("an ambusher is deaf") << row("#@.#.A#") << true << Alarm::None;
        QTest::newRow("a boss is deaf") << row("#@.#.B#") << true << Alarm::None;
        QTest::newRow("an ambusher sees") << row("#@...A#") << false << Alarm::Sight;
        QTest::newRow("an ambusher feels the player through a wall's corner")
            << sketch({"#####", "#@###", "##A.#", "#####"}) << false << Alarm::Proximity;
    }

    void noticesThePlayer() {
        QFETCH(Map, map);
        QFETCH(bool, noise);
        QFETCH(Alarm, alarm);
        Level level(map, {.cheats = {.god = true}});
        level.run(100, 1, {.buttons = noise ? button::kAttack : std::uint8_t{0}});
        QCOMPARE(level.actor(0).alarm, alarm);
        QCOMPARE(level.actor(0).alerted, alarm != Alarm::None);
    }

    void attacksOnADrawBelowItsThreshold_data() {
        QTest::addColumn<ActorKind>("kind");
        QTest::addColumn<int>("tiles");
        QTest::addColumn<int>("tics");
        QTest::addColumn<int>("threshold");
        QTest::newRow("always from the next tile") << ActorKind::Guard << 1 << 1 << 256;
        QTest::newRow("less often in a short frame") << ActorKind::Guard << 4 << 1 << 4;
        QTest::newRow("less often from afar") << ActorKind::Guard << 8 << 4 << 8;
        QTest::newRow("fake Hitler") << ActorKind::FakeHitler << 4 << 5 << 10;
        for (const ActorKind kind :
             {ActorKind::Guard, ActorKind::Officer, ActorKind::Ss, ActorKind::Mutant, ActorKind::Hans,
              ActorKind::Gretel, ActorKind::ArmouredHitler, ActorKind::Hitler, ActorKind::Trans, ActorKind::Ubermutant})
            QTest::addRow("%s hunts", wolfenstein().of(kind).id.data()) << kind << 4 << 5 << 20;
        for (const ActorKind kind : {ActorKind::Schabbs, ActorKind::Otto, ActorKind::General, ActorKind::Wilhelm,
                                     ActorKind::DeathKnight, ActorKind::Angel})
            QTest::addRow("%s skirmishes", wolfenstein().of(kind).id.data()) << kind << 4 << 5 << 40;
    }

    void attacksOnADrawBelowItsThreshold() {
        QFETCH(ActorKind, kind);
        QFETCH(int, tiles);
        QFETCH(int, tics);
        QFETCH(int, threshold);
        Duel duel(kind, tiles);
        duel.provoke(State::Chase1);
        const Actor ready = duel.enemy();
        sim::World world = duel.world(tics);
        for (int index = 0; index < 256; ++index) {
            duel.state.randomIndex = static_cast<std::uint8_t>(index);
            duel.enemy() = ready;
            const bool attacks = duel.draw(1) < threshold;
            sim::think(world, duel.enemy());
            QCOMPARE(duel.enemy().state == State::Attack1, attacks);
        }
    }

    void choosesItsStep_data() {
        QTest::addColumn<Map>("map");
        QTest::addColumn<sim::Choice>("choice");
        QTest::addColumn<bool>("highDraw");
        QTest::addColumn<Direction>("direction");
        using enum sim::Choice;
        const Map open = sketch({"#######", "#@....#", "#...G.#", "#.....#", "#######"});
        const Map noDiagonal = sketch({"#######", "#@.o..#", "#...G.#", "#.....#", "#######"});
        const Map cornered = sketch({"#######", "#@..o.#", "#..oG.#", "#.....#", "#######"});
        const Map behindBarrel = sketch({"#######", "#.....#", "#@.oG.#", "#.....#", "#######"});
        const Map againstWall = sketch({"######", "#....#", "#@..G#", "#....#", "######"});
        QTest::newRow("directly, along the longer axis") << open << Direct << false << Direction::West;
        QTest::newRow("directly, by a sweep round a barrel") << behindBarrel << Direct << false << Direction::North;
        QTest::newRow("directly, back as a last resort") << cornered << Direct << false << Direction::East;
        QTest::newRow("dodging, diagonally") << open << Dodge << false << Direction::NorthWest;
        QTest::newRow("dodging, one way on a low draw") << noDiagonal << Dodge << false << Direction::West;
        QTest::newRow("dodging, the other on a high draw") << noDiagonal << Dodge << true << Direction::North;
        QTest::newRow("dodging, aside before back") << cornered << Dodge << false << Direction::South;
        QTest::newRow("fleeing, straight away") << open << Flee << false << Direction::East;
        QTest::newRow("fleeing, along a wall") << againstWall << Flee << false << Direction::North;
        QTest::newRow("nowhere when boxed in")
            << sketch({"#####", "#@oG#", "#####"}) << Direct << false << Direction::None;
    }

    void choosesItsStep() {
        QFETCH(Map, map);
        QFETCH(sim::Choice, choice);
        QFETCH(bool, highDraw);
        QFETCH(Direction, direction);
        Level level(map);
        const TilePos from = level.actor(0).goal;
        rigDraw(level.state, highDraw);
        sim::World world = level.world();
        sim::chooseStep(world, level.actor(0), choice);
        QCOMPARE(level.actor(0).direction, direction);
        QCOMPARE(level.actor(0).goal, from + stepOf(direction));
    }

    void aSkirmisherBacksOffWithinFourTiles() {
        for (const auto& [tiles, eastward] : {std::pair{3, 1}, {4, -1}}) {
            Duel duel(ActorKind::Schabbs, tiles);
            duel.provoke(State::Chase1);
            rigDraw(duel.state, true);
            sim::World world = duel.world();
            sim::think(world, duel.enemy());
            QCOMPARE(stepOf(duel.enemy().direction).x, eastward);
        }
    }

    void aDogLeapsFromOneTileAndAStep() {
        Duel duel(ActorKind::Dog, 5);
        duel.provoke(State::Chase1);
        QVERIFY(duel.runUntil([&] { return duel.enemy().state == State::Attack1; }) > 0);
        const Units gap = axisDistance(duel.enemy().position, duel.state.player.position);
        QVERIFY(gap > 65536 && gap <= 65536 + 3000);
    }

    void allButDogsAndFakeHitlersOpenEvenALockedDoor_data() {
        QTest::addColumn<ActorKind>("kind");
        for (const EnemyFigures& figures : kEnemyFigures)
            QTest::newRow(wolfenstein().of(figures.kind).id.data()) << figures.kind;
    }

    void allButDogsAndFakeHitlersOpenEvenALockedDoor() {
        QFETCH(ActorKind, kind);
        Duel duel(kind, 9, {.cheats = {.god = true}});
        for (int y = 1; y <= 7; ++y)
            duel.edit(Plane::Walls, {8, y}, y == 4 ? 92 : 1);
        duel.provoke(State::Chase1);
        duel.run(70, 4);
        QCOMPARE(duel.state.doors[0].opening > 0, kind != ActorKind::Dog && kind != ActorKind::FakeHitler);
    }

    void aPatrollerTurnsAtTurnPointsAndOpensLockedDoors() {
        Level level(sketch({"#########", "#g.!2v###", "#####2###", "#####2###", "#########", "#@3######"}));
        level.actor(0).awake = true;
        level.run(300, 4);
        QCOMPARE(level.actor(0).position, centreOf({5, 3}));
        QCOMPARE(level.actor(0).direction, Direction::None);
    }

    void aBlockedPatrollerStopsForGood() {
        Level level(sketch({"#######", "#g.o..#", "#######", "#@#####", "#######"}));
        level.run(100, 4);
        level.edit(Plane::Objects, {3, 1}, 0);
        level.run(100, 4);
        QCOMPARE(level.actor(0).position, centreOf({2, 1}));
    }

    void patrolsWalkAtTheirIdleSpeed() {
        for (const auto& [code, speed] : {std::pair{112, 512}, {120, 512}, {130, 512}, {220, 512}, {138, 1500}}) {
            Map map = sketch({"#######", "#.....#", "#######", "#@#####", "#######"});
            map.set(Plane::Objects, {1, 1}, code);
            Level level(map);
            sim::switchState(level.world(), level.actor(0), State::Patrol1);
            level.run(10, 1);
            QCOMPARE(level.actor(0).position.x - centreOf({1, 1}).x, 10 * speed);
        }
    }
};

WW_TEST(ThinkingTest)

}  // namespace ww::test

#include "thinking_test.moc"
