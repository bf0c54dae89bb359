#include "engine/sim/projectiles.h"
#include "engine/sim/actor_list.h"
#include "tests/engine/sim/duel.h"
#include "tests/support/test.h"

namespace ww::test {

class ProjectilesTest : public QObject {
    Q_OBJECT

    /// One projectile on its way, from a thrower who then stands still for good.
    static Duel thrownBy(ActorKind thrower, int degreesOff = 0) {
        Duel duel(thrower, 6);
        sim::reserveForTurn(duel.state);
        sim::World world = duel.world();
        sim::launch(world, duel.enemy(), degreesOff);
        duel.provoke(State::Attack1);
        duel.enemy().timer = 0;
        return duel;
    }

    static void addThrowers() {
        QTest::addColumn<ActorKind>("thrower");
        QTest::addColumn<ActorKind>("kind");
        QTest::addColumn<int>("speed");
        QTest::addColumn<int>("leastDamage");
        QTest::addColumn<QString>("launchSound");
        QTest::addColumn<QString>("wallSound");
        QTest::newRow("Schabbs's needle") << ActorKind::Schabbs << ActorKind::Needle << 8192 << 20 << "8" << "";
        QTest::newRow("a fireball") << ActorKind::FakeHitler << ActorKind::Fireball << 4608 << 0 << "69" << "";
        QTest::newRow("Giftmacher's rocket") << ActorKind::Otto << ActorKind::Rocket << 8192 << 30 << "85" << "86";
        QTest::newRow("Fettgesicht's rocket") << ActorKind::General << ActorKind::Rocket << 8192 << 30 << "85" << "86";
        QTest::newRow("Wilhelm's rocket") << ActorKind::Wilhelm << ActorKind::Rocket << 8192 << 30 << "8" << "1";
        QTest::newRow("a missile") << ActorKind::DeathKnight << ActorKind::Missile << 8192 << 30 << "78" << "1";
        QTest::newRow("a spark") << ActorKind::Angel << ActorKind::Spark << 8192 << 30 << "69" << "";
    }

private slots:
    void fliesAtThePlayerAndHurts_data() { addThrowers(); }

    void fliesAtThePlayerAndHurts() {
        QFETCH(ActorKind, thrower);
        QFETCH(ActorKind, kind);
        QFETCH(int, speed);
        QFETCH(int, leastDamage);
        QFETCH(QString, launchSound);
        Duel duel = thrownBy(thrower);
        duel.run(1, 1);
        // A sine is at most 65535, so a move comes out a unit or so short.
        QVERIFY(std::abs(centreOf({8, 4}).x - duel.actorsOf(kind).at(0).position.x - speed) <= 2);
        QVERIFY(duel.runUntil([&] { return duel.actorsOf(kind).empty(); }) > 0);
        QCOMPARE(duel.state.inventory.health, 100 - leastDamage - duel.draw() / 8);
        QCOMPARE(soundsOf(duel.events), launchSound);
    }

    void endsHarmlesslyAtAWall_data() { addThrowers(); }

    void endsHarmlesslyAtAWall() {
        QFETCH(ActorKind, thrower);
        QFETCH(ActorKind, kind);
        QFETCH(QString, launchSound);
        QFETCH(QString, wallSound);
        Duel duel = thrownBy(thrower, 90);
        int explodingTics = 0;
        QVERIFY(duel.runUntil([&] {
            const std::vector<Actor> flying = duel.actorsOf(kind);
            explodingTics += !flying.empty() && flying[0].state > State::Explode1 ? 1 : 0;
            return flying.empty();
        }) > 0);
        QCOMPARE(explodingTics, wallSound.isEmpty() ? 0 : 12);
        QCOMPARE(soundsOf(duel.events), (launchSound + ' ' + wallSound).trimmed());
        QCOMPARE(duel.state.inventory.health, 100);
    }

    void smokeIsLeftEveryThreeTicsAndLastsFifteen() {
        for (const auto& [thrower, puff] :
             {std::pair{ActorKind::Otto, State::Puff1}, {ActorKind::DeathKnight, State::MissilePuff1}}) {
            Duel duel = thrownBy(thrower);
            duel.run(1, 4);
            QCOMPARE(duel.actorsOf(ActorKind::Smoke).size(), 2U);
            QCOMPARE(duel.actorsOf(ActorKind::Smoke)[0].state, puff);
            QCOMPARE(duel.actorsOf(ActorKind::Smoke)[0].position, centreOf({8, 4}));
            QCOMPARE(duel.runUntil([&] { return !duel.events.removedActorIds.empty(); }), 15 - 4);
            QCOMPARE(duel.actorsOf(ActorKind::Smoke).size(), 3U);
        }
    }

    void aTrailOfMarksJamsADoorUnlessItIsAFireballs() {
        for (const auto& [thrower, phase] :
             {std::pair{ActorKind::Otto, DoorPhase::Open}, {ActorKind::FakeHitler, DoorPhase::Closed}}) {
            Duel duel = thrownBy(thrower);
            duel.edit(Plane::Walls, {5, 4}, 90);
            forceDoor(*duel.game, duel.state, 0, true);
            duel.run(150, 6);
            QCOMPARE(duel.events.damage.size(), 1U);
            QCOMPARE(duel.state.doors[0].phase, phase);
        }
    }
};

WW_TEST(ProjectilesTest)

}  // namespace ww::test

#include "projectiles_test.moc"
