#include "formats/codec/huffman.h"
#include "formats/graphics/graphics_codec.h"
#include "tests/support/property.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

#include <random>

using namespace ww;
using namespace ww::test;

namespace {

Result<GraphicsFile> readBack(const GraphicsFiles& files, ReadReport& report) {
    return readGraphics(named("VGADICT", files.dictionary), named("VGAHEAD", files.head),
                        named("VGAGRAPH", files.graph), report);
}

GraphicsFile savedAndRead(const GraphicsFile& file) {
    ReadReport report;
    GraphicsFile read = must(readBack(must(writeGraphics(file)), report));
    if (!report.damage.empty() || !report.notes.empty())
        throw std::runtime_error("a file that we wrote is damaged or odd");
    return read;
}

}  // namespace

class GraphicsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfChunkComesBack() {
        const GraphicsFile read = savedAndRead(sampleGraphics());
        QVERIFY(read.chunks == sampleGraphics().chunks);
        QCOMPARE(read.firstPictureChunk(), 2);
        QVERIFY(read.picture(2) == sampleImage(24, 10, 2));
        QVERIFY(!read.picture(3) && !read.picture(-1) && !read.pictureInChunk(1));
        QCOMPARE(read.font(0)->glyphs['A'].pixels, (Bytes{15, 0, 15, 0, 15, 0}));
        QVERIFY(read.tiles() == (std::vector{sampleImage(8, 8, 5), sampleImage(8, 8, 6)}));
        QCOMPARE(read.chunksOfKind(ChunkKind::Text), std::vector{6});
        QVERIFY(read.demo(0) == (Demo{1, {{1, -2, 3}, {0, 0, -35}}}));
    }

    void anyNumberOfFontsAndPicturesRoundTripsWithOrWithoutTiles() {
        WW_PROPERTY([] {
            const auto sample = sampleGraphics().chunks;
            GraphicsFile file;
            file.chunks.insert(file.chunks.end(), *rc::gen::inRange(0, 4), sample[1]);
            for (int count = *rc::gen::inRange(0, 30); count > 0; --count) {
                const auto image = sampleImage(4 * *rc::gen::inRange(1, 5), *rc::gen::inRange(1, 5), count);
                file.chunks.push_back(must(GraphicsChunk::fromPicture(image)));
            }
            file.chunks.insert(file.chunks.end(), sample.begin() + *rc::gen::inRange(5, 9), sample.end());
            RC_ASSERT(savedAndRead(file).chunks == file.chunks);
        });
    }

    void theTablesLengthIsInferredWhateverSizeIsStored_data() {
        QTest::addColumn<uint>("size");
        for (const uint size : {0U, 4U, 11U, 16U, 363U, 0x7FFFFFFFU, 0xFFFFFFFFU})
            QTest::addRow("%u", size) << size;
    }
    void theTablesLengthIsInferredWhateverSizeIsStored() {
        QFETCH(uint, size);
        GraphicsFiles files = must(writeGraphics(sampleGraphics()));
        poke(files.graph, 0, size, 4);
        ReadReport report;
        const GraphicsFile read = must(readBack(files, report));
        QVERIFY(read.chunks == sampleGraphics().chunks);
        QVERIFY(report.damage.empty());
        QVERIFY(text(report.notes.at(0)).contains("instead of 12"));
        QCOMPARE(numberAt(must(writeGraphics(read)).graph, 0, 4), 12U);
    }

    void anAbsentPictureKeepsItsPlaceAndSize() {
        for (const int chunk : {2, 3, 4}) {
            GraphicsFile file = sampleGraphics();
            file.chunks[chunk].data = {};
            QCOMPARE(numberAt(must(writeGraphics(file)).head, chunk * 3, 3), 0xFFFFFFU);
            QVERIFY(savedAndRead(file).chunks == file.chunks);
            QVERIFY(!file.pictureInChunk(chunk));
        }
    }

    void aChangedPictureLeavesTheDictionaryAndOtherChunksAlone() {
        const GraphicsFile before = savedAndRead(sampleGraphics());
        GraphicsFile edited = before;
        edited.chunks.at(3) = must(GraphicsChunk::fromPicture(IndexedImage::filled(16, 10, 200)));
        const GraphicsFile after = savedAndRead(edited);
        QVERIFY(after == edited);
        for (int chunk = 0; chunk < after.chunkCount(); ++chunk)
            QCOMPARE(after.chunks[chunk].stored == before.chunks[chunk].stored, chunk != 3);
    }

    void rebuildsADictionaryThatLacksAByte() {
        GraphicsFile file = sampleGraphics();
        file.dictionary = Blob(Bytes(1024));
        const GraphicsFile read = savedAndRead(file);
        QVERIFY(read.dictionary != file.dictionary);
        QVERIFY(read.chunks == file.chunks);
    }

    void aNoisyScreenStaysSmallEnoughForDos() {
        GraphicsFile file = sampleGraphics();
        for (const int chunk : {2, 3})
            file.chunks.at(chunk) = must(GraphicsChunk::fromPicture(IndexedImage::filled(320, 200)));
        file = savedAndRead(file);
        IndexedImage noise = IndexedImage::filled(320, 200);
        std::ranges::generate(noise.pixels, std::mt19937(1));
        file.chunks.at(4) = must(GraphicsChunk::fromPicture(noise));
        const GraphicsFile read = savedAndRead(file);
        QVERIFY(read.chunks == file.chunks);
        QVERIFY(read.chunks[4].stored.size() < 65520);
    }

    void refusesWhatTheFormatCannotHold() {
        GraphicsFile file = sampleGraphics();
        QVERIFY(errorOf(GraphicsChunk::fromPicture(IndexedImage::filled(6, 2))).contains("multiple of 4"));
        file.chunks.push_back(file.chunks[2]);
        QVERIFY(errorOf(writeGraphics(file)).startsWith("the pictures must follow one another"));
    }

    void aCutFileKeepsTheChunksBeforeTheCut() {
        GraphicsFiles files = must(writeGraphics(sampleGraphics()));
        files.graph.resize(numberAt(files.head, 6 * 3, 3) + 7);
        ReadReport report;
        QCOMPARE(must(readBack(files, report)).pictureCount(), 3);
        QVERIFY(text(report.damage.at(0).describe()).startsWith("VGAHEAD, offset 0x15: chunk 7 starts at"));
        QVERIFY(
            text(report.damage.at(1).describe()).contains(QRegularExpression("^VGAGRAPH, offset 0x\\w+: chunk 6 ")));
    }

    void aFileCutInItsFirstPictureIsAnError() {
        const GraphicsFile whole = sampleGraphics();
        GraphicsFiles files = must(writeGraphics(whole));
        const std::size_t at = 3 * static_cast<std::size_t>(whole.firstPictureChunk());
        files.graph.resize((numberAt(files.head, at, 3) + numberAt(files.head, at + 3, 3)) / 2);
        ReadReport report;
        QCOMPARE(errorOf(readBack(files, report)), "VGAGRAPH: none of its pictures can be read");
    }

    void aHeadThatIsCutShortIsDamage() {
        GraphicsFiles files = must(writeGraphics(sampleGraphics()));
        files.head.resize(std::size_t{7} * 3);
        ReadReport report;
        QCOMPARE(must(readBack(files, report)).chunkCount(), 6);
        QCOMPARE(text(report.damage.at(0).describe()),
                 "VGAHEAD, offset 0x15: the file is cut short: it ends after 6 chunks, and VGAGRAPH holds more");
    }

    void paddingAfterTheLastChunkIsOnlyNoted() {
        GraphicsFiles files = must(writeGraphics(sampleGraphics()));
        files.graph.resize(files.graph.size() + 100, 0x1A);
        ReadReport report;
        must(readBack(files, report));
        QVERIFY(report.damage.empty());
        QCOMPARE(text(report.notes.at(0)), "VGAGRAPH goes on for 100 bytes after the end that VGAHEAD gives it.");
    }

    void anotherSetsDictionaryIsAnError() {
        GraphicsFiles files = must(writeGraphics(sampleGraphics()));
        files.dictionary = HuffmanDictionary::build({}).toBytes();
        ReadReport report;
        QVERIFY(errorOf(readBack(files, report)).contains("may not belong together"));
    }

    void aDemoMayBeShorterThanItsChunk() {
        Bytes chunk = must(encodeDemo({3, {{1, 2, 3}}}));
        chunk.resize(200);
        QVERIFY(decodeDemo(chunk) == (Demo{3, {{1, 2, 3}}}));
    }
};

WW_TEST(GraphicsTest)
#include "graphics_test.moc"
