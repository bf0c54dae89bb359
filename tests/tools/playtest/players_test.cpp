#include "engine/replay/playback.h"
#include "tests/tools/playtest/levels.h"
#include "tools/playtest/summary.h"
#include "tools/project/project.h"

#include <numeric>
#include <set>

using namespace ww;
using namespace ww::test;

class PlayersTest : public QObject {
    Q_OBJECT

    static PlaytestSummary outcomeOf(const Map& map, const PlaytestOptions& options) {
        return summarize(playtestLevel(modWithDevices(), map, options));
    }

private slots:
    void replaysToTheEndingReported() {
        std::set<Ending> endings;
        for (const Map& map : {guardRooms(), twoBosses(), sketch({"######", "#@.!2X", "######"})}) {
            for (const PlaytestRun& run :
                 playtestLevel(wolfenstein(), map, {.runs = 6, .keepsRecordings = true}).runs) {
                const Recording recording = must(parseInputs(formatInputs(run.recording), "run.txt"));
                QVERIFY(recording.options.cheats == Cheats{} && recording.options.inventory == Inventory{});
                for (const auto& [input, tics] : recording.frames)
                    QVERIFY(std::abs(input.turn) <= 100 && std::abs(input.move) <= 100 && input.sidestep == 0);
                const GameState last = playRecording(wolfenstein(), map, recording);
                QCOMPARE(last.outcome, (std::array{Outcome::Elevator, Outcome::Died,
                                                   Outcome::Playing}[static_cast<int>(run.ending)]));
                QCOMPARE(last.tics, run.tics);
                QVERIFY(last.player.tile == run.lastTile);
                endings.insert(run.ending);
            }
        }
        QCOMPARE(endings.size(), 3U);
    }

    void isFixedByTheSeed() {
        const PlaytestOptions options{.runs = 12, .seed = 5, .keepsRecordings = true};
        const PlaytestReport report = playtestLevel(wolfenstein(), guardRooms(), options);
        QVERIFY(report == playtestLevel(wolfenstein(), guardRooms(), options));
        // One run is played on one core.
        QVERIFY(report.runs[0] ==
                playtestLevel(wolfenstein(), guardRooms(), {.runs = 1, .seed = 5, .keepsRecordings = true}).runs[0]);
        QVERIFY(report.runs !=
                playtestLevel(wolfenstein(), guardRooms(), {.runs = 12, .seed = 6, .keepsRecordings = true}).runs);
    }

    void knowsNothingThatItHasNotSeen() {
        const Map exitEast = sketch({"#################", "#2222|..@..|3333X", "#################"});
        const Map exitWest = sketch({"#################", "X2222|..@..|33$3#", "#################"});
        const auto framesToFirstDoor = [](const Map& map) {
            const Recording run =
                playtestLevel(wolfenstein(), map, {.runs = 1, .keepsRecordings = true}).runs[0].recording;
            const auto use = std::ranges::find_if(
                run.frames, [](const RecordedFrame& frame) { return (frame.input.buttons & button::kUse) != 0; });
            return std::vector(run.frames.begin(), use);
        };
        QVERIFY(framesToFirstDoor(exitEast).size() > 2);
        QVERIFY(framesToFirstDoor(exitEast) == framesToFirstDoor(exitWest));
    }

    void getsPast_data() {
        QTest::addColumn<int>("puzzle");
        for (int puzzle = 0; const auto& [name, map] : puzzles())
            QTest::newRow(name) << puzzle++;
    }

    void getsPast() {
        QFETCH(int, puzzle);
        for (const Quirks& quirks : {Quirks::original(), Quirks::modern()}) {
            for (const PlayerKind player : {PlayerKind::Novice, PlayerKind::Expert}) {
                for (const PlayStyle style : {PlayStyle::Rush, PlayStyle::Clear}) {
                    const auto summary =
                        outcomeOf(puzzles()[puzzle].second,
                                  {.skill = 0, .quirks = quirks, .player = player, .style = style, .runs = 3});
                    QVERIFY2(summary.won == 3, qPrintable(QString("rules %1, player %2, style %3: %4 stuck")
                                                              .arg(quirks.aimByAngle)
                                                              .arg(static_cast<int>(player))
                                                              .arg(static_cast<int>(style))
                                                              .arg(summary.stuck)));
                }
            }
        }
    }

    void findsTwoBossesHopelessWithEightRounds() {
        const Map open =
            sketch({"##############", "#.........B..#", "#@...........X", "#.........B..#", "##############"});
        for (const Map& map : {twoBosses(), open}) {
            const PlaytestReport report = playtestLevel(wolfenstein(), map, {.player = PlayerKind::Expert, .runs = 20});
            QCOMPARE(summarize(report).died, 20);
            QCOMPARE(report.culprits.front().kind, ActorKind::Hans);
            QCOMPARE(report.culprits.front().origin.x, 10);
        }
    }

    void countsAModsOwnEnemy() {
        const Map map = withObjects(guardRooms(), {{{17, 2}, 300}});
        const PlaytestReport report = playtestLevel(modWithDevices(), map, {.runs = 10});
        QCOMPARE(summarize(report).won, 0);
        QCOMPARE(modWithDevices().of(report.culprits.front().kind).id, "brute");
    }

    void clearsWhatRushLeaves() {
        const Map map = sketch({"##############", "#@...........X", "#.############", "#.|2222P22$2##",
                                "###2G22#2$22##", "##############"});
        const PlaytestOptions rush{.skill = 0, .runs = 5};
        PlaytestOptions clear = rush;
        clear.style = PlayStyle::Clear;
        QVERIFY(outcomeOf(map, rush).meanPercent == Counts{});
        QVERIFY((outcomeOf(map, clear).meanPercent == Counts{100, 100, 100}));
        QCOMPARE(outcomeOf(map, clear).won, 5);
    }

    void accountsForEveryRun() {
        const Map map = withObjects(
            guardRooms(), {{{2, 2}, kClipCode}, {{0, 0}, kMedkitCode}, {{11, 4}, kSsCode}, {{8, 1}, kSsCode}});
        const PlaytestReport report = playtestLevel(wolfenstein(), map, {.player = PlayerKind::Novice, .runs = 30});
        const auto sum = [](const auto& list, auto figure) {
            return std::transform_reduce(list.begin(), list.end(), std::int64_t{}, std::plus(),
                                         [&](const auto& one) { return std::invoke(figure, one); });
        };
        QVERIFY(summarize(report).died > 0);
        QCOMPARE(sum(report.deaths.cells(), std::identity()), summarize(report).died);
        QCOMPARE(sum(report.culprits, &Culprit::kills), summarize(report).died);
        QCOMPARE(sum(report.damage.cells(), std::identity()), sum(report.runs, &PlaytestRun::damage));
        QCOMPARE(sum(report.culprits, &Culprit::damage), sum(report.runs, &PlaytestRun::damage));
        QCOMPARE(sum(report.tics.cells(), std::identity()), sum(report.runs, &PlaytestRun::tics));
        const auto untaken = untakenPickups(report);
        QCOMPARE(std::ranges::count(untaken, kMedkitCode, &PickupUse::code), 1);
        QCOMPARE(std::ranges::count(untaken, kClipCode, &PickupUse::code), 0);
    }

    void carriesEquipmentThroughAnEpisode() {
        const Map armoury = withObjects(sketch({"########", "#@.....X", "########"}), {{{3, 1}, kChainGunCode}});
        const PlaytestReport first = playtestLevel(wolfenstein(), armoury, {.runs = 2});
        const PlaytestReport second = playtestLevel(wolfenstein(), guardRooms(), {.slot = 1, .runs = 2}, &first);
        QVERIFY(second.runs[1].recording.options.inventory.has(Weapon::ChainGun));
        QCOMPARE(summarize(second).meanAtStart.rounds, 14);

        const MapFinder twelveMaps = [&](int slot) { return slot < 12 ? &armoury : nullptr; };
        QCOMPARE(episodeAround(wolfenstein(), twelveMaps, 4), (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8}));
        QCOMPARE(episodeAround(wolfenstein(), twelveMaps, 11), (std::vector{10, 11}));
        const Definitions reordered =
            wolfensteinWith(R"({"version": 2, "levels": [{"slot": 0, "next": 2}, {"slot": 2, "next": 0}]})");
        QCOMPARE(episodeFrom(reordered, twelveMaps, 0), (std::vector{0, 2}));
    }

    void isBelievableOnTheShareware() {
        WW_NEED_DATA();
        constexpr int kRuns = 10;
        const Project project = must(Project::open(dataPath("data/shareware")));
        int stuck = 0;
        const auto percentWon = [&](PlayerKind player, int skill, int leastOnEach) {
            int won = 0;
            for (const int slot : project.set().usedSlots()) {
                const auto summary =
                    summarize(playtestLevel(project.definitions(), *project.set().findMap(slot),
                                            {.slot = slot, .skill = skill, .player = player, .runs = kRuns}));
                won += summary.won >= leastOnEach ? summary.won : -1000;
                stuck += summary.stuck;
            }
            return won;
        };
        const int expert = percentWon(PlayerKind::Expert, 3, 1);
        const int novice = percentWon(PlayerKind::Novice, 3, 0);
        QVERIFY2(expert >= 70, qPrintable(QString::number(expert)));
        QVERIFY(novice <= expert - 20);
        QVERIFY(percentWon(PlayerKind::Novice, 1, 0) >= novice + 10);
        QVERIFY(stuck <= 6);
    }
};

WW_TEST(PlayersTest)
#include "players_test.moc"
