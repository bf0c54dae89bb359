#include "tools/analysis/progress.h"
#include "tests/support/open_set.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheLandmarks() {
        using enum Landmark::Kind;
        const std::vector<Landmark> expected{{Secret, {2, 2}},
                                             {Lock, {4, 1}, kGoldKey},
                                             {Lock, {7, 1}, kSilverKey},
                                             {SecretExit, {3, 5}},
                                             {Exit, {9, 1}},
                                             {Key, {1, 1}, kGoldKey},
                                             {Key, {6, 1}, kSilverKey},
                                             {Start, {3, 1}, 0, Direction::East}};
        QVERIFY(findLandmarks(wolfenstein(), surveyMap(wolfenstein(), level())) == expected);
    }

    void knowsTheKeysThatEachRegionNeeds() {
        const Grid<int> needed = progressOf(level()).keysNeeded;
        QCOMPARE((needed[{2, 1}]), 0);
        QCOMPARE((needed[{3, 3}]), 0);
        QCOMPARE((needed[{5, 1}]), kGoldKey);
        QCOMPARE((needed[{9, 1}]), kGoldKey | kSilverKey);
        QCOMPARE((needed[{9, 4}]), kOutOfReach);
    }

    void goesBackForAKeyAndPrefersTheOrdinaryExit() {
        std::vector<int> columns;
        for (const TilePos tile : progressOf(level()).way)
            columns.push_back(tile.x);
        QCOMPARE(columns, (std::vector{3, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
    }

    void takesASecretOnlyIfItMustAndIfThatOpens() {
        Map keyless = level();
        keyless.set(Plane::Objects, {1, 1}, 0);
        QVERIFY(progressOf(keyless).way.back() == (TilePos{3, 5}));
        QVERIFY(progressOf(sketch({"########", "#@P....X", "########"})).way.empty());
    }

    void leadsThroughEverySharewareLevel() {
        WW_NEED_DATA();
        const GameSet set = must(openGameSet(dataPath("data/shareware")));
        for (const int slot : set.usedSlots()) {
            const MapFacts facts(wolfenstein(), surveyMap(wolfenstein(), *set.findMap(slot)));
            const auto count = [&](Landmark::Kind kind) {
                return std::ranges::count(facts.landmarks(), kind, &Landmark::kind);
            };
            QVERIFY2(facts.progress().way.size() > 20 && count(Landmark::Kind::Exit) > 0,
                     qPrintable(QString::number(slot)));
            QCOMPARE(count(Landmark::Kind::SecretExit), slot == 0 ? 1 : 0);
        }
    }

private:
    static Progress progressOf(const Map& map) { return findProgress(wolfenstein(), levelAtStart(wolfenstein(), map)); }

    static Map level() {
        // clang-format off
        Map map = sketch({"############",
                          "#..@!22!33X#",
                          "##P#########",
                          "##..########",
                          "##..#####4##",
                          "###0X#######",
                          "############"});
        // clang-format on
        map.set(Plane::Walls, {7, 1}, 94);
        map.set(Plane::Objects, {1, 1}, 43);
        map.set(Plane::Objects, {6, 1}, 44);
        return map;
    }
};

WW_TEST(ProgressTest)
#include "progress_test.moc"
