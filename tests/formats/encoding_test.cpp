#include "formats/base/json_file.h"
#include "formats/base/text_file.h"
#include "formats/maps/map_header.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace ww::test {

class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheStatedEncodingOrTheMarkedOne_data() {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* name, const char* hex, Encoding encoding, const char* result) {
            QTest::newRow(name) << QByteArray(hex) << QByteArray(encoding.data(), std::ssize(encoding))
                                << QString(result);
        };
        row("empty", "", kUtf8, "");
        row("UTF-8", "54c3bc72", kUtf8, "Tür");
        row("Windows", "54fc7280", kWindowsText, "Tür€");
        row("DOS", "548172", kDosText, "Tür");
        row("marked UTF-8 in a DOS format", "efbbbf54c3bc72", kDosText, "Tür");
        row("marked UTF-16", "fffe5400fc003dd83adc", kUtf8, "Tü🐺");
        row("marked big-endian UTF-16", "feff005400fc", kWindowsText, "Tü");
        row("like UTF-7's mark", "2b2f7638", kUtf8, "+/v8");
        row("Windows in a UTF-8 format", "54fc72", kUtf8, "a.txt: is not UTF-8 text; save it as UTF-8");
        row("UTF-8 in a DOS format", "54c3bc72", kDosText,
            "a.txt: is UTF-8, and this kind of file is IBM437; save it as IBM437, or with a byte order mark");
        row("cut short", "54e282", kUtf8, "a.txt: is not UTF-8 text; save it as UTF-8");
        row("half a pair", "fffe3dd85400", kUtf8, "a.txt: is not UTF-16LE text; save it as UTF-8");
    }

    void readsTheStatedEncodingOrTheMarkedOne() {
        QFETCH(QByteArray, hex);
        QFETCH(QByteArray, encoding);
        QFETCH(QString, result);
        const auto read = decodeText(QByteArray::fromHex(hex).toStdString(), "a.txt", encoding.constData());
        QCOMPARE(read ? text(*read) : errorOf(read), result);
    }

    void jsonInAnotherEncodingIsToldSo() {
        QCOMPARE(errorOf(parseJsonFile({"a.json", Blob(asBytes("[\"T\xFCr\"]"))})),
                 "a.json: is not UTF-8 text; save it as UTF-8");
    }

    void everyByteOfWindowsTextSurvives() {
        std::string all;
        for (int byte = 0; byte < 256; ++byte)
            all += static_cast<char>(byte);
        QVERIFY(encoded(decoded(all, kWindowsText).value(), kWindowsText) == all);
        QVERIFY(!encoded("Волк", kWindowsText));
    }

    void aMapsNameComesBackInAnyScript() {
        QCOMPARE(mapNameBytes("Tür"), std::string("T\xFCr"));
        for (const char* name : {"Tür", "Волк", "Ã¼"})
            QCOMPARE(text(decodeMapName(asBytes(mapNameBytes(name)))), name);
    }
};

WW_TEST(EncodingTest)

}  // namespace ww::test

#include "encoding_test.moc"
