#include "formats/audio/audio_codec.h"
#include "formats/codec/huffman.h"
#include "formats/graphics/graphics_codec.h"
#include "formats/maps/map_codec.h"
#include "formats/swap/sprite_codec.h"
#include "formats/swap/swap_codec.h"
#include "tests/support/open_set.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

#include <zlib.h>

using namespace ww;
using namespace ww::test;

class SharewareTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        WW_NEED_DATA();
        m_set = must(openGameSet(dataPath("data/shareware")));
        m_files = contentsOf(dataPath("data/shareware"));
    }

    void isIdentifiedAndHasNoOddities() {
        QVERIFY(m_set.release == (Release{Game::Wolfenstein, true, PictureNumbering::Apogee14,
                                          SpriteNumbering::Version14, "Wolfenstein 3D shareware 1.4", true}));
        QVERIFY(m_set.report.notes.empty());
    }

    void everyExpectedRowMatches() {
        int rows = 0;
        for (const QString& line : text(asText(must(readFile(dataPath("data/shareware-expected.tsv"))))).split('\n')) {
            const QStringList row = line.split('\t');
            if (line.startsWith('#') || row.size() < 5 || row[0] == "kind")
                continue;
            QString detail = row[4];
            const Bytes bytes = decoded(row[0], row[1], detail);
            const auto checksum = static_cast<uint>(crc32_z(0, bytes.data(), bytes.size()));
            QCOMPARE(
                QString::asprintf("%s %s %zu %08x ", qPrintable(row[0]), qPrintable(row[1]), bytes.size(), checksum) +
                    detail,
                row.mid(0, 5).join(' '));
            ++rows;
        }
        QCOMPARE(rows, 1440);
    }

    void mapsEncodedAfreshAreTed5sBytes() {
        MapSet maps = *m_set.maps;
        maps.stored.clear();
        const MapFiles files = must(writeMapSet(maps));
        QVERIFY(Blob(files.head) == m_files["MAPHEAD.WL1"]);
        QVERIFY(Blob(files.maps) == m_files["GAMEMAPS.WL1"]);
    }

    void recompressedMapsAreSmallerThanIds() {
        const MapFiles files = must(writeMapSet(*m_set.maps, true));
        QVERIFY2(files.maps.size() <= 26'400, qPrintable(QString::number(files.maps.size())));
        ReadReport report;
        QVERIFY(must(readMapSet(named("", files.head), named("", files.maps), true, report)).maps == m_set.maps->maps);
    }

    void picturesAndFontsEncodedAfreshAreIdsBytes() {
        const GraphicsFile& graphics = *m_set.graphics;
        const auto dictionary = must(HuffmanDictionary::read({"", graphics.dictionary.view()}));
        for (const int number : graphics.chunksOfKind(ChunkKind::Picture)) {
            const auto chunk = must(GraphicsChunk::fromPicture(*graphics.pictureInChunk(number)));
            QVERIFY(asText(graphics.chunks[number].stored.view().subspan(4))
                        .starts_with(asText(dictionary.compress(chunk.data.view()))));
        }
        QVERIFY(decodeFont(must(encodeFont(*graphics.font(1)))) == graphics.font(1));
        const GraphicsFiles files = must(writeGraphics(graphics));
        QVERIFY(Blob(files.head) == m_files["VGAHEAD.WL1"]);
        QVERIFY(Blob(files.graph) == m_files["VGAGRAPH.WL1"]);
    }

    void swapEncodedFromPixelsAndSamplesIsIdsBytes() {
        SwapFile swap = *m_set.swap;
        swap.storedSoundPages.clear();
        for (int index = 0; index < swap.spriteCount(); ++index) {
            if (swap.hasSprite(index))
                swap.spritePages[index] = Blob(must(encodeSprite(*swap.sprite(index), SpriteColumns::Tight)));
            if (swap.hasWall(index))
                must(swap.setWall(index, *swap.wall(index)));
        }
        QVERIFY(Blob(must(writeSwap(swap))) == m_files["VSWAP.WL1"]);
    }

    void audioEncodedFromValuesIsIdsBytes() {
        AudioFile audio = *m_set.audio;
        for (int index = 0; index < audio.effectCount; ++index) {
            audio.setSpeakerEffect(index, audio.speakerEffect(index).value());
            audio.setAdLibEffect(index, audio.adLibEffect(index).value());
            if (const auto music = audio.music(index))
                must(audio.setMusic(index, *music));
        }
        QVERIFY(Blob(writeAudio(audio).head) == m_files["AUDIOHED.WL1"]);
        QVERIFY(Blob(writeAudio(audio).data) == m_files["AUDIOT.WL1"]);
    }

    void effectsAreCountedWithoutTheirMarks() {
        AudioFile audio = *m_set.audio;
        for (const int chunk : {86, 173, 260})
            audio.chunks[chunk] = audio.chunks[chunk].slice(0, audio.chunks[chunk].size() - 4);
        const AudioFiles files = writeAudio(audio);
        ReadReport report;
        QCOMPARE(must(readAudio(named("", files.head), named("", files.data), report)).effectCount, 87);
    }

private:
    /// The bytes that a row hashes. Sets `detail` where the row has one that can be worked out.
    Bytes decoded(const QString& kind, const QString& index, QString& detail) {
        const int number = index.section('.', 0, 0).toInt();
        Bytes bytes;
        if (kind == "plane") {
            for (const Code code : m_set.findMap(number)->planes.at(index.section('.', 1).toInt()).cells())
                appendNumber(bytes, code, 2);
            detail = text(m_set.findMap(number)->name);
        } else if (kind == "picture") {
            const IndexedImage image = m_set.graphics->pictureInChunk(number).value();
            bytes = image.pixels;
            detail = QString("%1x%2").arg(image.width).arg(image.height);
        } else if (kind == "sprite") {
            const IndexedImage image = m_set.swap->sprite(number).value();
            bytes = image.pixels;
            appendBytes(bytes, image.mask);
            detail = QString("%1 opaque").arg(std::ranges::count(image.mask, 1));
        } else if (kind == "chunk" && number == 0) {
            for (const int picture : m_set.graphics->chunksOfKind(ChunkKind::Picture))
                appendNumber(bytes,
                             m_set.graphics->chunks[picture].height << 16 | m_set.graphics->chunks[picture].width, 4);
        } else {
            appendBytes(bytes, kind == "file"          ? m_files.at(index.toStdString()).view()
                               : kind == "chunk"       ? m_set.graphics->chunks.at(number).data.view()
                               : kind == "wall"        ? m_set.swap->wallPages.at(number).view()
                               : kind == "sprite-page" ? m_set.swap->spritePages.at(number).view()
                               : kind == "digitized"   ? m_set.swap->sound(number)
                                                       : m_set.audio->chunks.at(number).view());
        }
        return bytes;
    }

    GameSet m_set;
    FileContents m_files;
};

WW_TEST(SharewareTest)
#include "shareware_test.moc"
