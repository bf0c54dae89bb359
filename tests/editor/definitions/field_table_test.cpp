#include "tests/editor/definitions/definitions_driver.h"
#include "tools/definitions/entry_edits.h"
#include "tools/definitions/field_edits.h"

namespace ww::test {

/// The table of fields against the reader of definitions, without the window.
class FieldTableTest : public QObject {
    Q_OBJECT

    static Result<DefinitionsFile> fileOf(const Result<std::string>& json, const Definitions& beneath = wolfenstein()) {
        WW_TRY(const std::string content, Result<std::string>(json));
        auto game = std::make_shared<Definitions>(beneath);
        WW_CHECK(game->applyJson(content, {}));
        return DefinitionsFile(content, std::make_shared<Definitions>(beneath), game);
    }

    static Field fieldOf(EntryList list, const std::string& key) {
        const std::vector<Field> fields = fieldsOf(list, wolfenstein());
        return fields.at(std::ranges::find(fields, key, &Field::key) - fields.begin());
    }

    static std::vector<FieldValue> valuesToTry(const DefinitionsFile& file, const EntryKey& key, const Field& field) {
        const FieldValue now = file.valueOf(key, field);
        std::vector<FieldValue> values;
        if (field.type == FieldType::Text)
            values = {std::string("Other")};
        else if (field.type == FieldType::Flag)
            values = {!std::get<bool>(now)};
        else if (field.type == FieldType::BySkill)
            values = {std::vector{field.least, 1, 2, field.most}};
        else if (!field.choices)
            values = {field.most, field.least};
        for (const Choice& choice : field.choices ? field.choices({file.game(), key}) : std::vector<Choice>())
            values.push_back(field.type == FieldType::SomeOf ? withChoiceToggled(now, choice.value) : choice.value);
        std::erase(values, now);
        return values;
    }

private slots:
    /// The reader names the fields that it knows when it meets one that it does not.
    void theCastHasEveryFieldOfTheReader_data() {
        QTest::addColumn<int>("list");
        QTest::addColumn<QString>("json");
        const auto row = [](EntryList list, const char* json) {
            QTest::newRow(json) << static_cast<int>(list) << json;
        };
        row(EntryList::Actors, R"("actors": [{"id": "guard", "?": 0}])");
        row(EntryList::States, R"("actors": [{"id": "guard", "states": [{"id": "stand", "?": 0}]}])");
        row(EntryList::Weapons, R"("weapons": [{"id": "knife", "?": 0}])");
        row(EntryList::Steps, R"("weapons": [{"id": "knife", "steps": [{"?": 0}]}])");
        row(EntryList::Ammunition, R"("ammunition": [{"id": "bullets", "?": 0}])");
        row(EntryList::Pickups, R"("pickups": [{"id": "clip", "?": 0}])");
    }

    void theCastHasEveryFieldOfTheReader() {
        QFETCH(int, list);
        QFETCH(QString, json);
        QStringList read =
            errorOf(fileOf(R"({"version": 2, )" + json.toStdString() + "}")).section("The fields are ", 1).split(", ");
        for (const char* apart : {"id", "states", "steps", "remove"})
            read.removeAll(apart);
        QStringList offered;
        for (const Field& field : fieldsOf(static_cast<EntryList>(list), wolfenstein()))
            offered << text(field.key);
        offered.sort();
        QCOMPARE(offered, read);
    }

    void everyFieldReadsBackAndResets() {
        using enum EntryList;
        const DefinitionsFile file = must(fileOf(R"({"version": 2, "ammunition": [{"id": "shells"}],
            "actors": [{"id": "bolt", "like": "rocket"}], "objects": [
            {"code": 310, "name": "Pad", "kind": "teleporter", "to": 311}, {"code": 320, "name": "Out", "kind": "exit"}]})"));
        std::vector<EntryKey> keys{{Actors, "guard"},   {Actors, "bolt"},     {States, "guard", 0, "attack-2"},
                                   {Weapons, "pistol"}, {Steps, "pistol", 1}, {Ammunition, "bullets"},
                                   {Pickups, "clip"},   {Sounds, "", 3},      {Music, "", 3},
                                   {Levels, "", 2}};
        for (const int code : {24, 49, 108, 310, 320})
            keys.push_back({Objects, "", code});
        for (const int code : {1, 90, 108})
            keys.push_back({Tiles, "", code});
        for (const EntryKey& key : keys) {
            for (const Field& field : fieldsOf(key.list, file.game())) {
                if (!file.isRelevant(key, field))
                    continue;
                const QByteArray what = text(titleOf(file.game(), key) + ": " + field.key).toUtf8();
                // Some choices need another field or state first.
                std::optional<DefinitionsFile> changed;
                for (const FieldValue& value : valuesToTry(file, key, field)) {
                    if (const auto tried = fileOf(withField(file, key, field, value))) {
                        QVERIFY2(tried->valueOf(key, field) == value, what);
                        changed = *tried;
                        break;
                    }
                    QVERIFY2(field.choices, what);
                }
                QVERIFY2(changed, what);
                if (key.list != Steps && !file.states(key, field))
                    QVERIFY2(inheritedValue(*changed, key, field) == file.valueOf(key, field), what);
            }
        }
    }

    void anyCodeCanBecomeAnyKind() {
        const DefinitionsFile file = must(fileOf(R"({"version": 1})"));
        for (const EntryKey& key : {keyOfCode(Plane::Objects, 500), keyOfCode(Plane::Objects, 108),
                                    keyOfCode(Plane::Walls, 500), keyOfCode(Plane::Walls, 90)}) {
            const Field kind = fieldOf(key.list, "kind");
            for (const FieldValue& value : valuesToTry(file, key, kind)) {
                const DefinitionsFile changed = must(fileOf(withField(file, key, kind, value)));
                QVERIFY(changed.valueOf(key, kind) == value);
                const bool isNew =
                    key.list == EntryList::Objects && changed.game().object(key.number).kind >= ObjectKind::Teleporter;
                QCOMPARE(text(changed.text()).contains(R"("version": 2)"), isNew);
            }
        }
    }

    void aChangeOfKindKeepsTheSprite() {
        const EntryKey barrel = keyOfCode(Plane::Objects, 24);
        const DefinitionsFile file = must(fileOf(R"({"version": 1})"));
        const auto changed = must(fileOf(withField(file, barrel, fieldOf(barrel.list, "kind"), "breakable")));
        QCOMPARE(changed.game().object(24).sprite, wolfenstein().object(24).sprite);
    }

    void oneFacingOfARunChangesAlone() {
        const DefinitionsFile file = must(fileOf(R"({"version": 1, "objects": [{"code": 301, "name": "Old"},
            {"code": 300, "name": "A", "kind": "enemy", "actor": "ss", "facings": ["east", "north", "west"]}]})"));
        const auto changed =
            must(fileOf(withField(file, keyOfCode(Plane::Objects, 301), fieldOf(EntryList::Objects, "name"), "B")));
        QCOMPARE(changed.game().describeObject(301), "B, facing north");
        QCOMPARE(changed.game().describeObject(302), "A, facing west");
    }

    void statesKeepTheSuccessorsThatTheirOrderGave() {
        const DefinitionsFile file = must(fileOf(R"({"version": 2, "actors": [{"id": "x", "like": "guard",
            "states": [{"id": "a", "tics": 1}, {"id": "stand", "tics": 2}, {"id": "b", "tics": 1}]}]})"));
        const Field tics = fieldOf(EntryList::States, "tics");
        const auto nextOf = [](const DefinitionsFile& changed, const char* state) {
            return std::get<std::string>(
                changed.valueOf({EntryList::States, "x", 0, state}, fieldOf(EntryList::States, "next")));
        };
        QCOMPARE(nextOf(must(fileOf(withField(file, {EntryList::States, "x", 0, "dead"}, tics, 9))), "b"), "b");
        QCOMPARE(nextOf(must(fileOf(withoutField(file, {EntryList::States, "x", 0, "stand"}, tics))), "a"), "stand");
    }

    void equipmentKeepsWhatABaseModGives() {
        const DefinitionsFile base = must(
            fileOf(R"({"version": 2, "levels": [{"slot": 0, "equipment": {"keys": 1, "ammo": {"bullets": 50}}}]})"));
        const DefinitionsFile file = must(fileOf(R"({"version": 1})", base.game()));
        const auto changed =
            must(fileOf(withField(file, {EntryList::Levels}, fieldOf(EntryList::Levels, "health"), 80), base.game()));
        QVERIFY(changed.game().level(0).equipment == (Equipment{.ammo = {50}, .health = 80, .keys = 1}));
    }

    void anyEntryCanBeCopiedAndDeleted() {
        using enum EntryList;
        const DefinitionsFile file = must(fileOf(R"({"version": 2})"));
        for (const EntryList list : {Actors, Weapons, Ammunition, Pickups, Objects, Tiles}) {
            for (const EntryKey& model : entriesIn(file.game(), list)) {
                const NewEntry made = must(withEntryLike(file, model, "Über \"new\"", {}));
                const DefinitionsFile grown = must(fileOf(made.text));
                QVERIFY2(grown.adds(made.key), made.text.c_str());
                if (list != Tiles)
                    QVERIFY2(must(fileOf(withoutEntry(grown, made.key))).game() == file.game(), made.text.c_str());
            }
        }
    }
};

WW_TEST(FieldTableTest)

}  // namespace ww::test

#include "field_table_test.moc"
