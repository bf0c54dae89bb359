#include "formats/exchange/imf.h"
#include "formats/exchange/samples.h"
#include "formats/exchange/sheets.h"
#include "formats/exchange/text_map.h"
#include "tests/support/property.h"
#include "tests/tools/exchange/helpers.h"

#include <cmath>
#include <numeric>

namespace ww::test {

class ConversionsTest : public QObject {
    Q_OBJECT

    static QString smallMap() {
        return "wolfwright-map 1\nname \"Höhle\"\nsize 3 2\n\nplane 0  # walls\n  1   1   1\n  1 107 1000\n\n"
               "plane 1  # objects\n  .   .   .\n  .  19   .\n\nplane 2 empty\n";
    }
    static Result<Map> parse(const std::string& content) { return parseTextMap(textFile("00.txt", content)); }
    static Result<Music> imf(const QByteArray& hex) { return decodeImf(named("tune.imf", bytesFromHex(hex))); }

private slots:
    void aTextMapHasOneRowALine() {
        Map map = Map::blank("Höhle", 3, 2);
        map.planes[0].cells() = {1, 1, 1, 1, 107, 1000};
        map.set(Plane::Objects, {1, 1}, 19);
        QCOMPARE(text(formatTextMap(map)), smallMap());
        for (const std::string& spelling : spellingsOf(smallMap()))
            QVERIFY(must(parse(spelling)) == map);
        QVERIFY(must(parse(smallMap().toUpper().toStdString())).planes == map.planes);
    }

    void anyMapSurvivesAsText() {
        WW_PROPERTY([] {
            const auto name = *rc::gen::container<std::string>(rc::gen::inRange<char>(1, 127));
            Map map = Map::blank(name, *rc::gen::inRange(1, 6), *rc::gen::inRange(1, 6), *rc::gen::inRange(2, 6));
            for (Grid<Code>& plane : map.planes)
                plane.cells() = *rc::gen::container<Words>(plane.cells().size(), rc::gen::arbitrary<Code>());
            RC_ASSERT(parse(formatTextMap(map)).value() == map);
        });
    }

    void placesAMistake_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("a letter") << "107" << "1o7"
                                  << "line 7, column 5: expected a code from 0 to 65535 for tile 1,1, not \"1o7\"";
        QTest::newRow("too high") << "1000" << "65536"
                                  << "line 7, column 9: expected a code from 0 to 65535 for tile 2,1, not \"65536\"";
        QTest::newRow("short row") << " 1000" << "" << "line 7, column 8: row 1 ends after 2 of its 3 cells";
        QTest::newRow("long row") << "1000" << "1 2" << "line 7, column 11: row 1 has more than 3 cells";
        QTest::newRow("lost row") << "  1 107 1000\n" << "" << "line 8, column 1: plane 0 ends after 1 of its 2 rows";
        QTest::newRow("extra row") << "1000\n" << "1\n1 1 1\n" << "line 8, column 1: plane 0 has more than 2 rows";
        QTest::newRow("huge") << "size 3" << "size 9999"
                              << "line 3, column 6: expected a width from 1 to 512, not \"9999\"";
        QTest::newRow("git") << "  1 107" << "<<<<<<< HEAD\n1 107"
                             << "line 7, column 1: a conflict from a merge is still marked here";
        QTest::newRow("newer") << "map 1" << "map 2" << "line 1, column 16: version \"2\" needs a newer Wolfwright";
    }
    void placesAMistake() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        QCOMPARE(errorOf(parse(smallMap().replace(from, to).toStdString())), "00.txt, " + message);
    }

    void readsEachKindOfImf() {
        const std::vector<MusicEvent> events{{0, 0, 0}, {0xB1, 0x20, 7}};
        QVERIFY(must(imf("00000000 b1200700")) == Music({events, {}}));
        QVERIFY(must(imf("0800 00000000 b1200700 1a41")) == Music({events, {0x1A, 0x41}}));
        QVERIFY(must(imf("41444c4942 01 5400 4700 01 08000000 00000000 b1200700")) == Music({events, {}}));
        QCOMPARE(must(encodeImf({{events.back()}, {}}, ImfType::Bare)), bytesFromHex("00000000 b1200700"));
        QCOMPARE(errorOf(imf("4f676753 00000000")), "tune.imf: is not IMF or WLF music, or has been cut short");
    }

    void retimingKeepsTheLengthOfATrack() {
        const auto ticks = [](const Music& music) {
            return std::accumulate(music.events.begin(), music.events.end(), 0,
                                   [](int sum, const MusicEvent& event) { return sum + event.delay; });
        };
        QCOMPARE(ticks(retimed({std::vector<MusicEvent>(560, {1, 2, 1}), {}}, 560)), 700);
        QVERIFY(retimed({{{1, 2, 40000}}, {}}, 280).events == std::vector<MusicEvent>({{1, 2, 65535}, {0, 0, 34465}}));
    }

    void samplesKeepTheirBytesOrTheirPitch() {
        Bytes every(256);
        std::iota(every.begin(), every.end(), 0);
        QCOMPARE(must(samplesOfWave(must(decodeWav(must(encodeWav(waveOfSamples(every), WavDepth::EightBits)), "")))),
                 every);

        Wave stereo{44100, 2};
        for (int frame = 0; frame < 44100; ++frame)
            stereo.samples.insert(stereo.samples.end(), 2,
                                  static_cast<std::int16_t>(20000 * std::sin(frame * 6.2832 * 441 / 44100)));
        const Bytes samples = must(samplesOfWave(stereo));
        int cycles = 0;
        for (std::size_t at = 1; at < samples.size(); ++at)
            cycles += samples[at - 1] >= 128 && samples[at] < 128 ? 1 : 0;
        QCOMPARE(samples.size(), 7000);
        QCOMPARE(cycles, 441);
    }

    void aFontKeepsItsWidthsOnASheet() {
        Font font{.height = 2};
        font.glyphs[' '] = {3, Bytes(6)};
        font.glyphs['i'] = {1, {15, 15}};
        IndexedImage sheet = sheetOfFont(font);
        QVERIFY(must(fontOfSheet(sheet)) == font);
        sheet.mask.clear();
        QVERIFY(errorOf(fontOfSheet(sheet)).contains("must be transparent"));
    }
};

WW_TEST(ConversionsTest)

}  // namespace ww::test

#include "conversions_test.moc"
