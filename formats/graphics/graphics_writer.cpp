#include "formats/codec/huffman.h"
#include "formats/graphics/graphics_codec.h"

#include <fmt/format.h>

#include <algorithm>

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

}  // namespace

Result<GraphicsFiles> writeGraphics(const GraphicsFile& file, bool recompress) {
    WW_TRY(const Bytes table, buildPictureTable(file));
    const auto dataOf = [&](int chunk) { return chunk == 0 ? ByteView(table) : file.chunks[chunk].data.view(); };
    ByteCounts counts{};
    for (int chunk = 0; chunk < file.chunkCount(); ++chunk) {
        for (const std::uint8_t byte : dataOf(chunk))
            ++counts[byte];
    }
    const auto kept = recompress ? std::nullopt : dictionaryIfEnough(file.dictionary, counts);
    const HuffmanDictionary dictionary = kept ? *kept : HuffmanDictionary::build(counts);

    GraphicsFiles files;
    appendBytes(files.dictionary, kept ? file.dictionary.view() : ByteView(dictionary.toBytes()));
    for (int chunk = 0; chunk < file.chunkCount(); ++chunk) {
        const Blob stored =
            storeChunk(file.chunks[chunk], dataOf(chunk), chunk == 0 ? kTableStopBytes : 0, dictionary, kept.has_value());
        appendNumber(files.head, stored.empty() ? kAbsentChunkOffset : files.graph.size(), 3);
        appendBytes(files.graph, stored.view());
        if (files.graph.size() >= kAbsentChunkOffset)
            return fail(fmt::format("the graphics pass {} bytes, the most that VGAHEAD can point to, at chunk {}",
                                    kAbsentChunkOffset - 1, chunk));
    }
    appendNumber(files.head, files.graph.size(), 3);
    return files;
}

}  // namespace ww
