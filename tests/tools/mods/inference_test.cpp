// Mods with a program of their own open right unasked.
#include "engine/art/sprite_numbers.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/assets/asset_edits.h"
#include "tools/bundled/starter_set.h"
#include "tools/check/checker.h"
#include "tools/solve/solve.h"

#include <fmt/format.h>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ww;
using namespace ww::test;

namespace {

/// The starter game with a change, saved under `extension` and opened again.
Project savedAs(const Scratch& scratch, const std::string& extension, const std::function<void(GameSet&)>& change) {
    GameSet set = starterSet();
    change(set);
    must(Project::untitled(std::move(set)).saveAs(scratch / "mod", {.extension = extension}));
    return must(Project::open(scratch / "mod"));
}

QStringList errorsOf(const Project& project) {
    const Checker checker(project, must(findTarget(project)));
    QStringList errors;
    for (const int slot : project.set().usedSlots()) {
        for (const Finding& finding : checker.check(*project.set().findMap(slot), slot).findings) {
            if (finding.severity == Severity::Error)
                errors << QString("%1: %2").arg(slot).arg(text(finding.rule));
        }
    }
    return errors;
}

void fillWithPuddles(GameSet& set) {
    Map map = sketch({"#####", "X@..#", "#####"}, 64);
    for (const TilePos tile : TileRect{{5, 5}, {34, 24}}) {
        map.set(Plane::Walls, tile, 110);
        map.set(Plane::Objects, tile, 23);
    }
    set.maps->set(0, map);
}

/// End of Destiny's teleporters, keys and switches, as far as the names in its .wmc explain them.
std::string destinyDefinitions() {
    std::string remotes;
    for (int number = 0; number < 4; ++number) {
        // Each switch moves walls in four directions, under four codes. Here a wall simply goes.
        remotes += fmt::format(R"(, {{"code": {}, "kind": "switch", "to": {}}})", 416 + number, 420 + 4 * number);
        remotes += fmt::format(R"(, {{"code": {}, "kind": "remote"}})", 420 + 4 * number);
    }
    return R"({"version": 2,
        "tiles": [{"code": 57, "becomes": 58}, {"code": 70, "switch": true},
            {"code": 98, "name": "Locked elevator", "kind": "door", "page": 180, "style": "locked", "keys": 8},
            {"code": 99, "name": "Locked elevator", "kind": "door", "page": 180, "style": "locked", "keys": 8, "passage": "north-south"}],
        "objects": [
            {"code": 100, "kind": "teleporter", "to": 101, "sprite": 538}, {"code": 101, "kind": "destination"},
            {"code": 102, "kind": "teleporter", "to": 103, "sprite": 538}, {"code": 103, "kind": "destination"},
            {"code": 161, "kind": "enemy", "actor": "knight"}, {"code": 225, "kind": "exit"},
            {"code": 104, "kind": "breakable", "actor": "explosive", "sprite": 447},
            {"code": 260, "kind": "breakable", "actor": "explosive", "sprite": 447},
            {"code": 263, "kind": "breakable", "sprite": 463})" +
           remotes + "]}";
}

}  // namespace

class InferenceTest : public QObject {
    Q_OBJECT

private slots:
    void findsEnemiesThatAddedObjectsHaveMoved() {
        const Scratch scratch;
        Project project = savedAs(scratch, "WL6", [](GameSet& set) {
            std::vector<Blob>& sprites = set.swap->spritePages;
            sprites.insert(sprites.begin() + 50, 7, Blob(sprites[3]));
            sprites.insert(sprites.end(), 30, Blob(sprites[9]));
        });
        const GameArt art = shownArt(project);
        const GameArt stock = shownArt(starterProject());
        for (const Code code : {24, 108, 116, 124, 126, 138, 214, 216})
            QVERIFY2(art.object(code).image == stock.object(code).image, std::to_string(code).c_str());
        QCOMPARE(project.definitions().object(108).sprite, 57);
        QVERIFY(art.weapon(Weapon::Pistol, 2).image == stock.weapon(Weapon::Pistol, 2).image);
        QCOMPARE(project.inferences().size(), 2U);
        QCOMPARE(must(findTarget(project)).id, "dos");
        const Asset drum = assetAt(project.set(), {Shelf::Sprites, 3}).value();
        QCOMPARE(must(addAsset(project, Shelf::Sprites, drum)).number, 436 + 7 + 30);
    }

    void leavesAloneSpritesThatTheEditorAdded() {
        const Scratch scratch;
        const Project project = savedAs(scratch, "WL6", [](GameSet& set) {
            std::vector<Blob>& sprites = set.swap->spritePages;
            sprites.insert(sprites.end() - kWeaponSprites, kWeaponFrames, Blob(sprites.back()));
        });
        QVERIFY(project.definitions() == wolfenstein());
        QVERIFY(project.inferences().empty());
    }

    void raisesLimitsOnlyForAnOwnProgramThatStatesNone() {
        QVERIFY(errorsOf(savedAs(Scratch(), "WL6", fillWithPuddles)).contains("0: static-limit"));
        const Scratch scratch;
        Project project = savedAs(scratch, "MOD", fillWithPuddles);
        QCOMPARE(project.definitions().limits.statics, 600);
        QCOMPARE(errorsOf(project), QStringList());
        const QJsonArray said =
            QJsonDocument::fromJson(runCli({"info", pathText(scratch / "mod"), "--json"}).out.toUtf8())["inferred"]
                .toArray();
        QCOMPARE(said.last().toString(), "Its program has room for at least 600 statics, going by its fullest maps.");
        must(project.setDefinitionsJson(R"({"version": 2, "limits": {"statics": 399}})"));
        QCOMPARE(errorsOf(project), QStringList{"0: static-limit"});
    }

    void tellsSpearOfDestinyByItsBosses() {
        const Scratch scratch;
        Project project = savedAs(scratch, "MOD", [](GameSet& set) {
            set = {.maps = MapSet()};
            Map map = sketch({"#####", "X@..#", "#####"}, 64);
            map.set(Plane::Objects, {3, 1}, 125);
            set.maps->set(0, map);
        });
        QCOMPARE(project.definitions().edition(), Edition::Spear);
        must(project.setEdition(Edition::Registered));
        QCOMPARE(project.definitions().edition(), Edition::Registered);
    }

    void opensEndOfDestiny() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("data/wild/end-of-destiny")));
        const Definitions& game = project.definitions();
        QCOMPARE(game.edition(), Edition::Spear);
        QCOMPARE(game.object(108).sprite, 54);
        QVERIFY(shownArt(project).weapon(Weapon::Pistol, 0).image == project.set().swap->sprite(406));
        QVERIFY(!game.findObject([](const ObjectDef& object) { return object.actor == ActorKind::Schabbs; }));
        QCOMPARE(errorsOf(project), QStringList());
    }

    void opensScootHard() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("data/wild/scoot-hard")));
        const Definitions& game = project.definitions();
        const std::vector firsts{game.object(108).sprite, game.object(126).sprite, game.object(216).sprite,
                                 game.object(116).sprite, game.of(Weapon::Knife).firstSprite};
        QCOMPARE(firsts, (std::vector{73, 87, 101, 117, 189}));
        QCOMPARE(game.of(ActorKind::Guard).row(State::Dead).sprite, 83);
        QVERIFY(shownArt(project).object(138).image == shownArt(starterProject()).object(138).image);
        QCOMPARE(errorsOf(project), QStringList());
    }

    void provesEndOfDestinyOnceItIsTaught() {
        WW_NEED_DATA();
        Project project = must(Project::open(dataPath("data/wild/end-of-destiny")));
        must(project.setDefinitionsJson(destinyDefinitions()));
        const Definitions game = playedDefinitions(project);
        int proved = 0;
        for (const int slot : project.set().usedSlots()) {
            if (slot >= 49 && slot <= 58)
                continue;
            const Proof proof = proveFinishable(game, *project.set().findMap(slot), {.slot = slot});
            QVERIFY2(proof.verdict != Verdict::No, proof.reason.c_str());
            proved += proof.verdict == Verdict::Yes ? 1 : 0;
        }
        QCOMPARE(proved, 35);
    }
};

WW_TEST(InferenceTest)
#include "inference_test.moc"
