#include "tools/edit/floor_codes.h"
#include "formats/gameset/game_set.h"
#include "tests/support/open_set.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/analysis/survey.h"

using namespace ww;
using namespace ww::test;

class FloorCodesTest : public QObject {
    Q_OBJECT

private slots:
    void assigns_data() {
        QTest::addColumn<Map>("before");
        QTest::addColumn<Map>("after");
        QTest::newRow("one code throughout") << sketch({"#@1|11|11#"}) << sketch({"#@1|22|33#"});
        QTest::newRow("no codes") << sketch({"#  |  #"}) << sketch({"#11|22#"});
        QTest::newRow("new room") << sketch({"#@1|  |22#"}) << sketch({"#@1|33|22#"});
        QTest::newRow("codes that touch") << sketch({"#5@5227 #"}) << sketch({"#5@55555#"});
        QTest::newRow("ambush tiles stay") << sketch({"#@1|1aA1#"}) << sketch({"#@1|2aA2#"});
        QTest::newRow("secret elevator stays") << sketch({"#@1|00X"}) << sketch({"#@1|00X"});
        QTest::newRow("its code elsewhere goes") << sketch({"#@1|00#"}) << sketch({"#@1|22#"});
        QTest::newRow("shared on purpose") << sketch({"#@1|22|11#"}) << sketch({"#@1|22|11#"});
        QTest::newRow("cell off a corridor") << sketch({"#@1|22|33|44|44#"}) << sketch({"#@1|22|33|44|44#"});
        QTest::newRow("secret room") << sketch({"#@1|22P77#"}) << sketch({"#@1|22P22#"});
        QTest::newRow("secret within a secret") << sketch({"#7P6P5@#"}) << sketch({"#5P5P5@#"});
        QTest::newRow("room behind a secret's door") << sketch({"#@1P11|11#"}) << sketch({"#@1P11|22#"});
        QTest::newRow("short cut between rooms") << sketch({"#@|2#", "#1P2#"}) << sketch({"#@|2#", "#1P2#"});
        QTest::newRow("sealed space") << sketch({"#@1#  #11#"}) << sketch({"#@1#  #11#"});
    }

    void assigns() {
        QFETCH(Map, before);
        QFETCH(Map, after);
        assignFloorCodes(wolfenstein(), before).edit.applyTo(before);
        QCOMPARE(before.plane(Plane::Walls).cells(), after.plane(Plane::Walls).cells());
        QVERIFY(assignFloorCodes(wolfenstein(), after).edit.empty());
    }

    void separatesSharedCodesWhenAsked() {
        Map map = sketch({"#@1|22|11#"});
        const FloorCodePlan plan = assignFloorCodes(wolfenstein(), map, SharedCodes::Separate);
        plan.edit.applyTo(map);
        QVERIFY(map == sketch({"#@1|22|33#"}));
        QCOMPARE(plan.roomsChanged, 1);
    }

    void sharesOnlyBetweenDistantRoomsOnceCodesRunOut() {
        std::string row = "#@";
        for (int room = 1; room < 40; ++room)
            row += "|1";
        Map map = sketch({row + "#"});
        const FloorCodePlan plan = assignFloorCodes(wolfenstein(), map);
        plan.edit.applyTo(map);
        QCOMPARE(plan.roomsLeftSharing, 4);
        const AreaMap found = surveyMap(wolfenstein(), map).areas;
        QVERIFY(found.areas[0].isFree());
        for (const DoorLink& door : found.doors)
            QVERIFY(door.sides[0].area != door.sides[1].area);
    }

    void leavesTheSharewareNearlyAsItIs() {
        WW_NEED_DATA();
        const GameSet set = must(openGameSet(dataPath("data/shareware")));
        QList<int> roomsChanged;
        for (const int slot : set.usedSlots()) {
            roomsChanged << assignFloorCodes(wolfenstein(), *set.findMap(slot)).roomsChanged;
        }
        QCOMPARE(roomsChanged, (QList<int>{0, 0, 0, 0, 0, 0, 0, 0, 0, 1}));
    }
};

WW_TEST(FloorCodesTest)
#include "floor_codes_test.moc"
