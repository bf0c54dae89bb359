#include "formats/base/limits.h"
#include "formats/codec/huffman.h"
#include "formats/graphics/graphics_codec.h"

#include <fmt/format.h>

#include <algorithm>

namespace ww {
namespace {

constexpr std::size_t kTableEntryBytes = 4;
constexpr std::size_t kMostUsualSlack = 16;

struct StoredChunk {
    std::size_t offset = 0;
    Blob bytes;  ///< Empty if absent.

    /// What its size field says, if its bits could give that much.
    [[nodiscard]] std::optional<std::size_t> announcedSize() const {
        if (bytes.size() < kChunkSizeBytes)
            return std::nullopt;
        const std::size_t size = numberAt(bytes.view(), 0, kChunkSizeBytes);
        return size <= stream().size() * 8 ? std::optional(size) : std::nullopt;
    }
    [[nodiscard]] ByteView stream() const { return bytes.view().subspan(std::min(kChunkSizeBytes, bytes.size())); }
};

Result<std::vector<StoredChunk>> splitChunks(const NamedBlob& head, const NamedBlob& graph, ReadReport& report) {
    const int count = static_cast<int>(head.bytes.size() / 3) - 1;
    if (count < 1)
        return failAtOffset(head.name, head.bytes.size(), "the file ends before its second offset");
    if (count > kMaxChunks)
        return fail(head.name, fmt::format("lists {} chunks, over the limit of {}", count, kMaxChunks));
    if (graph.bytes.size() >= kAbsentChunkOffset)
        return fail(graph.name, fmt::format("has {} bytes, more than VGAHEAD can point to", graph.bytes.size()));

    std::vector<StoredChunk> chunks(count);
    // The closing offset is not needed, and some editors get it wrong.
    std::size_t end = graph.bytes.size();
    std::vector<Error> damage;
    for (int chunk = count - 1; chunk >= 0; --chunk) {
        const std::size_t offset = numberAt(head.bytes.view(), chunk * 3, 3);
        if (offset == kAbsentChunkOffset)
            continue;
        if (offset > end) {
            const auto where = end == graph.bytes.size() ? "past the end of " + graph.name : "after the next chunk";
            damage.push_back(
                failAtOffset(head.name, chunk * 3, fmt::format("chunk {} starts at {:#x}, {}", chunk, offset, where))
                    .value());
            continue;
        }
        chunks[chunk] = {offset, graph.bytes.slice(offset, end - offset)};
        end = offset;
    }
    report.damage.insert(report.damage.end(), damage.rbegin(), damage.rend());
    return chunks;
}

/// Looks at what VGAGRAPH holds beyond the last chunk that VGAHEAD lists.
void checkEnd(const NamedBlob& head, const NamedBlob& graph, const std::vector<StoredChunk>& chunks,
              const HuffmanDictionary& dictionary, ReadReport& report) {
    const auto last = std::ranges::max_element(chunks, {}, &StoredChunk::offset);
    const std::size_t closing = numberAt(head.bytes.view(), chunks.size() * 3, 3);
    const bool isClosed = closing > last->offset && closing <= graph.bytes.size();
    if (!isClosed && closing != kAbsentChunkOffset)
        return;
    const std::size_t end = isClosed ? closing : graph.bytes.size() - std::min(last->bytes.size(), 2 * kMostUsualSlack);
    const std::size_t rest = graph.bytes.size() - end;
    if (rest <= kMostUsualSlack || last->bytes.empty())
        return;
    // If the chunk needs those bytes, it is only the closing offset that is wrong.
    const StoredChunk listed{last->offset, last->bytes.slice(0, end - last->offset)};
    const auto size = last->announcedSize();
    const bool isWhole = size ? dictionary.expand(listed.stream(), *size).size() == *size : isClosed;
    if (isWhole && !isFiller(graph.bytes.view().subspan(end)))
        report.damage.push_back({head.name,
                                 fmt::format("the file is cut short: it ends after {} chunks, and {} holds more",
                                             chunks.size(), graph.name),
                                 head.bytes.size()});
    else if (isClosed)
        report.notes.push_back(
            fmt::format("{} goes on for {} bytes after the end that {} gives it.", graph.name, rest, head.name));
}

/// Where the pictures are, worked out without the table's size field, since ChaosEdit writes garbage there.
class PictureTable {
public:
    PictureTable(const std::vector<StoredChunk>& chunks, const HuffmanDictionary& dictionary)
        : m_entries(dictionary.expand(chunks.front().stream(), chunks.size() * kTableEntryBytes)) {
        // The pictures start at the chunk from which most entries agree with the chunks' own sizes.
        constexpr int kLatestStart = 64;
        int mostMatches = 0;
        for (int start = 1; start <= kLatestStart; ++start) {
            int matches = 0;
            int length = 0;
            for (int entry = 0; entry < entryCount() && start + entry < std::ssize(chunks); ++entry) {
                const auto area = static_cast<std::size_t>(width(entry)) * height(entry);
                if (area > 0 && chunks[start + entry].announcedSize() == area) {
                    ++matches;
                    length = entry + 1;
                }
            }
            if (matches > mostMatches) {
                mostMatches = matches;
                m_first = start;
                m_count = length;
            }
        }
        extendToAnnounced(chunks);
    }

    [[nodiscard]] int first() const { return m_first; }
    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] int width(int entry) const { return wordAt(m_entries, entry * kTableEntryBytes); }
    [[nodiscard]] int height(int entry) const { return wordAt(m_entries, entry * kTableEntryBytes + 2); }

private:
    [[nodiscard]] int entryCount() const { return static_cast<int>(m_entries.size() / kTableEntryBytes); }

    /// Absent or odd pictures at the end match nothing. A size field that reaches no further than them is believed.
    void extendToAnnounced(const std::vector<StoredChunk>& chunks) {
        const std::size_t size = chunks.front().announcedSize().value_or(0);
        const auto announced = static_cast<int>(size / kTableEntryBytes);
        if (m_count == 0 || size % kTableEntryBytes != 0 || announced > entryCount() ||
            m_first + announced > std::ssize(chunks))
            return;
        for (int entry = m_count; entry < announced; ++entry) {
            if (const StoredChunk& chunk = chunks[m_first + entry]; !chunk.bytes.empty() && !chunk.announcedSize())
                return;
        }
        m_count = std::max(m_count, announced);
    }

    Bytes m_entries;
    int m_first = 1;
    int m_count = 0;
};

Result<Bytes> expandChunk(const StoredChunk& chunk, int number, const HuffmanDictionary& dictionary,
                          const std::string& fileName) {
    if (chunk.bytes.empty())
        return Bytes();
    const auto size = chunk.announcedSize();
    if (!size)
        return failAtOffset(
            fileName, chunk.offset,
            fmt::format("chunk {} announces more than its {} bytes can hold", number, chunk.bytes.size()));
    Bytes data = dictionary.expand(chunk.stream(), *size);
    if (data.size() < *size)
        return failAtOffset(fileName, chunk.offset,
                            fmt::format("chunk {} ends {} bytes early", number, *size - data.size()));
    return data;
}

/// The tiles have no size field. A mod may have no tiles, and then the field accounts for all of the chunk's bits.
bool holdsTiles(const StoredChunk& chunk, const HuffmanDictionary& dictionary) {
    constexpr std::size_t kMostSpuriousBytes = 48;
    const auto size = chunk.announcedSize();
    if (!size)
        return !chunk.bytes.empty();
    const auto available = dictionary.expand(chunk.stream(), *size + kMostSpuriousBytes + 1).size();
    return available < *size || available > *size + kMostSpuriousBytes;
}

Blob expandTiles(const StoredChunk& chunk, const HuffmanDictionary& dictionary) {
    constexpr std::size_t kBytesOfATile = 64;
    constexpr std::size_t kMostTiles = 65536;
    const Blob data(dictionary.expand(chunk.bytes.view(), kMostTiles * kBytesOfATile));
    return data.slice(0, data.size() / kBytesOfATile * kBytesOfATile);
}

Result<> checkTable(const StoredChunk& stored, const PictureTable& table, const std::string& fileName,
                    ReadReport& report) {
    const std::size_t field = stored.bytes.size() < kChunkSizeBytes ? 0 : numberAt(stored.bytes.view(), 0, 4);
    const std::size_t size = table.count() * kTableEntryBytes;
    if (field != size && size == 0)
        return failAtOffset(
            fileName, stored.offset,
            "no entry of the picture table fits its chunk; the three VGA files may not belong together");
    if (field != size)
        report.notes.push_back(fmt::format("{} gives its picture table a size of {} instead of {}, as ChaosEdit does.",
                                           fileName, field, size));
    return {};
}

}  // namespace

Result<GraphicsFile> readGraphics(const NamedBlob& dictionary, const NamedBlob& head, const NamedBlob& graph,
                                  ReadReport& report) {
    WW_TRY(const auto codes, HuffmanDictionary::read({dictionary.name, dictionary.bytes.view()}));
    const std::size_t damageBefore = report.damage.size();
    WW_TRY(const auto stored, splitChunks(head, graph, report));
    std::size_t total = 0;
    for (std::size_t chunk = 1; chunk < stored.size(); ++chunk) {
        total += stored[chunk].announcedSize().value_or(0);
        if (total > kMaxExpandedBytes)
            return failAtOffset(graph.name, stored[chunk].offset,
                                fmt::format("the chunks expand to over the limit of {} bytes", kMaxExpandedBytes));
    }
    if (report.damage.size() == damageBefore)
        checkEnd(head, graph, stored, codes, report);
    const PictureTable table(stored, codes);
    WW_CHECK(checkTable(stored.front(), table, graph.name, report));

    GraphicsFile file{.dictionary = dictionary.bytes};
    file.chunks.front().stored = stored.front().bytes;
    bool tilesMayFollow = true;
    for (int number = 1; number < std::ssize(stored); ++number) {
        const int entry = number - table.first();
        if (entry >= table.count() && tilesMayFollow && holdsTiles(stored[number], codes)) {
            file.chunks.push_back(
                {.kind = ChunkKind::Tiles, .data = expandTiles(stored[number], codes), .stored = stored[number].bytes});
            tilesMayFollow = false;
            continue;
        }
        auto data = expandChunk(stored[number], number, codes, graph.name);
        const Blob intact = data ? stored[number].bytes : Blob();
        if (!data) {
            report.damage.push_back(data.error());
            data = Bytes();
        }
        if (entry >= 0 && entry < table.count())
            file.chunks.push_back(
                {ChunkKind::Picture, Blob(std::move(*data)), table.width(entry), table.height(entry)});
        else
            file.chunks.push_back(GraphicsChunk::fromData(std::move(*data)));
        file.chunks.back().stored = intact;
        // Some mods keep a spare chunk before the tiles.
        const ChunkKind kind = file.chunks.back().kind;
        if (entry >= table.count() && kind != ChunkKind::Font && (kind != ChunkKind::Unknown || entry > table.count()))
            tilesMayFollow = false;
    }
    // Such a file could not be read again once saved, since its table would have nothing to be told by.
    const auto isPicture = [](const GraphicsChunk& chunk) {
        return chunk.kind == ChunkKind::Picture && !chunk.data.empty();
    };
    if (table.count() > 0 && std::ranges::none_of(file.chunks, isPicture))
        return fail(graph.name, "none of its pictures can be read");
    return file;
}

}  // namespace ww
