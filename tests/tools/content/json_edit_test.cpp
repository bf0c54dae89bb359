#include "formats/base/json_edit.h"

#include "tests/tools/exchange/helpers.h"
#include "tools/definitions/definitions_text.h"

#include <nlohmann/json.hpp>

#include <random>

namespace ww::test {

class JsonEditTest : public QObject {
    Q_OBJECT

    using Json = nlohmann::ordered_json;

    static Json randomValue(std::mt19937& random, int depth) {
        const auto kind = random() % (depth > 0 ? 5 : 2);
        Json value = kind == 0   ? Json(random() % 3)
                     : kind == 1 ? Json("a//\"/*")
                     : kind == 2 ? Json::object()
                                 : Json::array();
        for (auto count = kind < 2 ? 0 : random() % 4; count > 0; --count) {
            if (kind == 2)
                value[std::to_string(random() % 4)] = randomValue(random, depth - 1);
            else
                value.push_back(randomValue(random, depth - 1));
        }
        return value;
    }

    static std::string withComments(const Json& value, std::mt19937& random) {
        const auto gap = [&] {
            const std::string number = std::to_string(random() % 1000);
            return std::array<std::string, 5>{"", " ", "\n  ", "/*" + number + ",\n*/",
                                              " //" + number + "]\n"}[random() % 5];
        };
        if (!value.is_structured())
            return gap() + value.dump() + gap();
        std::string items;
        for (const auto& [name, item] : value.items()) {
            items += items.empty() ? "" : ",";
            items += value.is_object() ? gap() + Json(name).dump() + gap() + ":" : "";
            items += withComments(item, random);
        }
        return gap() + (value.is_object() ? "{" : "[") + items + gap() + (value.is_object() ? "}" : "]") + gap();
    }

private slots:
    void addingToADefinitionsFileLeavesTheRestAsItWasTyped() {
        const QString typed = R"({
  // My castle
  "version": 1,
  "levels": [
    {"slot": 0, "music": 3}, // The gate
    {
      "slot": 1, /* slow */ "parSeconds": 90
    }
  ],
  "objects": [
    // Gems
    {"code": 300, "name": "Gem"} // last
  ]
}
)";
        QString wanted = QString(typed).replace("\"slot\": 0", "\"slot\": 7");
        QCOMPARE(text(must(withLevelsMoved(typed.toStdString(), {{0, 7}}))), wanted);
        const CodeLists lists{.objects = {{301, {.name = "Coin"}}}};
        const QString added =
            text(must(withListedCodes(typed.toStdString(), Definitions::builtIn(Edition::Registered), lists)));
        QVERIFY2(added.contains("{\"code\": 300, \"name\": \"Gem\"}, // last\n    {\"code\":301,"), qPrintable(added));
        QVERIFY(added.startsWith(typed.left(typed.indexOf("\"Gem\""))));
        for (const std::string& spelling : spellingsOf(typed))
            QCOMPARE(commentsOfJson(must(withLimits(spelling, {.doors = 99}))).size(), 5U);
        QVERIFY(!text(must(withLimits(QString(typed).replace("\n", "\r\n").toStdString(), {})))
                     .remove("\r\n")
                     .contains('\n'));
    }

    void anyEditSaysWhatWasWantedAndKeepsEveryComment() {
        std::mt19937 random(1992);
        for (int round = 0; round < 5000; ++round) {
            const Json value = randomValue(random, 3);
            const std::string before = withComments(value, random);
            QCOMPARE(text(editedJson(before, value)), text(before));
            const Json wanted = randomValue(random, 3);
            const std::string after = editedJson(before, wanted);
            QVERIFY2(nlohmann::json::parse(after, nullptr, false, true) == nlohmann::json(wanted),
                     (before + "\n->\n" + after).c_str());
            QVERIFY2(std::ranges::is_permutation(commentsOfJson(before), commentsOfJson(after)),
                     (before + "\n->\n" + after).c_str());
        }
    }
};

WW_TEST(JsonEditTest)

}  // namespace ww::test

#include "json_edit_test.moc"
