#include "engine/sim/progress.h"
#include "tests/support/test.h"

using namespace ww;

class ProgressTest : public QObject {
    Q_OBJECT

    const Definitions& m_wolfenstein = Definitions::builtIn(Edition::Registered);
    const Definitions& m_spear = Definitions::builtIn(Edition::Spear);

private slots:
    void bonusCountsSecondsUnderParAndPerfectRatios() {
        const GameState state{.counts = {5, 1, 0}, .totals = {5, 3, 0}, .tics = 60 * 70 + 69};
        const Tally tally = tallyOf(m_wolfenstein, state);
        QCOMPARE(tally.secondsUnderPar, 30);
        QVERIFY(tally.percent == (Counts{100, 33, 0}));
        QCOMPARE(tally.bonus, 30 * 500 + 10000);
        QCOMPARE(tallyOf(m_wolfenstein, {.slot = 9}).bonus, 15000);
    }

    void elevatorsLeadOn_data() {
        QTest::addColumn<bool>("spear");
        QTest::addColumn<int>("from");
        QTest::addColumn<bool>("secret");
        QTest::addColumn<int>("to");
        QTest::newRow("next floor") << false << 11 << false << 12;
        QTest::newRow("to the secret floor") << false << 26 << true << 29;
        QTest::newRow("back from it") << false << 29 << false << 27;
        QTest::newRow("Spear's secret floor") << true << 11 << true << 19;
        QTest::newRow("back from Spear's") << true << 18 << false << 4;
        QTest::newRow("Spear with none") << true << 5 << true << 5;
    }

    void elevatorsLeadOn() {
        QFETCH(bool, spear);
        QFETCH(int, from);
        QFETCH(bool, secret);
        QFETCH(int, to);
        const GameState state{.slot = from, .outcome = secret ? Outcome::SecretElevator : Outcome::Elevator};
        QCOMPARE(levelAfter(spear ? m_spear : m_wolfenstein, state, {})->slot, to);
    }

    void weaponsCarryOverButKeysDoNot() {
        const GameState state{
            .slot = 9,
            .inventory = {.health = 40, .score = 30000, .keys = 3, .weapons = weaponsUpTo(Weapon::ChainGun)},
            .outcome = Outcome::Elevator};
        const Inventory expected{
            .health = 40, .score = 45000, .nextLifeScore = 80000, .lives = 4, .weapons = weaponsUpTo(Weapon::ChainGun)};
        QVERIFY(levelAfter(m_wolfenstein, state, {})->inventory == expected);
    }

    void dyingCostsALifeAndTheLevelsGains() {
        GameState state{.inventory = {.health = 0,
                                      .ammo = {50},
                                      .score = 900,
                                      .lives = 1,
                                      .weapons = weaponsUpTo(Weapon::ChainGun)},
                        .outcome = Outcome::Died};
        QVERIFY(levelAfter(m_wolfenstein, state, {.inventory = {.score = 200}})->inventory ==
                (Inventory{.score = 200, .lives = 0}));
        state.inventory.lives = 0;
        QVERIFY(!levelAfter(m_wolfenstein, state, {}));
    }

    void theSpearKeepsThePlaceAndKeys() {
        const GameState state{.slot = 17,
                              .player = {.position = {5, 6}, .angle = 7},
                              .inventory = {.keys = 2},
                              .outcome = Outcome::Spear};
        const LevelOptions next = *levelAfter(m_spear, state, {});
        QCOMPARE(next.slot, 20);
        QVERIFY(next.start == (Placement{{5, 6}, 7}));
        QCOMPARE(next.inventory.keys, 2);
        const LevelOptions again = *levelAfter(m_spear, {.slot = 20, .outcome = Outcome::Died}, next);
        QVERIFY(!again.start);
        Events events;
        QCOMPARE(startLevel(m_spear, Map::blank("", 64, 64), again, events).inventory.keys, kGoldKey);
    }

    void theDeadTurnTheShorterWay() {
        GameState state{.player = {.angle = 10, .killerPosition = Point{0, kTileUnits}}};
        QVERIFY(turnTowardKiller(state, 10));
        QCOMPARE(state.player.angle, 350);
        QVERIFY(!turnTowardKiller(state, 70));
        QCOMPARE(state.player.angle, 270);
    }
};

WW_TEST(ProgressTest)
#include "progress_test.moc"
