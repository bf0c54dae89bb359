// How a mod's own actors, weapons, devices and order of levels play.
#include "engine/sim/combat.h"
#include "engine/sim/progress.h"
#include "tests/engine/sim/level.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

namespace {

const Definitions& ownGame() {
    static const Definitions kGame = wolfensteinWith(R"({"version": 2,
        "ammunition": [{"id": "shells", "most": 10}],
        "weapons": [
            {"id": "shotgun", "like": "pistol", "ammunition": "shells", "roundsPerStrike": 2, "damagePercent": 1000},
            {"id": "bazooka", "like": "pistol", "key": 4, "attack": "projectile", "projectile": "shell"}],
        "pickups": [{"id": "shotgun", "weapons": ["shotgun"], "ammunition": "shells", "ammo": 30}],
        "actors": [
            {"id": "brute", "like": "guard", "hitPoints": [30, 40, 50, 80], "score": 300, "drop": "shotgun"},
            {"id": "shell", "like": "rocket", "damage": 100, "blastDamage": 40, "blastRadius": 1,
             "states": [{"id": "explode-1", "action": "explode"}]},
            {"id": "statue", "like": "guard", "states": [{"id": "stand", "tics": 1, "think": "none", "next": "a"},
                {"id": "a", "tics": 0}, {"id": "b", "tics": 0, "next": "a"}]},
            {"id": "fuse", "role": "projectile", "projectile": "fuse",
             "states": [{"id": "fly-1", "tics": 1, "action": "launch", "next": "remove"}]}],
        "tiles": [{"code": 2, "becomes": 3}],
        "objects": [
            {"code": 300, "name": "Brute", "kind": "enemy", "actor": "brute", "facing": "east"},
            {"code": 301, "name": "Painted guard", "kind": "enemy", "actor": "guard", "state": "patrol-1", "facing": "east", "sprite": 508},
            {"code": 302, "name": "Statue", "kind": "enemy", "actor": "statue"},
            {"code": 303, "name": "Fuse", "kind": "enemy", "actor": "fuse"},
            {"code": 305, "name": "Shotgun", "kind": "pickup", "pickup": "shotgun", "sprite": 77},
            {"code": 306, "name": "Crate", "kind": "breakable", "sprite": 37},
            {"code": 307, "name": "Drum", "kind": "breakable", "actor": "explosive"},
            {"code": 310, "name": "Pad", "kind": "teleporter", "to": 311},
            {"code": 311, "name": "Landing", "kind": "destination", "facing": "north"},
            {"code": 312, "name": "Twin pad", "kind": "teleporter", "to": 312},
            {"code": 320, "name": "Way out", "kind": "exit"},
            {"code": 321, "name": "Hidden way out", "kind": "exit", "secret": true},
            {"code": 322, "name": "Hard way out", "kind": "exit", "leastSkill": 3},
            {"code": 330, "name": "Lever", "kind": "switch", "to": 331},
            {"code": 331, "name": "Gate", "kind": "remote"}],
        "levels": [{"slot": 0, "next": 2, "secretNext": 7},
            {"slot": 2, "equipment": {"weapons": ["shotgun"], "ammo": {"shells": 6}, "health": 90, "keys": 2}}]})");
    return kGame;
}

constexpr auto kShotgun = static_cast<Weapon>(4);
constexpr auto kBazooka = static_cast<Weapon>(5);
constexpr int kShells = 1;
constexpr Input kForward{.move = -35};

Map furnished(Map map, std::initializer_list<std::pair<TilePos, Code>> objects) {
    for (const auto& [tile, code] : objects)
        map.set(Plane::Objects, tile, code);
    return map;
}

Map corridorWith(std::initializer_list<std::pair<TilePos, Code>> objects) {
    return furnished(sketch({"############", "#@.........#", "############"}), objects);
}

LevelOptions armedWith(Weapon weapon, Rounds ammo) {
    return {
        .inventory = {
            .ammo = ammo, .inHand = weapon, .chosen = weapon, .weapons = weaponsUpTo(Weapon::Pistol) | setOf(weapon)}};
}

void fireOnce(Level& level) {
    level.run(1, 1);
    level.run(1, 1, {.buttons = button::kAttack});
    level.run(30, 1);
}

void wound(Level& level, Actor& actor, int damage) {
    sim::World world = level.world();
    sim::woundEnemy(world, actor, damage);
}

}  // namespace

class OwnGameTest : public QObject {
    Q_OBJECT

private slots:
    void anEnemyHasItsOwnHealthScoreAndDrop() {
        QCOMPARE(Level(ownGame(), corridorWith({{{4, 1}, 300}}), {.skill = 1}).actor(0).hitPoints, 40);
        Level level(ownGame(), corridorWith({{{4, 1}, 300}}));
        wound(level, level.actor(0), 39);
        QCOMPARE(level.actor(0).hitPoints, 2);
        wound(level, level.actor(0), 2);
        QCOMPARE(level.state.inventory.score, 300);
        QCOMPARE(level.state.items.at(0).sprite, 77);
        level.run(100, 1, kForward);
        QCOMPARE(level.state.inventory.inHand, kShotgun);
        QCOMPARE(level.state.inventory.ammo, (Rounds{8, 10}));
    }

    void aCodesOwnSpriteIsTheOneThatPlays() {
        Level level(ownGame(), corridorWith({{{4, 1}, 301}}));
        QCOMPARE(level.actor(0).sprite(ownGame()), 508);
        wound(level, level.actor(0), 100);
        level.run(60, 1);
        QCOMPARE(level.actor(0).sprite(ownGame()), 545);
    }

    void noStatesCanHangTheGame() {
        Level statue(ownGame(), corridorWith({{{4, 1}, 302}}));
        statue.actor(0).timer = 1;
        statue.run(5, 10);
        QCOMPARE(ownGame().cast.nameOf(statue.actor(0).state), "a");
        Level fuse(ownGame(), corridorWith({{{4, 1}, 303}}));
        fuse.actor(0).timer = 1;
        fuse.run(5, 10);
        QCOMPARE(fuse.state.actors.size(), 1U);
        QVERIFY(fuse.state.actorsCreated > 5);
    }

    void aWeaponUsesItsOwnAmmunitionAndGivesWayWhenEmpty() {
        Level level(ownGame(), corridorWith({{{3, 1}, 300}}), armedWith(kShotgun, {8, 3}));
        level.actor(0).hitPoints = 100'000;
        fireOnce(level);
        QCOMPARE(level.state.inventory.ammo, (Rounds{8, 1}));
        const int damage = 100'000 - level.actor(0).hitPoints;
        QVERIFY(damage > 0 && damage % 20 == 0);
        QCOMPARE(level.state.inventory.inHand, Weapon::Pistol);
    }

    void weaponsOnOneKeyTakeTurns() {
        Level level(ownGame(), corridorWith({}), armedWith(kShotgun, {8, 4}));
        level.run(5, 1, {.buttons = button::select(2)});
        QCOMPARE(level.state.inventory.inHand, Weapon::Pistol);
        level.run(1, 1);
        level.run(5, 1, {.buttons = button::select(2)});
        QCOMPARE(level.state.inventory.inHand, kShotgun);
        level.run(1, 1, {.buttons = button::select(4)});
        QCOMPARE(level.state.inventory.inHand, kShotgun);
    }

    void aProjectileFliesToTheEnemyAndSparesAFarShooter() {
        Level level(ownGame(), corridorWith({{{9, 1}, 302}, {{10, 1}, 306}}), armedWith(kBazooka, {8}));
        fireOnce(level);
        QCOMPARE(level.state.counts.kills, 0);
        level.run(90, 1);
        QCOMPARE(level.state.counts.kills, 1);
        QCOMPARE(level.state.inventory.health, kMaxHealth);
    }

    void aBlastAgainstANearWallHurtsTheShooter() {
        Level level(ownGame(), sketch({"###", "#@#", "###"}), armedWith(kBazooka, {8}));
        fireOnce(level);
        QCOMPARE(level.state.inventory.health, kMaxHealth - 40);
    }

    void sceneryBlocksUntilItIsBrokenAndIsNoKill() {
        Level level(ownGame(), corridorWith({{{3, 1}, 306}}));
        QCOMPARE(level.state.totals.kills, 0);
        QCOMPARE(level.actor(0).sprite(ownGame()), 37);
        level.run(100, 1, kForward);
        QCOMPARE(level.state.player.tile.x, 2);
        wound(level, level.actor(0), 20);
        level.run(100, 1, kForward);
        QVERIFY(level.state.player.tile.x > 3 && level.state.actors.empty());
        QVERIFY(level.state.occupants[TilePos(3, 1)].isEmpty());
        QCOMPARE(level.state.counts.kills, 0);
    }

    void explosionsSpreadButNotThroughWalls() {
        const Map map = sketch({"############", "#@.........#", "############", "#..........#", "############"});
        Level level(ownGame(), furnished(map, {{{5, 1}, 307}, {{7, 1}, 307}, {{8, 1}, 302}, {{7, 3}, 302}}));
        wound(level, level.actor(0), 20);
        level.run(60, 1);
        QCOMPARE(level.state.counts.kills, 1);
        QCOMPARE(level.state.actors.size(), 2U);
        QCOMPARE(level.actor(1).hitPoints, 25);
        QCOMPARE(level.state.inventory.health, kMaxHealth);
    }

    void aTeleporterMovesAndTurnsThePlayer() {
        Level level(ownGame(), furnished(sketch({"########", "#@.#222#", "########"}), {{{2, 1}, 310}, {{5, 1}, 311}}));
        level.run(20, 1, kForward);
        QCOMPARE(level.state.player.tile, (TilePos{5, 1}));
        QCOMPARE(level.state.player.angle, 90);
        QVERIFY(level.state.connected[2] && !level.state.connected[1]);
    }

    void twinTeleportersDoNotSendThePlayerStraightBack() {
        Level level(ownGame(), corridorWith({{{2, 1}, 312}, {{8, 1}, 312}}));
        level.run(60, 1, kForward);
        QCOMPARE(level.state.player.tile.x, 10);
        level.run(60, 1, {.move = 35});
        QCOMPARE(level.state.player.tile.x, 1);
    }

    void exitsFollowTheModsOrderOfLevels() {
        Level level(ownGame(), corridorWith({{{2, 1}, 320}}), {.inventory = {.health = 5}});
        level.run(20, 1, kForward);
        QCOMPARE(level.state.outcome, Outcome::Elevator);
        const LevelOptions next = levelAfter(ownGame(), level.state, {}).value();
        QCOMPARE(next.slot, 2);
        const Inventory equipped = Level(ownGame(), corridorWith({}), next).state.inventory;
        QCOMPARE(std::tuple(equipped.inHand, equipped.ammo[kShells], equipped.health, equipped.keys),
                 std::tuple(kShotgun, 6, 90, kSilverKey));

        Level secret(ownGame(), corridorWith({{{2, 1}, 322}, {{3, 1}, 321}}), {.skill = 0});
        secret.run(40, 1, kForward);
        QCOMPARE(levelAfter(ownGame(), secret.state, {}).value().slot, 7);
    }

    void aSwitchOpensItsDoorsAndWallsForGood() {
        Map map =
            furnished(sketch({"########", "#@|22#3#", "########"}), {{{1, 0}, 330}, {{2, 1}, 331}, {{5, 1}, 331}});
        map.set(Plane::Walls, {1, 0}, 2);
        Level level(ownGame(), map);
        level.run(100, 1, {.buttons = button::kUse});
        QCOMPARE(level.state.doors[0].phase, DoorPhase::Closed);
        level.state.player.angle = 90;
        level.run(1, 1);
        level.run(1, 1, {.buttons = button::kUse});
        QCOMPARE(level.state.walls[TilePos(1, 0)].value, 3);
        level.state.player.angle = 0;
        level.run(100, 10);
        QCOMPARE(level.state.doors[0].phase, DoorPhase::Open);
        QVERIFY(level.state.connected[3]);
        level.run(100, 1, kForward);
        QCOMPARE(level.state.player.tile.x, 6);
    }

    void enemiesCannotOpenARemoteDoor() {
        Level level(ownGame(), furnished(sketch({"########", "#g.|22@#", "########"}), {{{3, 1}, 331}}));
        level.run(100, 10);
        QCOMPARE(level.state.doors[0].phase, DoorPhase::Closed);
        QCOMPARE(level.actor(0).goal.x, 2);
    }
};

WW_TEST(OwnGameTest)
#include "own_game_test.moc"
