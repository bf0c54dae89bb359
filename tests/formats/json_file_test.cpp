#include "formats/base/json_file.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace ww::test {

class JsonFileTest : public QObject {
    Q_OBJECT

    static Result<nlohmann::json> parsed(std::string_view bytes) {
        return parseJsonFile({"a.json", Blob(asBytes(bytes))});
    }

private slots:
    void readsWhatPeopleSave_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte order mark") << QByteArray("\xEF\xBB\xBF[\"ä\"]\r\n");
        QTest::newRow("Ctrl-Z") << QByteArray("[\"ä\"]\x1A");
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe 5b00 2200 e400 2200 5d00");
        QTest::newRow("comments") << QByteArray("// mine\n[/* one */ \"ä\"]");
    }

    void readsWhatPeopleSave() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(text(must(parsed(bytes.toStdString())).dump()), "[\"ä\"]");
    }

    void saysWhatIsWrong() {
        QCOMPARE(errorOf(parsed("{\n  \"a\": }")), "a.json, line 2, column 8: this is not valid JSON");
        QCOMPARE(errorOf(parsed("")), "a.json, line 1, column 1: this is not valid JSON");
        QCOMPARE(errorOf(parsed("[1e999]")), "a.json, line 1, column 6: this is not valid JSON");
        QCOMPARE(errorOf(parsed(std::string(kMaxJsonBytes, '['))), "a.json: nests its values too deeply");
        QVERIFY(errorOf(parsed(std::string(kMaxJsonBytes + 1, ' '))).endsWith("over the limit of 4194304"));
    }
};

WW_TEST(JsonFileTest)

}  // namespace ww::test

#include "json_file_test.moc"
