#include "engine/sim/aim.h"
#include "tests/engine/sim/duel.h"
#include "tests/support/test.h"

namespace ww::test {

class WeaponsTest : public QObject {
    Q_OBJECT

    /// Against a boss who is alerted but stands still.
    static Duel armedWith(Weapon weapon, int tiles, int ammo = 50, int seed = 0) {
        Duel duel(ActorKind::Hans, tiles,
                  {.inventory = {.ammo = {ammo}, .inHand = weapon, .chosen = weapon, .weapons = weaponsUpTo(weapon)},
                   .randomIndex = static_cast<std::uint8_t>(seed)});
        duel.provoke(State::Attack1);
        duel.enemy().timer = 0;
        return duel;
    }

private slots:
    void aHeldTriggerFiresAtTheWeaponsRate_data() {
        QTest::addColumn<Weapon>("weapon");
        QTest::addColumn<QString>("sounds");
        QTest::addColumn<int>("ammoLeft");
        QTest::newRow("knife, once") << Weapon::Knife << "13:23" << 50;
        QTest::newRow("pistol, once") << Weapon::Pistol << "13:24" << 49;
        QTest::newRow("machine gun") << Weapon::MachineGun << "13:26 25:26 37:26" << 47;
        QTest::newRow("chain gun") << Weapon::ChainGun << "13:11 19:11 25:11 31:11 37:11" << 45;
    }

    void aHeldTriggerFiresAtTheWeaponsRate() {
        QFETCH(Weapon, weapon);
        QFETCH(QString, sounds);
        QFETCH(int, ammoLeft);
        Duel duel = armedWith(weapon, 5);
        duel.runUntil([&] { return duel.state.tics == 40; }, {.buttons = button::kAttack});
        QCOMPARE(duel.takeSounds(), sounds);
        QCOMPARE(duel.state.inventory.ammo[kBullets], ammoLeft);
    }

    void damageFallsWithDistance_data() {
        QTest::addColumn<Weapon>("weapon");
        QTest::addColumn<int>("tiles");
        QTest::addColumn<int>("divisor");
        QTest::newRow("a stab") << Weapon::Knife << 1 << 16;
        QTest::newRow("a stab falls short") << Weapon::Knife << 3 << 256;
        QTest::newRow("point blank") << Weapon::Pistol << 1 << 4;
        QTest::newRow("three tiles") << Weapon::Pistol << 3 << 6;
        QTest::newRow("ten tiles, where it may miss") << Weapon::Pistol << 10 << 6;
    }

    void damageFallsWithDistance() {
        QFETCH(Weapon, weapon);
        QFETCH(int, tiles);
        QFETCH(int, divisor);
        for (int seed = 0; seed < 256; seed += 23) {
            Duel duel = armedWith(weapon, tiles, 50, seed);
            duel.run(12, 1, {.buttons = button::kAttack});
            duel.state.face.grinTics = 10;  // A grinning face makes no draws.
            const bool isFar = tiles >= 4;
            const int damage = isFar && duel.draw(1) / 12 < tiles ? 0 : duel.draw(isFar ? 2 : 1) / divisor;
            duel.run(1, 1);
            QCOMPARE(duel.enemy().hitPoints, 1200 - damage);
        }
    }

    void theKnifeStandsInForAnEmptyGunUntilAClipIsFound() {
        Duel duel = armedWith(Weapon::ChainGun, 9, 1);
        duel.run(40, 1, {.buttons = button::kAttack});
        QCOMPARE(duel.state.inventory.inHand, Weapon::Knife);
        duel.edit(Plane::Objects, {3, 4}, 49);
        duel.run(10, 1, {.move = -35});
        QCOMPARE(duel.state.inventory.ammo[kBullets], 8);
        QCOMPARE(duel.state.inventory.inHand, Weapon::ChainGun);
    }

    void onlyOwnedWeaponsCanBeSelected() {
        Duel duel = armedWith(Weapon::MachineGun, 9);
        duel.run(1, 1, {.buttons = button::select(2)});
        QCOMPARE(duel.state.inventory.inHand, Weapon::Pistol);
        duel.run(1, 1, {.buttons = button::select(4)});
        QCOMPARE(duel.state.inventory.inHand, Weapon::Pistol);
    }

    void onlyTheCentreCountsSoANearEnemyIsEasilyMissed() {
        for (const Quirks quirks : {Quirks::original(), Quirks::modern()}) {
            for (const auto& [pixelsAside, isTarget] : {std::pair{8, true}, {13, false}}) {
                Duel duel(ActorKind::Guard, 1, {.quirks = quirks});
                duel.enemy().position = duel.enemy().position + Point{1024, pixelsAside * 1024};
                duel.run(1, 1);
                QCOMPARE(targetOf(duel.state).has_value(), isTarget);
            }
        }
    }
};

WW_TEST(WeaponsTest)

}  // namespace ww::test

#include "weapons_test.moc"
