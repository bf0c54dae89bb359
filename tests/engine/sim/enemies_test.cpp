#include "engine/sim/combat.h"
#include "tests/engine/sim/duel.h"
#include "tests/support/test.h"

namespace ww::test {

/// Holds each kind that can be shot to its row of kEnemyFigures.
class EnemiesTest : public QObject {
    Q_OBJECT

    static void addKinds(const std::function<bool(const EnemyFigures&)>& isWanted = {}) {
        QTest::addColumn<EnemyFigures>("figures");
        for (const EnemyFigures& figures : kEnemyFigures) {
            if (!isWanted || isWanted(figures))
                QTest::newRow(qPrintable(text(wolfenstein().of(figures.kind).id))) << figures;
        }
    }

    static bool isRegular(ActorKind kind) { return kind <= ActorKind::Dog; }

private slots:
    void everyKindHasFiguresOrATestOfItsOwn() {
        QStringList others;
        for (int kind = 0; kind <= static_cast<int>(ActorKind::Body); ++kind) {
            if (std::ranges::count(kEnemyFigures, static_cast<ActorKind>(kind), &EnemyFigures::kind) == 0)
                others << text(wolfenstein().of(static_cast<ActorKind>(kind)).id);
        }
        // These are in ProjectilesTest and BossesTest.
        QCOMPARE(others.join(' '), "ghost needle flame rocket missile spark smoke bj body");
    }

    void diesOfItsLastHitPoint_data() { addKinds(); }

    void diesOfItsLastHitPoint() {
        QFETCH(EnemyFigures, figures);
        for (int skill = 0; skill <= kHardestSkill; ++skill) {
            Duel duel(figures.kind, 5, {.skill = skill});
            QCOMPARE(duel.enemy().kind, figures.kind);
            QCOMPARE(duel.enemy().hitPoints, figures.hitPoints[skill]);
            duel.provoke(State::Chase1);
            duel.wound(figures.hitPoints[skill] - 1);
            QCOMPARE(duel.state.counts.kills, 0);
            duel.wound(1);
            QCOMPARE(duel.state.counts.kills, 1);
        }
    }

    void wakesAfterItsReactionTime_data() {
        addKinds([](const EnemyFigures& figures) { return figures.kind != ActorKind::Hitler; });
    }

    void wakesAfterItsReactionTime() {
        QFETCH(EnemyFigures, figures);
        const auto [leastTics, divisor, sound, speed] = figures.waking;
        for (const int seed : {0, 77, 200}) {
            Duel duel(figures.kind, 9, {.randomIndex = static_cast<std::uint8_t>(seed)});
            QVERIFY(duel.runUntil([&] { return duel.enemy().reactionTics > 0; }) > 0);
            const int delay = leastTics + (divisor == 0 ? 0 : duel.draw() / divisor);
            int watchful = 0;  // A patroller does not count during the pauses in its stride.
            while (!duel.enemy().alerted && watchful < 100) {
                duel.run(1, 1);
                watchful += duel.enemy().row(Definitions::builtIn(Edition::Registered)).think == Think::None ? 0 : 1;
            }
            QCOMPARE(watchful, delay);
            QCOMPARE(duel.enemy().state, State::Chase1);
            QCOMPARE(duel.enemy().speed, speed);
            QCOMPARE(soundsOf(duel.events), sound < 0 ? QString() : QString::number(sound));
            QVERIFY(sound < 0 || duel.events.sounds[0].source.has_value() == isRegular(figures.kind));
        }
    }

    void takesDoubleDamageUnawaresAndOnlySoldiersFlinch_data() {
        addKinds([](const EnemyFigures& figures) { return figures.kind != ActorKind::Dog; });
    }

    void takesDoubleDamageUnawaresAndOnlySoldiersFlinch() {
        QFETCH(EnemyFigures, figures);
        Duel duel(figures.kind, 5);
        for (const int lost : {6, 9}) {
            duel.wound(3);
            const int left = figures.hitPoints[kHardestSkill] - lost;
            const State flinch = left % 2 == 1 ? State::FlinchOdd : State::FlinchEven;
            QCOMPARE(duel.enemy().hitPoints, left);
            QVERIFY(duel.enemy().alerted);
            QCOMPARE(duel.enemy().state, isRegular(figures.kind) ? flinch : State::Chase1);
        }
    }

    void attacksOnTime_data() {
        addKinds([](const EnemyFigures& figures) { return figures.attack.tics > 0; });
    }

    void attacksOnTime() {
        QFETCH(EnemyFigures, figures);
        Duel duel(figures.kind, 5, {.cheats = {.god = true}});
        duel.provoke(State::Attack1);
        const Point stand = duel.enemy().position;
        duel.runUntil([&] { return duel.state.tics == figures.attack.tics - 1; });
        QVERIFY(wolfenstein().cast.nameOf(duel.enemy().state).starts_with("attack"));
        QCOMPARE(duel.enemy().position, stand);
        duel.run(1, 1);
        // It thinks at once, and so may attack again.
        QVERIFY(duel.enemy().state == State::Chase1 || duel.enemy().state == State::Attack1);
        QCOMPARE(duel.takeSounds(), figures.attack.sounds);
    }

    void shotsHitAndHurtByDistance_data() {
        QTest::addColumn<ActorKind>("kind");
        QTest::addColumn<int>("tiles");
        QTest::addColumn<bool>("seen");
        QTest::addColumn<int>("effort");
        QTest::addColumn<int>("hitsBelow");
        QTest::addColumn<int>("divisor");
        QTest::newRow("point blank") << ActorKind::Guard << 1 << true << 0 << 240 << 4;
        QTest::newRow("two tiles") << ActorKind::Guard << 2 << true << 0 << 224 << 8;
        QTest::newRow("three tiles, walking") << ActorKind::Guard << 3 << true << 5999 << 208 << 8;
        QTest::newRow("three tiles, running") << ActorKind::Guard << 3 << true << 6000 << 112 << 8;
        QTest::newRow("four tiles") << ActorKind::Guard << 4 << true << 0 << 192 << 16;
        QTest::newRow("from behind") << ActorKind::Guard << 4 << false << 0 << 224 << 16;
        QTest::newRow("from behind, running") << ActorKind::Guard << 4 << false << 6000 << 128 << 16;
        QTest::newRow("out of range") << ActorKind::Guard << 16 << true << 0 << 0 << 16;
        for (const ActorKind kind : {ActorKind::Ss, ActorKind::Hans})
            QTest::addRow("%s is a marksman", wolfenstein().of(kind).id.data()) << kind << 5 << true << 0 << 208 << 8;
        for (const ActorKind kind :
             {ActorKind::Officer, ActorKind::Mutant, ActorKind::Gretel, ActorKind::General, ActorKind::ArmouredHitler,
              ActorKind::Hitler, ActorKind::Trans, ActorKind::Wilhelm, ActorKind::Ubermutant, ActorKind::DeathKnight})
            QTest::addRow("%s is not", wolfenstein().of(kind).id.data()) << kind << 5 << true << 0 << 176 << 16;
    }

    void shotsHitAndHurtByDistance() {
        QFETCH(ActorKind, kind);
        QFETCH(int, tiles);
        QFETCH(bool, seen);
        QFETCH(int, effort);
        QFETCH(int, hitsBelow);
        QFETCH(int, divisor);
        Duel duel(kind, tiles);
        duel.enemy().seen = seen;
        duel.state.player.effort = effort;
        sim::World world = duel.world();
        for (int index = 0; index < 256; ++index) {
            duel.state.randomIndex = static_cast<std::uint8_t>(index);
            duel.state.inventory.health = 100;
            const int damage = duel.draw(1) < hitsBelow ? duel.draw(2) / divisor : 0;
            sim::shootAtPlayer(world, duel.enemy());
            QCOMPARE(duel.state.inventory.health, 100 - damage);
        }
    }

    void dogsBiteWithinTwoTilesAndTheEasiestSkillQuartersIt() {
        for (const auto& [skill, gap, divisor] : {std::tuple{3, 131072, 16}, {0, 131072, 64}, {3, 131073, 256}}) {
            Duel duel(ActorKind::Dog, 3, {.skill = skill});
            duel.enemy().position.x = duel.state.player.position.x + gap;
            sim::World world = duel.world();
            for (int index = 0; index < 256; ++index) {
                duel.state.randomIndex = static_cast<std::uint8_t>(index);
                duel.state.inventory.health = 100;
                const int damage = duel.draw(1) < 180 ? duel.draw(2) / divisor : 0;
                sim::bitePlayer(world, duel.enemy());
                QCOMPARE(duel.state.inventory.health, 100 - damage);
            }
        }
    }

    void fallsScoresAndDrops_data() { addKinds(); }

    void fallsScoresAndDrops() {
        QFETCH(EnemyFigures, figures);
        Duel duel(figures.kind, 5);
        duel.kill();
        QCOMPARE(duel.state.inventory.score, figures.score);
        QVERIFY(!duel.enemy().shootable);
        QCOMPARE(duel.state.items.size(), figures.drop == Pickup::None ? 0U : 1U);
        for (const Item& item : duel.state.items) {
            QCOMPARE(item.pickup, figures.drop);
            QCOMPARE(item.tile, (TilePos{7, 4}));
        }
        QCOMPARE(duel.runUntil([&] { return !wolfenstein().cast.nameOf(duel.enemy().state).starts_with("dying"); }),
                 figures.death.tics);
        if (figures.kind != ActorKind::Guard)
            QCOMPARE(duel.takeSounds(), figures.death.sounds);
    }

    void anSsDropsAmmunitionOnceThePlayerHasHisGun() {
        Duel duel(ActorKind::Ss, 5, {.inventory = {.weapons = weaponsUpTo(Weapon::MachineGun)}});
        duel.kill();
        QCOMPARE(duel.state.items.at(0).pickup, Pickup::HalfClip);
    }

    void aGuardsCryIsDrawnFromHisEditionsList_data() {
        QTest::addColumn<Edition>("edition");
        QTest::addColumn<int>("slot");
        QTest::addColumn<QList<int>>("cries");
        QTest::addColumn<int>("rareCry");
        const QList<int> registered{29, 22, 25, 73, 74, 76, 77, 78};
        const QList<int> spear{29, 22, 25, 50, 53, 54, 55, 63};
        QTest::newRow("shareware") << Edition::Shareware << 0 << QList<int>{29, 22} << -1;
        QTest::newRow("shareware's secret level") << Edition::Shareware << 9 << QList<int>{29, 22} << -1;
        QTest::newRow("registered") << kWolf << 0 << registered << -1;
        QTest::newRow("registered secret level") << kWolf << 19 << registered << 75;
        QTest::newRow("Spear") << kSpear << 9 << spear << -1;
        QTest::newRow("Spear's secret level") << kSpear << 18 << spear << 57;
    }

    void aGuardsCryIsDrawnFromHisEditionsList() {
        QFETCH(Edition, edition);
        QFETCH(int, slot);
        QFETCH(QList<int>, cries);
        QFETCH(int, rareCry);
        Level level(sketch({"#####", "#@.G#", "#####"}), {.slot = slot}, edition);
        sim::World world = level.world();
        for (int index = 0; index < 256; ++index) {
            level.state.randomIndex = static_cast<std::uint8_t>(index);
            const int first = kRandomBytes[(index + 1) % 256];
            const int usual = cries[(rareCry < 0 ? first : kRandomBytes[(index + 2) % 256]) % cries.size()];
            sim::deathCry(world, level.actor(0));
            QCOMPARE(level.events.sounds.back().sound, rareCry >= 0 && first == 0 ? rareCry : usual);
        }
    }
};

WW_TEST(EnemiesTest)

}  // namespace ww::test

#include "enemies_test.moc"
