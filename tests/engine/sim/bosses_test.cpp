#include "engine/sim/bosses.h"
#include "tests/engine/sim/duel.h"
#include "tests/support/test.h"

namespace ww::test {

/// What only one kind of actor does.
class BossesTest : public QObject {
    Q_OBJECT

    static Level haunted(Code ghost, const LevelOptions& options = {}) {
        Map map = sketch({"########", "#@.....#", "########"}, 64);
        map.set(Plane::Objects, {5, 1}, ghost);
        return Level(map, options);
    }

private slots:
    void theDeathCameraReplaysTheFallAndWins_data() {
        QTest::addColumn<ActorKind>("kind");
        QTest::addColumn<int>("replayTics");
        QTest::newRow("Schabbs") << ActorKind::Schabbs << 1;
        QTest::newRow("Giftmacher") << ActorKind::Otto << 1;
        QTest::newRow("Fettgesicht") << ActorKind::General << 1;
        QTest::newRow("Hitler") << ActorKind::Hitler << 10;
    }

    void theDeathCameraReplaysTheFallAndWins() {
        QFETCH(ActorKind, kind);
        QFETCH(int, replayTics);
        const int fallTics = figuresOf(kind).death.tics + 20;
        Duel duel(kind, 6);
        duel.kill();
        teleportPlayer(*duel.game, duel.state, {centreOf({8, 1}), 90});
        QCOMPARE(duel.runUntil([&] { return duel.events.deathCameraStarted; }), fallTics);

        // It looks from where the fatal shot was fired, not from where the player has since gone.
        const Point spot = centreOf({8, 4}) - Point{81920, 0};
        QCOMPARE(duel.state.player.angle, 0);
        QVERIFY(axisDistance(duel.state.player.position, spot) <= 2);
        QCOMPARE(duel.enemy().state, State::Dying1);
        QCOMPARE(duel.runUntil([&] { return duel.state.outcome == Outcome::Victory; }, {.turn = 35, .move = 35}),
                 replayTics + fallTics);
        QVERIFY(axisDistance(duel.state.player.position, spot) <= 2);
    }

    void theDeathCameraBacksAwayFromScenery() {
        Duel duel(ActorKind::Schabbs, 6);
        duel.edit(Plane::Objects, {7, 4}, 58);
        duel.kill();
        duel.runUntil([&] { return duel.events.deathCameraStarted; });
        // The first step of 4096 at which the player's box clears the barrel's tile.
        QVERIFY(axisDistance(duel.state.player.position, centreOf({8, 4}) - Point{122880, 0}) <= 2);
    }

    void hitlerStepsOutOfHisArmour() {
        Duel duel(ActorKind::ArmouredHitler, 6, {.skill = 1});
        duel.provoke(State::Chase1);
        duel.kill();
        QCOMPARE(duel.runUntil([&] { return !duel.actorsOf(ActorKind::Hitler).empty(); }), 30);
        const Actor hitler = duel.actorsOf(ActorKind::Hitler).front();
        QCOMPARE(hitler.hitPoints, 700);
        QCOMPARE(hitler.speed, 2560);
        QCOMPARE(hitler.marking, Marking::Weak);
        QVERIFY(hitler.shootable && hitler.alerted);
        QCOMPARE(tileOf(hitler.position), (TilePos{8, 4}));
        QCOMPARE(duel.enemy().state, State::Dead);
        QCOMPARE(duel.state.totals.kills, 1);
    }

    void theArmourClanksTwiceAStride() {
        Duel duel(ActorKind::ArmouredHitler, 15);
        for (int y = 1; y <= 7; ++y)
            duel.edit(Plane::Walls, {4, y}, 1);
        duel.provoke(State::Chase1);
        duel.runUntil([&] { return duel.state.tics == 96; });
        QCOMPARE(duel.takeSounds(), "10:70 34:70 58:70 82:70");
    }

    void theUbermutantMaulsFromTheNextTileEvenThroughAWall() {
        for (const auto& [tile, damage] : {std::pair{TilePos{2, 2}, 10}, {{3, 2}, 0}}) {
            Map map = sketch({"#####", "#@###", "##22#", "#####"});
            map.set(Plane::Objects, tile, figuresOf(ActorKind::Ubermutant).code);
            Level level(map, {}, kSpear);
            sim::World world = level.world();
            sim::shootAndMaul(world, level.actor(0));
            QCOMPARE(level.state.inventory.health, 100 - damage);
        }
    }

    void theDeathKnightAimsFourDegreesToEachSide() {
        Duel duel(ActorKind::DeathKnight, 12, {.cheats = {.god = true}});
        duel.provoke(State::Attack1);
        duel.run(60, 1);
        const std::vector<Actor> missiles = duel.actorsOf(ActorKind::Missile);
        const int toPlayer = bearing(duel.enemy().position, duel.state.player.position);
        QCOMPARE(missiles.size(), 2U);
        QCOMPARE(missiles[0].angle, toPlayer - 4);
        QCOMPARE(missiles[1].angle, toPlayer + 4);
    }

    void theAngelThrowsUntilAnOddDrawAndRestsAfterThree() {
        QSet<int> volleys;
        for (int seed = 0; seed < 24; ++seed) {
            Duel duel(ActorKind::Angel, 18, {.cheats = {.god = true}, .randomIndex = static_cast<std::uint8_t>(seed)});
            duel.provoke(State::Attack1);
            duel.run(10, 1);
            int sparks = 0;
            do {
                duel.run(30, 1);
                QCOMPARE(std::ssize(duel.actorsOf(ActorKind::Spark)), ++sparks);
            } while (sparks < 3 && duel.draw() % 2 == 0);
            volleys << sparks;
            QCOMPARE(duel.enemy().state, sparks == 3 ? State::Rest2 : State::Chase1Pause);
            QCOMPARE(duel.enemy().timer, sparks == 3 ? 80 : 13);
            QCOMPARE(soundsOf(duel.events), QString("69 ").repeated(sparks).trimmed());
            if (sparks == 3) {
                duel.takeSounds();
                QCOMPARE(
                    duel.runUntil([&] { return !wolfenstein().cast.nameOf(duel.enemy().state).starts_with("rest"); }),
                    280);
                QCOMPARE(duel.takeSounds(), "120:80 200:80 280:80");
            }
        }
        QCOMPARE(volleys, (QSet<int>{1, 2, 3}));
    }

    void theAngelsDeathWins() {
        Duel duel(ActorKind::Angel, 5);
        duel.kill();
        QCOMPARE(duel.runUntil([&] { return duel.state.outcome == Outcome::Victory; }), 176 + 130);
    }

    void aSpectreRevivesAndCountsAgain() {
        Duel duel(ActorKind::Spectre, 5);
        duel.kill();
        QCOMPARE(duel.runUntil([&] { return duel.enemy().shootable; }), 340);
        QCOMPARE(duel.enemy().state, State::Hover2);
        QCOMPARE(duel.enemy().timer, 20);
        duel.wound(0);
        QCOMPARE(duel.state.counts.kills, 2);
        QCOMPARE(duel.state.inventory.score, 400);
    }

    void aSpectreStaysDownBesideThePlayer() {
        Duel duel(ActorKind::Spectre, 1);
        duel.kill();
        duel.run(100, 4);
        QCOMPARE(duel.enemy().state, State::Dormant);
    }

    void aSpectresTouchCostsTwoATic() {
        Duel duel(ActorKind::Spectre, 3);
        duel.runUntil([&] { return duel.damageTaken() > 0; });
        duel.run(5, 3);
        QCOMPARE(duel.state.inventory.health, 100 - 2 - 5 * 6);
    }

    void aGhostChasesUnprovokedAndCannotBeShot_data() {
        QTest::addColumn<int>("code");
        for (const auto& [name, code] : {std::pair{"red", 224}, {"orange", 225}, {"pink", 226}, {"blue", 227}})
            QTest::newRow(name) << code;
    }

    void aGhostChasesUnprovokedAndCannotBeShot() {
        QFETCH(int, code);
        Level level = haunted(code);
        level.run(1, 1);
        const Units before = level.actor(0).position.x;
        level.run(20, 1, {.buttons = button::kAttack});
        QCOMPARE(std::abs(level.actor(0).position.x - before), 20 * 1500);
        QCOMPARE(level.state.inventory.ammo[kBullets], 7);
        QCOMPARE(level.state.counts.kills, 0);
        QCOMPARE(level.state.totals.kills, 1);
    }

    void aGhostsTouchDependsOnTheFrameLength_data() {
        QTest::addColumn<int>("skill");
        QTest::addColumn<int>("tics");
        QTest::addColumn<int>("damage");
        QTest::newRow("two a tic") << 3 << 4 << 8;
        QTest::newRow("quartered on the easiest skill") << 0 << 4 << 2;
        QTest::newRow("which leaves nothing on a fast machine") << 0 << 1 << 0;
    }

    void aGhostsTouchDependsOnTheFrameLength() {
        QFETCH(int, skill);
        QFETCH(int, tics);
        QFETCH(int, damage);
        Level level = haunted(224, {.skill = skill, .cheats = {.god = true}});
        level.run(400, 1);
        QVERIFY(axisDistance(level.actor(0).position, level.state.player.position) <= 65536 + 1500);
        level.state.cheats.god = false;
        level.run(5, tics);
        QCOMPARE(level.state.inventory.health, 100 - 5 * damage);
    }

    void theHeroRunsFiveTilesLeapsAndWins() {
        Duel duel(ActorKind::Guard, 18);
        duel.kill();
        duel.run(60, 1);
        duel.edit(Plane::Objects, {2, 6}, 99);
        teleportPlayer(*duel.game, duel.state, {centreOf({2, 7}), 90});
        duel.runUntil([&] { return duel.state.finale == Finale::VictoryRun; }, {.move = -35});
        const auto hero = [&] { return duel.actorsOf(ActorKind::Hero).at(0); };
        QVERIFY(duel.runUntil([&] { return hero().state == State::Jump1; }) > 0);
        QCOMPARE(hero().position, centreOf({2, 2}));
        duel.takeSounds();
        QCOMPARE(duel.runUntil([&] { return duel.state.outcome == Outcome::Victory; }), 3 * 14 + 300);
        QCOMPARE(duel.takeSounds(), "28:72");
        QCOMPARE(duel.state.player.angle, 270);
        QCOMPARE(duel.state.player.position.y, 65536 * (6 - 5) - 12288);
    }

    void aPlacedBodyIsNoKillAndHoldsADoorOpen() {
        Map map = sketch({"######", "#@|22#", "######"}, 64);
        map.set(Plane::Objects, {2, 1}, 124);
        Level level(map);
        QCOMPARE(level.actor(0).kind, ActorKind::Body);
        QCOMPARE(level.state.totals.kills, 0);
        level.run(1, 1, {.buttons = button::kUse});
        level.run(100, 10);
        QCOMPARE(level.state.doors[0].phase, DoorPhase::Open);
    }
};

WW_TEST(BossesTest)

}  // namespace ww::test

#include "bosses_test.moc"
