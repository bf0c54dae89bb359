#include "engine/audio/panning.h"

#include "tests/support/listening/test_sounds.h"
#include "tests/support/test.h"

#include <sstream>

namespace ww::test {

class PanningTest : public QObject {
    Q_OBJECT

    static constexpr Point kPlayer = centreOf({20, 20});

    /// Left and right, in dB against the full-scale sample at full level.
    static std::pair<double, double> levels(SoundSystem& system) {
        SoundBank bank;
        addSampledEffect(bank, 1, sineSample(10, 1400));
        const double full = Signal(mixEffect(bank, {}, {1})).between(0.05, 0.15).rms();
        const auto samples = record(system, 0.15);
        const auto level = [&](Side side) { return decibels(Signal(samples, side).between(0.05, 0.15).rms() / full); };
        return {level(Side::Left), level(Side::Right)};
    }

    static void playAt(SoundSystem& system, std::optional<Point> source, int angle) {
        auto bank = std::make_shared<SoundBank>();
        addSampledEffect(*bank, 1, sineSample(10, 7000));
        system.setBank(bank);
        system.setListener(kPlayer, angle);
        system.play({1, source});
    }

private slots:
    void attenuationMatchesTheGamesTable() {
        WW_NEED_DATA();
        std::istringstream table{std::string(asText(must(readFile(dataPath("reference/tables/sbpro-pan.tsv")))))};
        table.ignore(1000, '\n');
        const Eye facingEast{.sin = sine(0), .cos = cosine(0)};
        int rows = 0;
        Attenuation expected;
        for (int ahead = 0, side = 0; table >> ahead >> side >> expected.left >> expected.right; ++rows) {
            QVERIFY(attenuationAt(facingEast, centreOf({ahead, side})) == expected);
            QVERIFY(attenuationAt(facingEast, centreOf({-ahead, side})) == expected);
        }
        QCOMPARE(rows, 15 * 30);
    }

    void levelsFallByFourDecibelSteps_data() {
        QTest::addColumn<int>("angle");
        QTest::addColumn<int>("east");
        QTest::addColumn<int>("south");
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("right");
        QTest::newRow("just ahead") << 0 << 1 << 0 << 0 << 0;
        QTest::newRow("right") << 0 << 0 << 3 << -12 << 0;
        QTest::newRow("left") << 0 << 0 << -3 << 0 << -12;
        QTest::newRow("facing north, east is right") << 90 << 3 << 0 << -12 << 0;
        QTest::newRow("ahead and a little left") << 0 << 4 << -3 << -4 << -8;
        QTest::newRow("five ahead") << 0 << 5 << 0 << -8 << -8;
        QTest::newRow("five behind") << 0 << -5 << 0 << -8 << -8;
        QTest::newRow("far ahead") << 0 << 100 << 0 << -16 << -16;
        QTest::newRow("far to the side") << 0 << 0 << 100 << -16 << -16;
    }

    void levelsFallByFourDecibelSteps() {
        QFETCH(int, angle);
        QFETCH(int, east);
        QFETCH(int, south);
        QFETCH(int, left);
        QFETCH(int, right);
        SoundSystem system;
        playAt(system, kPlayer + Point{east * kTileUnits, south * kTileUnits}, angle);
        const auto [leftLevel, rightLevel] = levels(system);
        WW_COMPARE_NEAR(leftLevel, left, 0.1);
        WW_COMPARE_NEAR(rightLevel, right, 0.1);
    }

    void aPlayingSampleFollowsTheListener() {
        SoundSystem system;
        playAt(system, centreOf({20, 23}), 0);
        WW_COMPARE_NEAR(levels(system).first, -12, 0.1);
        system.setListener(kPlayer, 180);
        const auto [left, right] = levels(system);
        WW_COMPARE_NEAR(left, 0, 0.1);
        WW_COMPARE_NEAR(right, -12, 0.1);
    }

    void nothingElseIsPanned_data() {
        QTest::addColumn<SampleDevice>("device");
        QTest::newRow("AdLib") << SampleDevice::Off;
        QTest::newRow("Sound Blaster") << SampleDevice::SoundBlaster;
        QTest::newRow("Sound Source") << SampleDevice::SoundSource;
        QTest::newRow("speaker") << SampleDevice::Speaker;
    }

    void nothingElseIsPanned() {
        QFETCH(SampleDevice, device);
        const auto heardFrom = [&](std::optional<Point> source) {
            SoundSystem system;
            system.setSettings({.samples = device});
            playAt(system, source, 0);
            return record(system, 0.05);
        };
        const auto placed = heardFrom(centreOf({20, 25}));
        const double hertz = device == SampleDevice::Off ? adLibHertz(100, 5) : 700;
        QVERIFY(Signal(placed).between(0.01, 0.05).strengthAt(hertz) > 0.1);
        QVERIFY(placed == heardFrom(std::nullopt));
    }
};

WW_TEST(PanningTest)

}  // namespace ww::test

#include "panning_test.moc"
