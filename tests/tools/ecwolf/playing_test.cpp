#include "tests/support/ecwolf/lumps.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/check/checker.h"
#include "tools/ecwolf/mod.h"
#include "tools/solve/solve.h"

namespace ww::test {

class EcWolfPlayingTest : public QObject {
    Q_OBJECT

private slots:
    void judgesAndPlaysTriggers_data() {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("verdict");
        const auto add = [](const char* name, std::initializer_list<std::string_view> rows, const std::string& more,
                            const char* verdict) { QTest::newRow(name) << text(uwmfSketch(rows, more)) << verdict; };
        const std::initializer_list<std::string_view> door{"########", "#@..A..X", "########"};
        const std::string open = "arg1 = 16; arg2 = 300; playeruse = true; repeatable = true;";
        add("door with no trigger", door, "", "no");
        add("door by hand", door, triggerAt("Door_Open", 4, 1, open), "yes");
        add("door from its far side", door, triggerAt("Door_Open", 4, 1, open + "activatewest = false;"), "no");
        add("switch", door, triggerAt("Door_Open", 2, 0, open + "arg0 = 11;"), "yes");
        add("switch behind its door", door, triggerAt("Door_Open", 5, 0, open + "arg0 = 11;"), "no");
        add("plate", door, triggerAt("Door_Open", 2, 1, "arg0 = 11; arg1 = 16; arg2 = -1; playercross = true;"), "yes");
        add("relay", door,
            triggerAt("Trigger_Execute", 2, 0, "arg0 = 6; playeruse = true;") +
                triggerAt("Door_Open", 6, 0, "arg0 = 11; arg1 = 16; arg2 = -1;"),
            "yes");
        add("lock with one of its keys", door,
            triggerAt("Door_Open", 4, 1, open + "arg3 = 101;") + thingAt("GoldKey", 2.5, 1.5), "no");
        add("lock with any of its keys", door,
            triggerAt("Door_Open", 4, 1, open + "arg3 = 20;") + thingAt("SilverKey", 2.25, 1.5), "yes");
        add("undefined lock", door, triggerAt("Door_Open", 4, 1, open + "arg3 = 77;") + thingAt("GoldKey", 2.5, 1.5),
            "no");
        add("unknown action", door, triggerAt("Polyobj_Move", 2, 0, "playeruse = true;"), "undecided");
        add("key in doubt", door, triggerAt("Door_Open", 4, 1, open + "arg3 = 1;") + thingAt("Wizard", 3.5, 1.5),
            "undecided");
        add("doubt off the way", door,
            triggerAt("Door_Open", 4, 1, open) + triggerAt("Polyobj_Move", 2, 0, "playeruse = true;"), "yes");
        add("teleporter", {"########", "#@..#1.X", "########"},
            triggerAt("Teleport_Relative", 3, 1, "arg0 = 1; playercross = true; repeatable = true;"), "yes");
        add("exit from the north", {"####", "#@.#", "##X#"}, "", "yes");
        const std::initializer_list<std::string_view> push{"#########", "#@W....##", "#####.###", "#####X###"};
        add("push of four tiles", push,
            triggerAt("Pushwall_Move", 2, 1, "arg1 = 8; arg2 = 2; arg3 = 4; playeruse = true;"), "yes");
        add("push of two tiles", push,
            triggerAt("Pushwall_Move", 2, 1, "arg1 = 8; arg2 = 2; arg3 = 2; playeruse = true;"), "no");
        add("boss", {"######", "#@...#", "######"}, thingAt("Warden", 4.5, 1.5), "yes");
    }

    void judgesAndPlaysTriggers() {
        QFETCH(QString, level);
        QFETCH(QString, verdict);
        const Project project =
            modOf({{"maps/one.wad", textLevel(level.toStdString())},
                   {"mapinfo", textLump(R"(map "ONE" { next = "EndTitle" specialaction = "Warden", "Exit_Normal" })")},
                   {"lockdefs", textLump("lock 20 { any { GoldKey SilverKey } }")},
                   {"decorate", textLump(R"(
actor Wizard : Guard { dropitem "GoldKey" states { Pain: GARD I 5 A_Vanish goto See } }
actor Warden : Guard { states { Death: GARD K 5 A_Fall GARD N -1 A_BossDeath stop } })")}});
        const Map& map = *project.set().findMap(0);
        QCOMPARE(text(nameOf(Checker(project, ecWolfModTarget()).check(map, 0).skills[kHardestSkill].completion.exit)),
                 verdict);
        QCOMPARE(text(nameOf(proveFinishable(playedDefinitions(project), map, {}).verdict)), verdict);
    }

    void thePlaneOfWiringMovesATriggerToASwitch() {
        Map map = sketch({"########", "#@..|22X", "########"});
        map.planes.push_back(Grid<Code>(map.width(), map.height()));
        const auto verdictWith = [&](Code wire) {
            map.set(kWiringPlane, {4, 1}, wire);
            Project project = modOf({{"maps/map01.wad", binaryLevel(map)}});
            QString verdicts =
                text(nameOf(proveFinishable(playedDefinitions(project), *project.set().findMap(0), {}).verdict));
            must(project.convertToUwmf(0));
            return verdicts + ' ' +
                   text(nameOf(proveFinishable(playedDefinitions(project), *project.set().findMap(0), {}).verdict));
        };
        QCOMPARE(verdictWith(0x0300), "yes yes");
        QCOMPARE(verdictWith(0x0600), "no no");
    }

    void thingsComeBySkillAndOffTheGrid() {
        const std::string things = thingAt("Guard", 3.25, 1.75, "skill4 = false; ambush = true;") +
                                   thingAt("Cross", 3.5, 1.5) + thingAt("Crown", 3.75, 1.25, "skill1 = false;");
        const Project project =
            modOf({{"maps/one.wad", textLevel(uwmfSketch({"######", "#@...X", "######"}, things))}});
        const GameState easiest = levelAtStart(playedDefinitions(project), *project.set().findMap(0), 0);
        QVERIFY((easiest.totals == Counts{.kills = 1, .treasures = 1}));
        QVERIFY(easiest.actorPool[0].ambusher &&
                easiest.actorPool[0].position == (Point{13 * kTileUnits / 4, 7 * kTileUnits / 4}));
        QVERIFY((levelAtStart(playedDefinitions(project), *project.set().findMap(0), kHardestSkill).totals ==
                 Counts{.treasures = 2}));
    }

    void scriptedEnemiesFight_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("damage");
        QTest::newRow("blow") << "Crab" << 7;
        QTest::newRow("missile") << "Spitter" << 11;
        QTest::newRow("branch on health") << "Chooser" << 13;
    }

    void scriptedEnemiesFight() {
        QFETCH(QString, type);
        QFETCH(int, damage);
        FileContents lumps = harbourLumps();
        lumps["decorate.z"] = textLump(R"(const int kSting = 2 * 5 + 3 / 2;
actor Spit { PROJECTILE speed 16 damage (kSting) states { Spawn: CRAB A 2 loop } }
actor Spitter : Crab { states { Melee: stop Missile: CRAB A 8 A_CustomMissile("Spit") goto See } }
actor Chooser : Crab { states { Melee: CRAB A 0 A_JumpIf(health == 20, 2) CRAB A 5 A_MeleeAttack(1, 1) CRAB A 5 A_MeleeAttack(13, 1) goto See } })");
        lumps["maps/quay.wad"] = textLevel(
            uwmfSketch({"#######", "#@....X", "#######"}, thingAt(type.toStdString(), 4.5, 1.5, "angle = 180;")));
        const Project project = modOf(lumps);
        const Definitions game = playedDefinitions(project);
        GameState state = levelAtStart(game, *project.set().findMap(0));
        for (Events events; state.inventory.health == kMaxHealth && state.tics < 1000; events = {})
            step(game, state, {}, 1, events);
        QCOMPARE(kMaxHealth - state.inventory.health, damage);
    }

    void whatIsNotPlayedIsNamedOnce() {
        const Project project = modOf(
            {{"maps/one.wad", textLevel(uwmfSketch({"#####", "#@..X", "#####"}, thingAt("Imp", 3.5, 1.5)))},
             {"decorate",
              textLump("actor Imp : Guard { states {\nPain: GARD IJ 5 A_Vanish\n GARD I 1 a_vanish goto See } }")}});
        QCOMPARE(project.ecWolfMod()->unplayed().size(), 1U);
        QCOMPARE(text(project.ecWolfMod()->unplayed().front().describe()),
                 "decorate, line 2: the action \"A_Vanish\" is not played here, and is taken to do nothing");
        const Completion completion =
            Checker(project, ecWolfModTarget()).check(*project.set().findMap(0), 0).skills[0].completion;
        QCOMPARE(completion.exit, Verdict::Yes);
        QCOMPARE(completion.kills, Verdict::Undecided);
    }
};

WW_TEST(EcWolfPlayingTest)

}  // namespace ww::test

#include "playing_test.moc"
