#include "tests/engine/sim/duel.h"
#include "tests/support/test.h"

namespace ww::test {

class PickupsTest : public QObject {
    Q_OBJECT

    static Level walkedOnto(Code item, const Inventory& inventory, Edition edition = kWolf) {
        Map map = sketch({"######", "#@...#", "######"});
        map.set(Plane::Objects, {2, 1}, item);
        Level level(map, {.inventory = inventory}, edition);
        level.run(12, 1, {.move = -35});
        return level;
    }

private slots:
    void givesWhatItShould_data() {
        QTest::addColumn<int>("code");
        QTest::addColumn<Inventory>("before");
        QTest::addColumn<Inventory>("after");
        QTest::addColumn<QString>("sounds");
        const auto row = [](const char* name, int code, Inventory before, Inventory after, const char* sounds) {
            QTest::newRow(name) << code << before << after << sounds;
        };
        const auto holding = [](Weapon weapon, int ammo) {
            return Inventory{.ammo = {ammo}, .inHand = weapon, .chosen = weapon, .weapons = weaponsUpTo(weapon)};
        };
        row("dog food", 29, {.health = 50}, {.health = 54}, "33");
        row("dinner", 47, {.health = 50}, {.health = 60}, "33");
        row("first aid", 48, {.health = 50}, {.health = 75}, "34");
        row("first aid stops at 100", 48, {.health = 99}, {}, "34");
        row("first aid is left when healthy", 48, {}, {}, "");
        row("blood", 57, {.health = 10}, {.health = 11}, "61");
        row("blood is left above 10", 61, {.health = 11}, {.health = 11}, "");
        row("a clip", 49, {}, {.ammo = {16}}, "31");
        row("a clip is left at 99", 49, {.ammo = {99}}, {.ammo = {99}}, "");
        row("the machine gun", 50, {}, holding(Weapon::MachineGun, 14), "30");
        row("the chain gun", 51, {}, holding(Weapon::ChainGun, 14), "38");
        row("a lesser gun", 50, holding(Weapon::ChainGun, 8), holding(Weapon::ChainGun, 14), "30");
        row("the gold key", 43, {}, {.keys = 1}, "12");
        row("the silver key", 44, {.keys = 1}, {.keys = 3}, "12");
        row("a cross", 52, {}, {.score = 100}, "35");
        row("a chalice", 53, {}, {.score = 500}, "36");
        row("a chest", 54, {}, {.score = 1000}, "37");
        row("a crown that earns a life", 55, {.score = 35000}, {.score = 40000, .nextLifeScore = 80000, .lives = 4},
            "45 44");
        row("an extra life", 56, {.health = 1}, {.ammo = {33}, .lives = 4}, "44 44");
        row("lives stop at 9", 56, {.lives = 9}, {.ammo = {33}, .lives = 9}, "44 44");
    }

    void givesWhatItShould() {
        QFETCH(int, code);
        QFETCH(Inventory, before);
        QFETCH(Inventory, after);
        QFETCH(QString, sounds);
        const Level level = walkedOnto(code, before);
        QVERIFY(level.state.inventory == after);
        QCOMPARE(soundsOf(level.events), sounds);
        QCOMPARE(level.state.items[0].present, sounds.isEmpty());
        QCOMPARE(level.state.counts.treasures, code >= 52 && code <= 56 ? 1 : 0);
    }

    void spearOfDestinyHasABoxAndTheSpear() {
        QCOMPARE(walkedOnto(72, {}, kSpear).state.inventory.ammo[kBullets], 33);
        QCOMPARE(walkedOnto(74, {}, kSpear).state.outcome, Outcome::Spear);
    }

    void theGrinHoldsTheGeneratorFor152Tics() {
        Level level = walkedOnto(51, {});
        const int takenAt = 3;  // The first tic in which it is within 0.79 tile.
        const int index = level.state.randomIndex;
        level.run(takenAt + 152 - level.state.tics, 1);
        QCOMPARE(level.state.randomIndex, index);
        level.run(1, 1);
        QCOMPARE(level.state.randomIndex, index + 1);
    }
};

WW_TEST(PickupsTest)

}  // namespace ww::test

#include "pickups_test.moc"
