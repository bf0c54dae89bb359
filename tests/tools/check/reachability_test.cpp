#include "tests/tools/check/checking.h"
#include "tools/analysis/exit_plan.h"

#include <random>
#include <set>

namespace ww::test {
namespace {

/// The plain search that the real one must agree with: every order of pushes, tile by tile.
class EveryOrder {
public:
    EveryOrder(const Terrain& terrain, int travel) : m_travel(travel) {
        exit = play(terrain, *terrain.start, 0, 0, {});
    }

    std::set<TilePos> reached;
    std::set<TilePos> pushed;
    bool exit = false;
    bool hasDeadEnd = false;
    int mostPushes = 0;
    int mostTreasures = 0;

private:
    bool play(const Terrain& terrain, TilePos player, int keys, int pushes, std::set<TilePos> treasures) {
        Grid<std::uint8_t> region;
        for (int before = -1; std::exchange(before, keys) != keys;) {
            region = spreadFrom({player}, terrain.tiles.tiles(), [&](TilePos pos) {
                return !terrain.tiles[pos].solid && (terrain.tiles[pos].lock & ~keys) == 0;
            });
            for (const TilePos pos : region.tiles())
                keys |= region[pos] != 0 ? terrain.tiles[pos].keys : 0;
        }
        bool wins = false;
        for (const TilePos pos : region.tiles()) {
            if (region[pos] == 0)
                continue;
            reached.insert(pos);
            wins = wins || terrain.switchBeside(pos) != Direction::None;
            if (terrain.tiles[pos].treasure)
                treasures.insert(pos);
        }
        mostPushes = std::max(mostPushes, pushes);
        mostTreasures = std::max(mostTreasures, static_cast<int>(treasures.size()));
        for (const TilePos wall : region.tiles()) {
            for (const Direction direction : kCardinalDirections) {
                const TilePos step = stepOf(direction);
                if (!terrain.tiles[wall].isPushwall() || region[wall - step] == 0 || terrain.at(wall + step).stopsWalls)
                    continue;
                TilePos landing = wall + step;
                while (tileDistance(wall, landing) < m_travel && !terrain.at(landing + step).stopsWalls)
                    landing = landing + step;
                Terrain next = terrain;
                next.tiles[wall] = {};
                next.tiles[landing] = {
                    .wall = true, .solid = true, .stopsWalls = true, .marker = terrain.tiles[landing].marker};
                pushed.insert(wall);
                wins = play(next, wall - step, keys, pushes + 1, treasures) || wins;
            }
        }
        hasDeadEnd = hasDeadEnd || !wins;
        return wins;
    }

    int m_travel;
};

ExitPlan planFor(const Map& map, const ReachOptions& options = {}) {
    return planExit(wolfenstein(), map, surveyMap(wolfenstein(), map), options);
}

Map randomMaze(std::mt19937& random) {
    Map map = Map::blank("Maze", 11, 9);
    const auto anywhere = [&] {
        return TilePos{1 + static_cast<int>(random() % 9), 1 + static_cast<int>(random() % 7)};
    };
    for (const TilePos pos : map.tiles())
        map.set(Plane::Walls, pos, map.tiles().grown(-1).contains(pos) && random() % 100 < 70 ? 108 : 1);
    constexpr std::array<std::pair<Code, Code>, 13> kPlaced{{{21, 0},
                                                             {92, 0},
                                                             {94, 0},
                                                             {108, 43},
                                                             {108, 44},
                                                             {108, 52},
                                                             {108, 52},
                                                             {108, 98},
                                                             {1, 98},
                                                             {1, 98},
                                                             {1, 98},
                                                             {1, 98},
                                                             {108, 20}}};
    for (const auto& [wall, object] : kPlaced) {
        const TilePos pos = anywhere();
        map.set(Plane::Walls, pos, wall);
        map.set(Plane::Objects, pos, object);
    }
    return map;
}

/// A hall with forty copies of `cell` opening on corridors, which all lead to an elevator.
Map fortyOf(std::initializer_list<std::string_view> cell) {
    const Map one = sketch(cell);
    Map map = sketch({"####", "X@.#"}, 64);
    for (int y = 1; y < 63; ++y)
        map.set(Plane::Walls, {2, y}, 108);
    for (int copy = 0; copy < 40; ++copy) {
        const TilePos corner{3 + copy % 8 * one.width(), 2 + copy / 8 * one.height()};
        for (const TilePos pos : one.tiles()) {
            for (const Plane plane : {Plane::Walls, Plane::Objects})
                map.set(plane, corner + pos, one.at(plane, pos));
        }
    }
    return map;
}

MapReport reportOn(const Map& map) {
    return checkerFor(projectAround(map)).check(map, 0);
}

}  // namespace

class ReachabilityTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTryingEveryOrder() {
        std::mt19937 random(5);  // NOLINT(cert-msc32-c,cert-msc51-cpp): a failure must repeat.
        const int rounds = qEnvironmentVariableIsSet("WOLFWRIGHT_TEST_LONG") ? 6000 : 400;
        int traps = 0;
        for (int round = 0; round < rounds; ++round) {
            const Map map = randomMaze(random);
            const ReachOptions options{.travel = kShortTravel + round % 2};
            const Terrain terrain = readTerrain(wolfenstein(), levelAtStart(wolfenstein(), map));
            const EveryOrder plain(terrain, options.travel);
            const Reach reach = searchReach(terrain, options);
            const QByteArray which = "round " + QByteArray::number(round);
            QVERIFY2(reach.complete, which);
            for (const TilePos pos : map.tiles())
                QVERIFY2(reach.tiles[pos].reached == plain.reached.contains(pos) &&
                             reach.tiles[pos].pushed == plain.pushed.contains(pos),
                         which);
            QVERIFY2((reach.exit == Verdict::Yes) == plain.exit, which);
            QVERIFY2(planFor(map, options).verdict == reach.exit, which);
            QVERIFY2(std::ssize(reach.mostPushes) == plain.mostPushes, which);
            QVERIFY2(reach.mostTreasures == plain.mostTreasures, which);
            QVERIFY2(!reach.traps.empty() == (plain.exit && plain.hasDeadEnd), which);
            traps += reach.traps.empty() ? 0 : 1;
        }
        QVERIFY(traps > 20);
    }

    void copesWithFortySecretRooms() {
        const MapReport report = reportOn(fortyOf({".....", "#P###", "#.$##", "#..##", "#..##", "#####"}));
        QCOMPARE(report.skills[3].totals.secrets, 40);
        QVERIFY(report.skills[3].access->isComplete());
        QCOMPARE(complaintsOf(report), QStringList());
        QCOMPARE(report.skills[3].completion.secrets, Verdict::Yes);
    }

    void copesWithFortyWallsThatGoFourWays() {
        const MapReport report = reportOn(fortyOf(
            {".......", ".......", ".......", ".......", "...P...", ".......", ".......", ".......", "......."}));
        QCOMPARE(complaintsOf(report), QStringList());
        QVERIFY(report.skills[3].completion == (Completion{Verdict::Yes, Verdict::Yes, Verdict::Yes, Verdict::Yes}));
    }

    void provesFortyPairsExclusive() {
        const MapReport report = reportOn(fortyOf({".....", ".#.##", ".#P##", ".P.##", "#####"}));
        QVERIFY(report.skills[3].access->isComplete());
        QCOMPARE(complaintsOf(report).filter("secrets-exclusive").size(), 40);
    }

    void findsATrapThatShutsOffAnotherPush() {
        const Map map =
            sketch({"###########", "#..P...#.X#", "#..P...P..#", "##..@...###", "#.........#", "###########"});
        const Reach reach =
            searchReach(readTerrain(wolfenstein(), levelAtStart(wolfenstein(), map)), {.travel = kLongTravel});
        QCOMPARE(reach.exit, Verdict::Yes);
        QCOMPARE(std::ranges::count(reach.traps, Push{{3, 2}, Direction::East}), 1);
    }

    void saysUndecidedWhenItGivesUp() {
        const Map map = sketch({"##########", "#@.P....X#", "#..P....##", "##########"});
        const ReachOptions options{.cancelled = [] { return true; }};
        QCOMPARE(planFor(map, options).verdict, Verdict::Undecided);
        const Access access = findAccess(readTerrain(wolfenstein(), levelAtStart(wolfenstein(), map)), options);
        QCOMPARE(access.canReach({7, 1}), Verdict::Undecided);
        QCOMPARE(access.canReach({8, 2}), Verdict::No);
    }

    void plansOnlyTheStepsThatAreNeeded() {
        const Map map =
            sketch({"#########", "#@.P...B#", "#.##....#", "#.P..####", "#.#######", "#.!.X####", "#########"});
        const ExitPlan plan = planFor(map);
        QCOMPARE(plan.steps.size(), 3U);
        QVERIFY(plan.steps[0].kind == PlanStep::Kind::Push);
        QVERIFY(plan.steps[1].kind == PlanStep::Kind::KillKeyHolder && plan.steps[1].tile == (TilePos{7, 1}));
        QVERIFY(plan.steps[2] == (PlanStep{PlanStep::Kind::UseSwitch, {4, 5}, {3, 5}, Direction::East}));
    }

    void namesWhatIsInTheWay() {
        const ExitPlan plan = planFor(sketch({"#######", "#@.!.X#", "#######"}));
        QCOMPARE(text(plan.reason), "The way to the exit is shut by the gold-key door at 3,1.");
        QVERIFY(plan.region[(TilePos{2, 1})] != 0 && plan.region[(TilePos{4, 1})] == 0);
    }

    void judgesEachSkillByItself() {
        Map map = sketch({"#######", "#@.#.X#", "#######"}, 64);
        map.set(Plane::Objects, {3, 1}, 180);  // A guard of the hardest skill, who leaves the wall walk-through.
        const MapReport report = reportOn(map);
        QCOMPARE(report.skills[3].completion.exit, Verdict::Yes);
        QCOMPARE(report.skills[2].completion.exit, Verdict::No);
        QVERIFY(text(report.findings.front().message).endsWith("Only on skills 0, 1, 2."));
    }
};

WW_TEST(ReachabilityTest)

}  // namespace ww::test

#include "reachability_test.moc"
