#include "engine/replay/recording.h"
#include "tests/support/test.h"

#include <random>

using namespace ww;
using namespace ww::test;

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunSurvivesTheTextForm() {
        std::mt19937 random(1992);
        const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
        const auto flag = [&] { return upTo(1) == 1; };
        const auto axis = [&] { return static_cast<std::int8_t>(flag() ? 0 : random()); };
        const auto weapon = [&] { return static_cast<Weapon>(upTo(3)); };
        for (int round = 0; round < 200; ++round) {
            Recording recording{{.slot = upTo(99),
                                 .skill = upTo(3),
                                 .quirks = {flag(), flag(), flag(), flag(), flag(), flag()},
                                 .cheats = {flag(), flag()},
                                 .inventory = {1 + upTo(99),
                                               {upTo(99), upTo(999), 0, 0, 0, 0, 0, upTo(9)},
                                               upTo(99999),
                                               upTo(99999),
                                               upTo(9),
                                               upTo(3),
                                               weapon(),
                                               weapon(),
                                               1 + upTo(1000)},
                                 .randomIndex = static_cast<std::uint8_t>(random()),
                                 .keepsMapStartArea = flag()}};
            if (flag())
                recording.options.start = {{upTo(1 << 22), upTo(1 << 22)}, upTo(359)};
            for (int line = upTo(20); line > 0; --line)
                recording.frames.insert(recording.frames.end(), 1 + upTo(3),
                                        {{static_cast<std::uint8_t>(random()), axis(), axis(), axis()}, 1 + upTo(9)});
            QVERIFY(must(parseInputs(formatInputs(recording), "run.txt")) == recording);
        }
    }

    void writesOnlyWhatDiffersFromANewGame() {
        Recording recording{{.slot = 2, .cheats = {.god = true}}, {{{8, 0, -35}, 4}, {{8, 0, -35}, 4}, {{}, 1}}};
        recording.options.inventory.weapons = weaponsUpTo(Weapon::ChainGun);
        recording.options.inventory.chosen = recording.options.inventory.inHand = Weapon::ChainGun;
        QCOMPARE(text(formatInputs(recording)).section('\n', 1),
                 "map 2\nskill 3\ngod 1\nweapon 3\n2 4 8 0 -35\n1 1 0 0 0\n");
    }

    void readsAFileAsWindowsSavesIt() {
        const Recording plain = must(parseInputs("map 1\nskill 2\n2 4 1 -3 5\n", "run.txt"));
        QVERIFY(must(parseInputs("\xEF\xBB\xBF# note\r\n\r\n Map\t1 \r\nSKILL 2\r\n2  4 1 -3 5", "run.txt")) == plain);
        QCOMPARE(plain.frames.size(), 2U);
    }

    void rejectsMistakes_data() {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("message");
        QTest::newRow("no map") << "skill 1\n" << "run.txt: the line \"map N\" is missing";
        QTest::newRow("no skill") << "map 1\n" << "run.txt: the line \"skill N\" is missing";
        QTest::newRow("long frame") << "map 0\nskill 0\n1 11 0 0 0"
                                    << "run.txt, line 3, column 3: TICS must be a whole number from 1 to 10";
        QTest::newRow("short line") << "map 0\nskill 0\n1 1 0 0"
                                    << "run.txt, line 3, column 8: MOVE must be a whole number from -128 to 127";
        QTest::newRow("endless") << "99999999999 1 0 0 0"
                                 << "run.txt, line 1, column 1: COUNT must be a whole number from 0 to 10000000";
        QTest::newRow("two values") << "map 0 1" << "run.txt, line 1, column 7: expected the end of the line";
        QTest::newRow("newer") << "version 2"
                               << "run.txt, line 1, column 9: the version, for this release of Wolfwright, must be a "
                                  "whole number from 1 to 1";
    }

    void rejectsMistakes() {
        QFETCH(QString, inputs);
        QFETCH(QString, message);
        QCOMPARE(errorOf(parseInputs(inputs.toStdString(), "run.txt")), message);
    }

    void onlyARunByDemoRulesBecomesADemo() {
        Recording recording{demoOptions(4), {{{1, -5, 7}, 4}, {{8, 0, -70}, 4}}};
        QVERIFY(recordingOf(must(demoOf(recording))) == recording);
        recording.frames.back().tics = 1;
        QVERIFY(errorOf(demoOf(recording)).contains("4 tics"));
        recording.options.cheats.god = true;
        QVERIFY(errorOf(demoOf(recording)).contains("no cheats"));
    }
};

WW_TEST(RecordingTest)
#include "recording_test.moc"
