// What the 1992 executable and its ports take for granted, checked on the files that `new` writes.
#include "formats/base/byte_io.h"
#include "formats/base/files.h"
#include "tests/support/test.h"
#include "tools/assets/text_pages.h"
#include "tools/project/project.h"

namespace ww::test {

class WriterRulesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Bytes file(const std::string& stem) const { return must(readFile(m_scratch / (stem + ".WL6"))); }

    Scratch m_scratch;
    GameSet m_set;

private slots:
    void initTestCase() {
        QCOMPARE(runCli({"new", pathText(m_scratch.path())}).status, 0);
        m_set = must(Project::open(m_scratch.path())).set();
    }

    void mapsFillTheFirstSlotsAndHaveThreePlanesOfTheirOwn() {
        const Bytes head = file("MAPHEAD");
        const Bytes maps = file("GAMEMAPS");
        QCOMPARE(head.size(), 402U);
        QCOMPARE(wordAt(head, 0), 0xABCD);
        for (std::size_t slot = 0; slot < 100; ++slot) {
            const std::size_t at = numberAt(head, 2 + 4 * slot, 4);
            QCOMPARE(at != 0, slot < m_set.usedSlots().size());
            if (at == 0)
                continue;
            QVERIFY(wordAt(maps, at + 18) == 64 && wordAt(maps, at + 20) == 64);
            QVERIFY(numberAt(maps, at + 4, 4) != numberAt(maps, at + 8, 4) && wordAt(maps, at + 16) > 0);
            QCOMPARE(text(asText(maps).substr(at + 38, 4)), "!ID!");
        }
    }

    void pagesAscendAndFitTheDosCache() {
        const Bytes swap = file("VSWAP");
        const std::size_t count = wordAt(swap, 0);
        std::size_t end = 6 + 6 * count;
        for (std::size_t page = 0; page < count; ++page) {
            const std::size_t offset = numberAt(swap, 6 + 4 * page, 4);
            const std::size_t length = wordAt(swap, 6 + 4 * count + 2 * page);
            QVERIFY(offset >= end && length > 0 && length <= 4096);
            end = offset + length;
        }
        for (const Blob& sprite : m_set.swap->spritePages)
            QVERIFY(wordAt(sprite.view(), 0) <= 30 && wordAt(sprite.view(), 2) >= 31);

        const ByteView list = m_set.swap->storedSoundPages.back().view();
        QCOMPARE(list.size(), 46U * 4);
        std::size_t nextPage = 0;
        for (std::size_t at = 0; at < list.size(); at += 4) {
            const std::size_t length = wordAt(list, at + 2);
            QVERIFY(wordAt(list, at) == nextPage && length > 0);
            nextPage += (length + 4095) / 4096;
        }
        QCOMPARE(nextPage + 1, m_set.swap->storedSoundPages.size());
    }

    void graphicsChunksAreAllThereAndUnder64Kilobytes() {
        const GraphicsFile& graphics = *m_set.graphics;
        QCOMPARE(file("VGAHEAD").size(), 450U);
        QCOMPARE(file("VGADICT").size(), 1024U);
        QCOMPARE(numberAt(file("VGAGRAPH"), 0, 4), 132U * 4);
        for (const GraphicsChunk& chunk : graphics.chunks) {
            QVERIFY(!chunk.stored.empty() && chunk.stored.size() < 65520 && chunk.data.size() < 65520);
            QVERIFY(chunk.kind == ChunkKind::PictureTable || !chunk.data.empty());
            if (chunk.kind == ChunkKind::Demo)
                QVERIFY(wordAt(chunk.data.view(), 1) == chunk.data.size() && m_set.findMap(chunk.data.view()[0]));
            if (chunk.kind == ChunkKind::Text)
                QVERIFY(layOutText(m_set, asText(chunk.data.view())).problems.empty());
        }
        QCOMPARE(graphics.chunksOfKind(ChunkKind::Screen).size(), 2U);
    }

    void noEffectStopsTheDosGame() {
        const AudioFile& audio = *m_set.audio;
        QCOMPARE(file("AUDIOHED").size(), 1156U);
        for (const int last : {86, 173, 260})
            QVERIFY(asText(audio.chunks[last].view()).ends_with("!ID!"));
        for (int effect = 0; effect < 87; ++effect) {
            const Bytes speaker = audio.speakerEffect(effect).value().steps;
            QVERIFY(!speaker.empty() && std::ranges::max(speaker) < 255);
            const AdLibEffect adLib = audio.adLibEffect(effect).value();
            QVERIFY(!adLib.steps.empty() && (adLib.instrument[6] | adLib.instrument[7]) != 0);
        }
    }

    void musicLeavesTheEffectsTheirChannel() {
        const AudioFile& audio = *m_set.audio;
        for (int track = 0; track < audio.musicCount(); ++track) {
            const ByteView chunk = audio.chunks[audio.firstMusicChunk() + track].view();
            QVERIFY(chunk.size() <= 65535 && wordAt(chunk, 0) > 0 && wordAt(chunk, 0) % 4 == 0);
            const Music music = audio.music(track).value();
            QVERIFY(std::ranges::none_of(music.events, [](const MusicEvent& event) {
                // Key on for channel 0, or rhythm mode.
                return (event.address == 0xB0 || event.address == 0xBD) && (event.value & 0x20) != 0;
            }));
        }
    }
};

WW_TEST(WriterRulesTest)

}  // namespace ww::test

#include "writer_rules_test.moc"
