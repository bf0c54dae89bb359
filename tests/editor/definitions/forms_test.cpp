#include "editor/definitions/entry_preview.h"
#include "editor/definitions/uses_view.h"
#include "tests/editor/definitions/definitions_driver.h"
#include "tools/edit/objects.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace ww::test {

class DefinitionFormsTest : public QObject {
    Q_OBJECT

    static constexpr auto kBrute = R"({"version": 2, "actors": [{"id": "brute", "name": "Brute", "like": "guard"}]})";

    static const StateRow& stateOf(DefinitionsDriver& editor, const std::string& actor, const std::string& state) {
        return editor.info<StateRow>({EntryList::States, actor, 0, state});
    }

private slots:
    void searchFindsByNameAndCode() {
        DefinitionsDriver editor;
        editor.open("Actors", "offi");
        QCOMPARE(rowsOf(editor.part<EntryTable>("entries")), QStringList{"Officer|officer|"});
        QCOMPARE(editor.form().input<QSpinBox>("score").value(), 400);
        editor.open("Objects", "108");
        QCOMPARE(editor.part<QLabel>("title").text(), "Standing guard, facing east");
        QCOMPARE(rowsOf(editor.part<EntryTable>("entries")), QStringList{"Standing guard, facing east|108|1"});
        editor.open("Tiles", "no such thing");
        QCOMPARE(editor.part<QLabel>("title").text(), "Nothing is selected");
        editor.press("Ctrl+W");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, std::ignore = editor.shownWindow());
    }

    void aChangeIsOneStepAndWritesOneField() {
        const std::string before = "{\n  // Mine.\n  \"version\": 1,\n  \"tiles\": [] /* later */\n}\n";
        DefinitionsDriver editor(before);
        editor.open("Actors", "guard");
        QVERIFY(!editor.form().isBold("score"));
        editor.form().type("score", "250");
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.actor("guard").score, 250);
        QVERIFY(editor.form().isBold("score"));
        QVERIFY2(editor.json().remove(' ').contains(R"({"id":"guard","score":250})"), qPrintable(editor.json()));
        for (const char* kept : {"// Mine.", "/* later */", "\"version\": 2"})
            QVERIFY2(editor.json().contains(kept), kept);

        editor.press("Ctrl+Z");
        QCOMPARE(editor.json(), text(before));
        QCOMPARE(editor.form().input<QSpinBox>("score").value(), 100);
        editor.press("Ctrl+Shift+Z");
        QVERIFY(editor.part<QToolButton>("reset:score").toolTip().contains("Reset to: 100"));
        editor.form().reset("score");
        QCOMPARE(editor.steps(), 2);
        QVERIFY(!editor.json().contains("actors"));
        QVERIFY(editor.rules() == Definitions::builtIn(editor.rules().edition()));
    }

    void whatIsBeingTypedGoesToItsOwnEntry() {
        DefinitionsDriver editor;
        editor.open("Actors");
        editor.form().input<QSpinBox>("score").setFocus(Qt::TabFocusReason);
        editor.type("7");
        auto& table = editor.part<EntryTable>("entries");
        const QPoint officer = table.visualItemRect(table.topLevelItem(1)).center();
        QTest::mouseClick(table.window()->windowHandle(), Qt::LeftButton, {},
                          table.viewport()->mapTo(table.window(), officer));
        QCOMPARE(editor.actor("guard").score, 7);
        QCOMPARE(editor.part<QLabel>("title").text(), "Officer");
        editor.form().input<QSpinBox>("score").setFocus(Qt::TabFocusReason);
        editor.type("9");
        editor.press("F5");
        QCOMPARE(editor.session().definitions().of(ActorKind::Officer).score, 9);
    }

    void anotherChangeLeavesTypingAndAMistakeAlone() {
        DefinitionsDriver editor;
        editor.open("Actors", "guard");
        editor.form().type("name", "");
        editor.form().input<QSpinBox>("score").setFocus(Qt::TabFocusReason);
        editor.type("7");
        editor.document().addMap(1, twoRooms(), "Add a map");
        QCOMPARE(editor.form().mistake(), "Nothing was changed. It needs a name.");
        editor.press("Return");
        QCOMPARE(editor.actor("guard").score, 7);
    }

    void tabGoesFromTheListThroughTheForm() {
        DefinitionsDriver editor;
        editor.open("Ammunition");
        for (const char* key : {"Return", "Tab", "Tab", "Tab"})
            editor.press(key);
        for (const char* words : {"Slugs", "50"}) {
            editor.type(words);
            editor.press("Tab");
            // Past the button that the change has brought.
            if (qobject_cast<QToolButton*>(QApplication::focusWidget()))
                editor.press("Tab");
        }
        QVERIFY(editor.rules().cast.ammunition.front() == (AmmunitionInfo{"bullets", "Slugs", 50}));
    }

    void eachKindOfInputWrites() {
        DefinitionsDriver editor(kBrute);
        editor.open("Actors", "brute");
        const FormDriver form = editor.form();
        form.type("hitPoints", "90", 3);
        form.toggle("marksman");
        form.pick("drop", "Gold key");
        form.pick("like", "Officer");
        editor.withDialog([&] { QTest::mouseClick(&form.input<QToolButton>("firstSprite"), Qt::LeftButton); },
                          [&](QDialog& picker) {
                              photograph(picker, "sprite-picker");
                              editor.type("mutant stand");
                              editor.press("Return");
                          });
        const ActorInfo brute = editor.actor("brute");
        QCOMPARE(brute.hitPoints, (std::array{25, 25, 25, 90}));
        QVERIFY(brute.marksman && brute.drop == Pickup::GoldKey);
        QCOMPARE(brute.score, 400);
        QCOMPARE(brute.firstSprite, editor.actor("mutant").firstSprite);
        QCOMPARE(editor.steps(), 5);
        photograph(editor.shownWindow(), "definitions-actor");

        editor.open("Pickups", "cross");
        editor.form().pick("keys", "Fifth");
        editor.form().pick("weapons", "Chain gun");
        QCOMPARE(editor.rules().of(Pickup::Cross).keys, 16);
        QCOMPARE(editor.rules().of(Pickup::Cross).weapons, setOf(Weapon::ChainGun));
        photograph(editor.shownWindow(), "definitions-pickup");
    }

    void aMistakeIsExplainedAndChangesNothing() {
        DefinitionsDriver editor;
        editor.open("Weapons", "pistol");
        editor.form().pick("attack", "Projectile");
        QCOMPARE(editor.form().mistake(),
                 R"(Nothing was changed. In pistol: its "attack" needs the field "projectile".)");
        QCOMPARE(editor.form().input<QComboBox>("attack").currentText(), "Hitscan");
        photograph(editor.shownWindow(), "definitions-mistake");
        editor.form().type("name", "");
        QCOMPARE(editor.form().mistake(), "Nothing was changed. It needs a name.");
        QCOMPARE(editor.steps(), 0);
        QCOMPARE(editor.json(), "");
        editor.form().pick("projectile", "Rocket");
        editor.form().pick("attack", "Projectile");
        QCOMPARE(editor.form().mistake(), "");
        QCOMPARE(editor.rules().of(Weapon::Pistol).attack, Attack::Projectile);
    }

    void aNewEnemyHasItsModelsChoices_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("kind");
        QTest::newRow("every facing, skill and stance") << "guard" << "Guard";
        QTest::newRow("only patrols") << "dog" << "Dog";
        QTest::newRow("boss") << "hans" << "Hans Grosse";
    }

    void aNewEnemyHasItsModelsChoices() {
        QFETCH(QString, model);
        QFETCH(QString, kind);
        Map map = twoRooms();
        map.set(Plane::Objects, {1, 1}, 302);
        DefinitionsDriver editor("", {map});
        editor.open("Actors", model);
        editor.addLikeThis("Big Brute");
        QCOMPARE(editor.steps(), 1);
        QVERIFY(!editor.rules().object(302).isDefined());
        const auto choicesOf = [&](const QString& name) {
            std::set<std::tuple<Direction, int, EnemyMode>> choices;
            for (const EnemyChoice& choice : enemyChoices(editor.rules(), name.toStdString()))
                choices.emplace(choice.facing, choice.leastSkill, choice.mode);
            return choices;
        };
        QVERIFY(!choicesOf(kind).empty());
        QVERIFY(choicesOf("Big Brute") == choicesOf(kind));
        editor.click({3, 1});
        QCOMPARE(editor.rules().of(editor.rules().object(editor.objectAt({3, 1})).actor).id, "big-brute");

        editor.form().type("name", "Ogre");
        QVERIFY(choicesOf("Ogre") == choicesOf(kind));
        editor.addLikeThis("ogre");
        QCOMPARE(editor.form().mistake(), R"(Nothing was changed. There is already an actor called "ogre".)");
        editor.command("delete");
        QVERIFY(editor.rules() == Definitions::builtIn(editor.rules().edition()));
        QCOMPARE(editor.status(), "Maps still have the codes of Ogre, which are now unknown.");
    }

    void aNewWeaponCanBePickedUp() {
        DefinitionsDriver editor;
        editor.open("Ammunition");
        editor.addLikeThis("Shells");
        editor.open("Weapons", "pistol");
        editor.addLikeThis("Shotgun");
        editor.form().pick("ammunition", "Shells");
        editor.click({2, 2});
        const PickupInfo& pickup = editor.rules().of(editor.rules().object(editor.objectAt({2, 2})).pickup);
        QCOMPARE(editor.rules().of(lastOf(pickup.weapons)).name, "Shotgun");
        QCOMPARE(editor.rules().cast.ammunition[pickup.ammunition].name, "Shells");

        editor.open("Ammunition", "shells");
        editor.command("delete");
        QCOMPARE(editor.form().mistake(),
                 "Nothing was changed. Shells is still used by Shotgun (in weapons), Shotgun (in pickups).");
        clickRow(editor.part<UsesView>(), "Shotgun");
        QTRY_COMPARE(editor.part<QLabel>("title").text(), "Shotgun");
        editor.press("Ctrl+Shift+Del");
        QVERIFY(editor.rules().cast.pickups == wolfenstein().cast.pickups);
        QCOMPARE(editor.rules().cast.weapons.size(), 4U);
    }

    void aNewDoorFitsEitherWall() {
        DefinitionsDriver editor;
        editor.open("Tiles", "92");
        editor.addLikeThis("Red door");
        QCOMPARE(editor.rules().describeTile(144), "Red door, east-west");
        QCOMPARE(editor.rules().describeTile(145), "Red door, north-south");
        QCOMPARE(editor.rules().tile(145).keys, kGoldKey);
        photograph(editor.shownWindow(), "definitions-tile");
    }

    void revertBringsBackTheOriginal() {
        DefinitionsDriver editor(
            R"({"version": 1, "objects": [{"code": 24, "name": "<b>Vat</b>", "blocking": false}]})");
        editor.open("Objects", "vat");
        QCOMPARE(editor.part<QLabel>("title").text(), "<b>Vat</b>");
        QCOMPARE(editor.part<QLabel>("title").textFormat(), Qt::PlainText);
        editor.press("Alt+P");
        QCOMPARE(editor.workbench().drawing().brush(Qt::LeftButton).code, 24);
        editor.command("delete");
        QVERIFY(editor.rules().object(24) == wolfenstein().object(24));
    }

    void statesAreEditedAddedAndRemoved() {
        DefinitionsDriver editor(kBrute);
        editor.open("Actors", "brute");
        const auto button = [&](const char* name) {
            QTest::mouseClick(&editor.part<QPushButton>(name), Qt::LeftButton);
        };
        editor.openPart("attack-2").type("tics", "5");
        QCOMPARE(stateOf(editor, "brute", "attack-2").tics, 5);
        QCOMPARE(stateOf(editor, "guard", "attack-2").tics, 20);
        editor.giveName([&] { button("addPart"); }, "attack-4");
        QCOMPARE(stateOf(editor, "brute", "attack-4").onLeaving, Action::Shoot);
        editor.openPart("attack-2").pick("next", "attack-4");
        QVERIFY(rowsOf(editor.part<EntryTable>("parts")).contains("attack-2|97|5||Shoot|attack-4"));
        photograph(editor.shownWindow(), "definitions-states");

        editor.openPart("attack-3");
        button("removePart");
        QCOMPARE(stateOf(editor, "brute", "attack-4").next, State::Chase1);
        const FormDriver form = editor.openPart("dying-1");
        button("removePart");
        QVERIFY2(form.mistake().contains(R"(needs the state "dying-1")"), qPrintable(form.mistake()));
        QCOMPARE(editor.steps(), 4);
        button("revertParts");
        QVERIFY(editor.actor("brute").states == editor.actor("guard").states);
    }

    void stepsAreEditedAddedAndRemoved() {
        DefinitionsDriver editor;
        editor.open("Weapons", "machinegun");
        const auto steps = [&] { return editor.rules().of(Weapon::MachineGun).steps; };
        editor.openPart("Step 1").type("tics", "2");
        QTest::mouseClick(&editor.part<QPushButton>("addPart"), Qt::LeftButton);
        QVERIFY(steps() == (std::vector<AttackStep>{{2, 1}, {2, 1}, {6, 2, true}, {6, 3, false, 3}, {6, 4}}));
        photograph(editor.shownWindow(), "definitions-steps");
        QTest::mouseClick(&editor.part<QPushButton>("removePart"), Qt::LeftButton);
        QVERIFY(steps() == (std::vector<AttackStep>{{2, 1}, {6, 2, true}, {6, 3, false, 2}, {6, 4}}));
    }

    void thePreviewPlaysAStateAndTurns() {
        DefinitionsDriver editor;
        editor.open("Actors", "guard");
        editor.openPart("attack-1");
        const auto& preview = editor.part<EntryPreview>();
        QTRY_COMPARE(preview.shownFrame().caption, "attack-3, sprite 98");
        QTRY_COMPARE(preview.shownFrame().caption, "attack-1, sprite 96");
        editor.openPart("stand");
        QTest::keyClick(&editor.part<QSlider>(), Qt::Key_Right);
        QCOMPARE(preview.shownFrame().image,
                 toQImage(editor.document().art().sprite(51).image, editor.rules().palette));
    }

    void usesLeadToEachPlace() {
        Map second = twoRooms();
        second.name = "Second";
        second.set(Plane::Objects, {7, 1}, 182);
        DefinitionsDriver editor("", {sketch({"###", "#@#", "###"}, 64), second});
        editor.open("Actors", "guard");
        QCOMPARE(rowsOf(editor.part<UsesView>()).first(), "E1M2  Second|2");
        clickRow(editor.part<UsesView>(), "E1M2");
        QCOMPARE(editor.document().currentSlot(), 1);
        QCOMPARE(editor.status(), "Place 1 of 2, at 7,1.");
        QTest::keyClick(&editor.part<UsesView>(), Qt::Key_Return);
        QCOMPARE(editor.status(), "Place 2 of 2, at 9,2.");
        editor.press("Alt+P");
        editor.click({2, 1});
        QTRY_COMPARE(rowsOf(editor.part<UsesView>()).first(), "E1M2  Second|3");
    }
};

WW_TEST(DefinitionFormsTest)

}  // namespace ww::test

#include "forms_test.moc"
