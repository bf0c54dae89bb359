#include "engine/sim/combat.h"
#include "tests/engine/sim/level.h"
#include "tests/support/test.h"

namespace ww::test {

class DeathCryTest : public QObject {
    Q_OBJECT

    static int drawsOfACry(int slot, bool isDemo) {
        Level level(sketch({"#####", "#@.G#", "#####"}, 64), {.slot = slot, .isDemo = isDemo});
        level.state.randomIndex = 0;
        sim::World world = level.world();
        sim::deathCry(world, level.actor(0));
        return level.state.randomIndex;
    }

private slots:
    void inADemoOnlyTheFirstSecretLevelMakesTheExtraDraw() {
        QCOMPARE(drawsOfACry(0, false), 1);
        QCOMPARE(drawsOfACry(19, false), 2);
        QCOMPARE(drawsOfACry(9, true), 2);
        QCOMPARE(drawsOfACry(19, true), 1);
    }
};

WW_TEST(DeathCryTest)

}  // namespace ww::test

#include "death_cry_test.moc"
