#include "formats/codec/huffman.h"
#include "formats/graphics/graphics_codec.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace ww {
namespace {

/// ECWolf reads on past the table's end until an entry makes no sense, so an empty one follows it, uncounted.
constexpr std::size_t kTableStopBytes = 4;

Result<Bytes> buildPictureTable(const GraphicsFile& file) {
    const auto pictures = file.chunksOfKind(ChunkKind::Picture);
    if (file.chunksOfKind(ChunkKind::PictureTable) != std::vector{0})
        return fail("the picture table must be the first chunk");
    if (!pictures.empty() && pictures.back() - pictures.front() + 1 != std::ssize(pictures))
        return fail("the pictures must follow one another, with no other chunk between them");
    Bytes table;
    for (const int chunk : pictures) {
        appendNumber(table, file.chunks[chunk].width, 2);
        appendNumber(table, file.chunks[chunk].height, 2);
    }
    appendNumber(table, 0, kTableStopBytes);
    return table;
}

std::optional<HuffmanDictionary> dictionaryIfEnough(const Blob& stored, const ByteCounts& counts) {
    auto dictionary = HuffmanDictionary::read({"", stored.view()});
    for (int byte = 0; dictionary && byte < 256; ++byte) {
        if (counts[byte] > 0 && !dictionary->hasCode(static_cast<std::uint8_t>(byte)))
            return std::nullopt;
    }
    return dictionary ? std::optional(std::move(*dictionary)) : std::nullopt;
}

/// `uncounted` bytes at the end of `data` are left out of its size.
Blob storeChunk(const GraphicsChunk& chunk, ByteView data, std::size_t uncounted, const HuffmanDictionary& dictionary,
                bool keepStored) {
    if (data.empty() && chunk.stored.empty())
        return {};
    const ByteView counted = data.first(data.size() - uncounted);
    Bytes out;
    if (chunk.kind != ChunkKind::Tiles)
        appendNumber(out, counted.size(), kChunkSizeBytes);
    const ByteView old = chunk.stored.view();
    if (keepStored && asText(old).starts_with(asText(out)) &&
        std::ranges::equal(dictionary.expand(old.subspan(out.size()), counted.size()), counted))
        return chunk.stored;
    appendBytes(out, dictionary.compress(data));
    return Blob(std::move(out));
}

/// Every chunk under one dictionary.
struct StoredChunks {
    std::vector<Blob> chunks;
    bool outgrowsDos = false;  ///< Whether coding made a chunk too large for the DOS game that need not be.
};

StoredChunks storeChunks(const GraphicsFile& file, const Bytes& table, const HuffmanDictionary& dictionary,
                         bool keepStored) {
    constexpr std::size_t kMostDosBytes = 65519;
    StoredChunks stored;
    for (const GraphicsChunk& chunk : file.chunks) {
        const bool isTable = stored.chunks.empty();
        const ByteView data = isTable ? ByteView(table) : chunk.data.view();
        stored.chunks.push_back(storeChunk(chunk, data, isTable ? kTableStopBytes : 0, dictionary, keepStored));
        if (const Blob& coded = stored.chunks.back(); coded.size() > kMostDosBytes && coded != chunk.stored)
            stored.outgrowsDos = stored.outgrowsDos || kChunkSizeBytes + data.size() < kMostDosBytes;
    }
    return stored;
}

ByteCounts countBytes(const GraphicsFile& file, const Bytes& table) {
    ByteCounts counts{};
    for (const GraphicsChunk& chunk : file.chunks) {
        for (const std::uint8_t byte : chunk.kind == ChunkKind::PictureTable ? ByteView(table) : chunk.data.view())
            ++counts[byte];
    }
    return counts;
}

}  // namespace

Result<GraphicsFiles> writeGraphics(const GraphicsFile& file, bool recompress) {
    WW_TRY(const Bytes table, buildPictureTable(file));
    ByteCounts counts = countBytes(file, table);
    GraphicsFiles files;
    std::optional<StoredChunks> stored;
    if (const auto kept = recompress ? std::nullopt : dictionaryIfEnough(file.dictionary, counts)) {
        appendBytes(files.dictionary, file.dictionary.view());
        stored = storeChunks(file, table, *kept, true);
    }
    // A full-screen picture in rare colours can pass 64 KB even under the best dictionary. Each round evens out the
    // lengths of the codes, and once they all have 8 bits nothing grows.
    while (!stored || stored->outgrowsDos) {
        const auto dictionary = HuffmanDictionary::build(counts);
        files.dictionary = dictionary.toBytes();
        stored = storeChunks(file, table, dictionary, false);
        const std::uint64_t boost = std::accumulate(counts.begin(), counts.end(), std::uint64_t{256}) / counts.size();
        for (std::uint64_t& count : counts)
            count += boost;
    }

    for (const Blob& chunk : stored->chunks) {
        appendNumber(files.head, chunk.empty() ? kAbsentChunkOffset : files.graph.size(), 3);
        appendBytes(files.graph, chunk.view());
        if (files.graph.size() >= kAbsentChunkOffset)
            return fail(
                fmt::format("the graphics pass {} bytes, the most that VGAHEAD can point to", kAbsentChunkOffset - 1));
    }
    appendNumber(files.head, files.graph.size(), 3);
    return files;
}

}  // namespace ww
