#include "formats/codec/carmack.h"
#include "formats/codec/huffman.h"
#include "formats/codec/rlew.h"
#include "formats/maps/plane_codec.h"
#include "tests/support/property.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

namespace {

Bytes wordsAsBytes(const Words& words) {
    Bytes bytes;
    for (const std::uint16_t word : words)
        appendNumber(bytes, word, 2);
    return bytes;
}

/// Few values, so that runs and repeats occur, among them every one that needs escaping.
Words awkwardWords() {
    return *rc::gen::scale(
        4, rc::gen::container<Words>(rc::gen::element<std::uint16_t>(0, 0, 0, 1, 0xABCD, 0xA700, 0xA812)));
}

bool hasOverlappingCopy(const Bytes& stream) {
    std::size_t done = 0;
    for (std::size_t at = 0; at < stream.size();) {
        const std::size_t count = stream[at];
        const bool isNear = stream[at + 1] == 0xA7;
        const bool isFar = stream[at + 1] == 0xA8;
        const bool isCopy = (isNear || isFar) && count > 0;
        if (isCopy && count > (isNear ? stream[at + 2] : done - wordAt(stream, at + 2)))
            return true;
        done += isCopy ? count : 1;
        at += isCopy && isFar ? 4 : isNear || isFar ? 3 : 2;
    }
    return false;
}

}  // namespace

class CodecTest : public QObject {
    Q_OBJECT

private slots:
    void bothLayersGiveTheKnownBytes() {
        const Words cells{1, 2, 1, 2, 0xA712, 5, 5, 5, 5, 0xABCD};
        const Bytes stored = bytesFromHex("1800 1400 0100 0200 02a702 00a712 cdab 0400 0500 cdab 0100 cdab");
        QCOMPARE(must(encodePlane(cells, {}, CarmackParse::Ted5)), stored);
        QCOMPARE(must(decodePlane(stored, cells.size(), {})), cells);
    }

    void rlewRejectsDamage_data() {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "MAPS, offset 0x0: data ends 4 words early";
        QTest::newRow("run cut short") << QByteArray("0100 cdab 0200") << "MAPS, offset 0x2: data ends 3 words early";
        QTest::newRow("run too long") << QByteArray("cdab 0900 0100")
                                      << "MAPS, offset 0x0: run of 9 words overflows the plane (4 left)";
    }
    void rlewRejectsDamage() {
        QFETCH(QByteArray, hex);
        QTEST(errorOf(expandRlew({"MAPS", bytesFromHex(hex)}, 0xABCD, 4)), "message");
    }

    void carmackRejectsDamage_data() {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("message");
        const QString outside = "MAPS, offset 0x2: a copy starts outside the 1 words unpacked so far";
        QTest::newRow("cut in a copy") << QByteArray("0100 01a8 00") << "MAPS, offset 0x2: data ends 3 words early";
        QTest::newRow("cut in an escape") << QByteArray("00a7") << "MAPS, offset 0x0: data ends 4 words early";
        QTest::newRow("distance 0") << QByteArray("0100 01a7 00") << outside;
        QTest::newRow("before the start") << QByteArray("0100 01a7 02") << outside;
        QTest::newRow("far ahead") << QByteArray("0100 01a8 0100") << outside;
        QTest::newRow("too long") << QByteArray("0100 04a7 01")
                                  << "MAPS, offset 0x2: copy of 4 words overflows the plane (3 left)";
    }
    void carmackRejectsDamage() {
        QFETCH(QByteArray, hex);
        QTEST(errorOf(expandCarmack({"MAPS", bytesFromHex(hex)}, 4)), "message");
    }

    void carmackCopyMayOverlapItsOutput() {
        QCOMPARE(must(expandCarmack({"", bytesFromHex("0100 0200 03a7 02")}, 5)), wordsAsBytes({1, 2, 1, 2, 1}));
    }

    void rlewRoundTrips() {
        WW_PROPERTY([] {
            const Words words = awkwardWords();
            RC_ASSERT(must(expandRlew({"", wordsAsBytes(compressRlew(words, 0xABCD))}, 0xABCD, words.size())) == words);
        });
    }

    void carmackRoundTripsWithoutOverlapAndOptimalIsNeverLonger() {
        WW_PROPERTY([] {
            const Words words = awkwardWords();
            const Bytes greedy = compressCarmack(words, CarmackParse::Ted5);
            const Bytes optimal = compressCarmack(words, CarmackParse::Optimal);
            RC_ASSERT(optimal.size() <= greedy.size());
            for (const Bytes& stream : {greedy, optimal}) {
                RC_ASSERT(must(expandCarmack({"", stream}, words.size())) == wordsAsBytes(words));
                RC_ASSERT(!hasOverlappingCopy(stream));
            }
        });
    }

    void huffmanRoundTripsEvenBytesThatItNeverCounted() {
        WW_PROPERTY([] {
            ByteCounts counts{};
            for (const std::uint8_t byte : *rc::gen::arbitrary<Bytes>())
                counts[byte] = counts[byte] * 2 + byte;
            const auto built = HuffmanDictionary::build(counts);
            const Bytes data = *rc::gen::arbitrary<Bytes>();
            const auto read = must(HuffmanDictionary::read({"", built.toBytes()}));
            RC_ASSERT(read.expand(built.compress(data), data.size()) == data);
        });
    }

    void huffmanRejectsABadTree() {
        Bytes tree = HuffmanDictionary::build({}).toBytes();
        QCOMPARE(errorOf(HuffmanDictionary::read({"D", ByteView(tree).first(1020)})), "no error");
        QCOMPARE(errorOf(HuffmanDictionary::read({"D", ByteView(tree).first(16)})),
                 "D, offset 0x10: the dictionary ends early: it needs 1020 bytes");
        poke(tree, 1016, 511, 2);
        QCOMPARE(errorOf(HuffmanDictionary::read({"D", tree})),
                 "D, offset 0x3f8: a branch leads to node 255, past the last");
        poke(tree, 1016, 510 << 16 | 510, 4);
        QVERIFY(errorOf(HuffmanDictionary::read({"D", tree})).contains("circle"));
    }
};

WW_TEST(CodecTest)
#include "codec_test.moc"
