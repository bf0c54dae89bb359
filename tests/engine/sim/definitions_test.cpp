#include "engine/rules/definition_names.h"
#include "engine/rules/own_behaviour.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

class DefinitionsTest : public QObject {
    Q_OBJECT

private slots:
    void theCodesNamesFollowTheBuiltInFile() {
        const Cast& cast = wolfenstein().cast;
        QCOMPARE(cast.actors.size(), static_cast<std::size_t>(ActorKind::Explosive) + 1);
        QCOMPARE(cast.of(ActorKind::Spectre).id, "spectre");
        QCOMPARE(cast.of(ActorKind::Body).id, "body");
        QCOMPARE(cast.of(ActorKind::Breakable).id, "breakable");
        QCOMPARE(cast.of(Pickup::FourthKey).id, "fourthkey");
        QCOMPARE(cast.of(Weapon::ChainGun).id, "chaingun");
        QCOMPARE(cast.stateNames.size(), static_cast<std::size_t>(State::Remove) + 1);
        QCOMPARE(kActionNames[static_cast<std::size_t>(Action::Explode)], "explode");
        QCOMPARE(kObjectKindNames[static_cast<std::size_t>(ObjectKind::Breakable)], "breakable");
    }

    void aVersion1FileMeansWhatItDid() {
        const std::string body = R"(, "limits": {"doors": 128, "mapSize": 128},
            "tiles": [{"code": 144, "name": "Red door", "kind": "door", "style": "locked", "keys": 4}],
            "objects": [{"code": 76, "name": "Red key", "kind": "pickup", "pickup": "thirdkey", "sprite": 427},
                {"code": 300, "name": "Sentry", "kind": "enemy", "actor": "ss", "state": "patrol-1",
                 "facings": ["east", "north"], "leastSkill": 2, "remark": "unknown fields were always passed over"}],
            "levels": [{"slot": 3, "music": 9, "ceiling": 4, "parSeconds": 77}],
            "sounds": [{"number": 5, "name": "Clang", "sample": 2}], "music": [{"number": 1, "name": "March"}],
            "palette": [{"first": 255, "rgb": [63, 0, 0]}]})";
        const Definitions game = wolfensteinWith(R"({"version": 1)" + body);
        QVERIFY(game == wolfensteinWith(R"({"version": 2)" + body));
        QVERIFY(game.cast == wolfenstein().cast);
        QVERIFY(!hasOwnBehaviour(game));
        QCOMPARE(game.limits.doors, 128);
        QCOMPARE(game.of(game.object(76).pickup).keys, game.tile(144).keys);
        QCOMPARE(game.describeObject(301), "Sentry, facing north, skill 2 and up");
        QVERIFY(game.object(301).patrols());
        QCOMPARE(game.object(301).sprite, 146);
        QCOMPARE(game.level(3), (LevelDef{.music = 9, .ceiling = 4, .parSeconds = 77}));
        QCOMPARE(game.nextSlot(3, false), 4);
        QCOMPARE(game.sounds.at(5), (SoundDef{"Clang", 2}));
        QCOMPARE(game.palette[255].red, 255);
    }

    void anActorTakesWhatItDoesNotStateFromOneLaterInTheFile() {
        const Definitions game = wolfensteinWith(R"({"version": 2, "actors": [
            {"id": "chief", "like": "brute", "score": 900, "firstSprite": 500},
            {"id": "brute", "name": "Brute", "like": "guard", "hitPoints": [30, 40, 50, 80], "score": 300}],
            "objects": [{"code": 300, "name": "Chief", "kind": "Enemy", "actor": "CHIEF"}]})");
        const ActorInfo& chief = game.of(game.object(300).actor);
        QCOMPARE(chief.hitPoints, (std::array{30, 40, 50, 80}));
        QCOMPARE(chief.score, 900);
        QCOMPARE(chief.alertSpeed, 1536);
        QCOMPARE(chief.row(State::Dead).sprite, 545);
        QCOMPARE(game.object(300).sprite, 500);
        QVERIFY(hasOwnBehaviour(game));
    }

    void newLooksAloneAreNoNewBehaviour() {
        const Definitions game = wolfensteinWith(R"({"version": 2, "levels": [{"slot": 0, "name": "Docks", "next": 1}],
            "actors": [{"id": "guard", "name": "Sailor", "firstSprite": 500, "alertSound": 3}]})");
        QCOMPARE(game.object(108).sprite, 500);
        QVERIFY(!hasOwnBehaviour(game));
    }

    void namesTheEntryAndTheCause_data() {
        QTest::addColumn<QString>("lists");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* lists, const char* message) {
            QTest::newRow(name) << lists << message;
        };
        row("like nothing", R"("actors": [{"id": "a", "like": "gaurd"}])",
            R"(entry 1 of "actors" (a): "like" must be one of guard,)");
        row("like each other", R"("actors": [{"id": "a", "like": "b"}, {"id": "b", "like": "a"}])",
            R"(entry 2 of "actors" (b): it is "like" itself)");
        row("misspelt", R"("actors": [{"id": "guard", "hitpoints": 4}])",
            R"(entry 1 of "actors" (guard): there is no field "hitpoints")");
        row("three skills", R"("actors": [{"id": "guard", "hitPoints": [1, 2, 3]}])",
            R"(entry 1 of "actors" (guard): "hitPoints" must be one number, or)");
        row("no states", R"("actors": [{"id": "a"}])", R"(entry 1 of "actors" (a): it needs "states")");
        row("leads nowhere", R"("actors": [{"id": "dog", "states": [{"id": "dead", "next": "up"}]}])",
            R"(entry 1 of "actors" (dog): its state "dead" leads to "up", which)");
        row("cannot attack", R"("actors": [{"id": "dog", "states": [{"id": "attack-1", "remove": true}]}])",
            R"(entry 1 of "actors" (dog): its state "chase-1" leads to "attack-1")");
        row("no such action", R"("actors": [{"id": "dog", "states": [{"id": "dead", "action": "bark"}]}])",
            R"(entry 1 of "actors" (dog), entry 1 of "states" (dead): "action" must be one of)");
        row("nothing to launch", R"("actors": [{"id": "dog", "states": [{"id": "dead", "action": "launch"}]}])",
            R"(entry 1 of "actors" (dog): the action of its state "dead" needs the field "projectile")");
        row("spoils another", R"("actors": [{"id": "needle", "role": "prop"}])",
            R"(the top level: with these changes, "schabbs" cannot work)");
        row("a step of no time", R"("weapons": [{"id": "knife", "steps": [{"tics": 0}]}])",
            R"(entry 1 of "weapons" (knife), entry 1 of "steps": "tics" must be a whole number from 1)");
        row("id with a space", R"("pickups": [{"id": "big pie"}])",
            R"(entry 1 of "pickups" (big pie): "id" must be one word)");
        row("teleporter to nothing", R"("objects": [{"code": 300, "name": "Pad", "kind": "teleporter"}])",
            R"(entry 1 of "objects": "to" must be the code)");
        row("no such ammunition", R"("levels": [{"slot": 0, "equipment": {"ammo": {"darts": 3}}}])",
            R"(entry 1 of "levels", "equipment", "ammo": there is no field "darts")");
    }

    void namesTheEntryAndTheCause() {
        QFETCH(QString, lists);
        QFETCH(QString, message);
        Definitions game = wolfenstein();
        const QString error = errorOf(game.applyJson(R"({"version": 2, )" + lists.toStdString() + "}", "mod.json"));
        QVERIFY2(error.startsWith("mod.json: " + message), qPrintable(error));
        QVERIFY(game == wolfenstein());
    }
};

WW_TEST(DefinitionsTest)
#include "definitions_test.moc"
