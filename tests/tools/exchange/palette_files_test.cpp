#include "engine/rules/definitions.h"
#include "formats/base/byte_io.h"
#include "formats/exchange/executable.h"
#include "formats/exchange/palette_file.h"
#include "formats/exchange/palette_search.h"
#include "formats/exchange/png.h"
#include "tests/support/open_set.h"
#include "tests/support/sets/sample_programs.h"
#include "tests/tools/exchange/helpers.h"

#include <numeric>
#include <random>

namespace ww::test {

class PaletteFilesTest : public QObject {
    Q_OBJECT

    const Palette m_palette = samplePalette(1);

    [[nodiscard]] static std::vector<Palette> foundIn(const Bytes& program, const PaletteClues& clues = {}) {
        return searchForPalettes(must(dataOfExecutable(named("A.EXE", program))), clues);
    }

    /// One pixel, and then a colour table.
    [[nodiscard]] static Bytes bmp(const Palette& palette, std::size_t colours, std::size_t bits) {
        Bytes file{'B', 'M'};
        file.resize(54);
        for (const auto& [offset, value] : std::map<std::size_t, std::size_t>{
                 {10, 54 + 4 * colours}, {14, 40}, {18, 1}, {22, 1}, {26, 1 | bits << 16}, {46, colours}})
            poke(file, offset, value, 4);
        for (const Rgb colour : std::span(palette).first(colours))
            file.insert(file.end(), {colour.blue, colour.green, colour.red, 0});
        file.resize(file.size() + 4);
        return file;
    }

private slots:
    void textIsReadHoweverItWasSaved() {
        for (const std::string& original : {jascPalette(m_palette), gimpPalette(m_palette)}) {
            std::vector<std::string> spellings = spellingsOf(text(original));
            spellings.insert(spellings.end(), {original, lowerCased(original), upperCased(original), "\n" + original,
                                               encoded(original, kWindowsText).value()});
            for (const std::string& spelling : spellings)
                QVERIFY(must(decodePaletteFile(textFile("a.pal", spelling))) == m_palette);
        }
    }

    void sixBitsAreWidenedAndEightAreKept() {
        Bytes adobe = rawPalette(m_palette, 8);
        adobe.insert(adobe.end(), {1, 0, 255, 255});
        Bytes microsoft = bytesFromHex("52494646 10040000 50414c20 64617461 04040000 0003 0001");
        appendBytes(microsoft, sdlPalette(m_palette));
        for (const Bytes& file : {rawPalette(m_palette, 6), rawPalette(m_palette, 8), adobe, microsoft})
            QVERIFY(must(decodePaletteFile(named("a.pal", file))) == m_palette);
        const Palette narrow = paletteAt(rawPalette(m_palette, 6), 0, 3);
        QVERIFY(must(decodePaletteFile(textFile("a.pal", jascPalette(narrow)))) == m_palette);
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty")
            << "" << "a.pal: is not a JASC, GIMP or Microsoft palette, and has 0 bytes where a raw one has 768";
        QTest::newRow("JASC of 16") << "JASC-PAL\n0100\n16\n"
                                    << "a.pal, line 3, column 3: the palette has 16 colours, and the game needs 256";
        QTest::newRow("JASC with no count")
            << "JASC-PAL\n0100" << "a.pal, line 2, column 5: expected the number of colours";
        QTest::newRow("JASC cut short") << "JASC-PAL\n0100\n256\n1 2 3"
                                        << "a.pal, line 4, column 6: the file ends before its last colour";
        QTest::newRow("GIMP too bright") << "GIMP Palette\n1 256 3"
                                         << "a.pal, line 2, column 3: expected red, green and blue, from 0 to 255";
        QTest::newRow("GIMP of a raw file's size")
            << QString("GIMP Palette\n1 2 3").leftJustified(768) << "a.pal: has 1 colour, and the game needs 256";
        QTest::newRow("GIMP too long") << text(gimpPalette(m_palette)) + "0 0 0"
                                       << "a.pal: has 257 colours, and the game needs 256";
        QTest::newRow("Microsoft cut short")
            << "RIFF....PAL data" << "a.pal, offset 0x10: the file ends before its last colour";
    }

    void mistakesAreNamed() {
        QFETCH(QString, content);
        QFETCH(QString, message);
        QCOMPARE(errorOf(decodePaletteFile(textFile("a.pal", content.toStdString()))), message);
    }

    void aPictureGivesAllItsColoursThoughItUsesOne() {
        QVERIFY(must(paletteOfPicture(named("a.png", must(encodePng(IndexedImage::filled(1, 1), m_palette))))) ==
                m_palette);
        QVERIFY(must(paletteOfPicture(named("a.bmp", bmp(m_palette, 256, 8)))) == m_palette);
        QCOMPARE(errorOf(paletteOfPicture(named("a.bmp", bmp(m_palette, 16, 8)))),
                 "a.bmp: has 16 colours, and the game needs 256");
        QVERIFY(
            errorOf(paletteOfPicture(named("a.bmp", bmp(m_palette, 0, 24)))).startsWith("a.bmp: is in true colour"));
    }

    void aPaletteIsFoundInEachKindOfProgram() {
        for (int seed = 1; seed <= 8; ++seed) {
            const Palette palette = samplePalette(seed);
            const Bytes icon = sdlPalette(samplePalette(seed + 1));
            for (const Bytes& program :
                 {dosProgram(rawPalette(palette, 6)), packedWithLzexe(dosProgram(rawPalette(palette, 6))),
                  windowsProgram(sdlPalette(palette), icon), windowsProgram(sdlPalette(palette, 255), icon),
                  windowsProgram(rawPalette(palette, 8))})
                QVERIFY(foundIn(program) == std::vector{palette});
        }
        QVERIFY(foundIn(dosProgram({})).empty());
    }

    void lzexeIsExpandedAndItsDamageNamed() {
        const Bytes program = dosProgram(rawPalette(m_palette, 6));
        Bytes packed = packedWithLzexe(program);
        QVERIFY(packed.size() < program.size());
        QVERIFY(must(dataOfExecutable(named("A.EXE", packed))) == Bytes(program.begin() + 32, program.end()));
        packed.resize(0x100);
        QCOMPARE(errorOf(dataOfExecutable(named("A.EXE", packed))),
                 "A.EXE, offset 0x100: the packed program is damaged: it is cut short");
        packed[32] = 0;
        QVERIFY(errorOf(dataOfExecutable(named("A.EXE", packed))).endsWith("it repeats bytes from before its start"));
    }

    void otherPackersAreNamed() {
        Bytes program = windowsProgram({});
        std::ranges::copy(std::string_view("UPX0"), &program[0x178]);
        QVERIFY(errorOf(dataOfExecutable(named("A.EXE", program))).startsWith("A.EXE: is packed with UPX"));
        program = dosProgram({});
        std::ranges::copy(std::string_view("PKLITE Copr."), &program[30]);
        QVERIFY(errorOf(dataOfExecutable(named("A.EXE", program))).startsWith("A.EXE: is packed with PKLITE"));
    }

    void theWallsChooseBetweenTwoPalettes() {
        WW_NEED_DATA();
        const SwapFile swap = *must(openGameSet(dataPath("data/shareware"))).swap;
        // In no order, so that only the walls can speak for it.
        Bytes places(256);
        std::iota(places.begin(), places.end(), std::uint8_t{0});
        std::shuffle(places.begin() + 1, places.end(), std::minstd_rand(3));
        Palette shuffled{};
        for (std::size_t index = 0; index < shuffled.size(); ++index)
            shuffled[places[index]] = Definitions::builtIn(Edition::Shareware).palette[index];
        PaletteClues clues;
        for (int page = 0; page < swap.wallCount(); ++page) {
            IndexedImage& wall = clues.pictures.emplace_back(swap.wall(page).value_or(IndexedImage()));
            std::ranges::transform(wall.pixels, wall.pixels.begin(), [&](std::uint8_t index) { return places[index]; });
        }
        Bytes program = dosProgram(rawPalette(m_palette, 6));
        appendBytes(program, dosProgram(rawPalette(shuffled, 6)));
        QCOMPARE(foundIn(program).size(), 2);
        QVERIFY(foundIn(program).front() == m_palette);
        QVERIFY(foundIn(program, clues).front() == shuffled);
    }
};

WW_TEST(PaletteFilesTest)

}  // namespace ww::test

#include "palette_files_test.moc"
