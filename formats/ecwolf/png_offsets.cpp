#include "formats/ecwolf/png_offsets.h"

#include "formats/base/byte_io.h"

#include <zlib.h>
#include <algorithm>

namespace ww {
namespace {

constexpr std::size_t kPngSignatureBytes = 8;
/// A chunk's length, name and checksum.
constexpr std::size_t kChunkFrameBytes = 12;

std::uint32_t bigEndianAt(ByteView bytes, std::size_t at) {
    return std::uint32_t{bytes[at]} << 24 | bytes[at + 1] << 16 | bytes[at + 2] << 8 | bytes[at + 3];
}

void appendBigEndian(Bytes& out, std::uint32_t value) {
    for (int shift = 24; shift >= 0; shift -= 8)
        out.push_back(static_cast<std::uint8_t>(value >> shift));
}

}  // namespace

std::pair<int, int> offsetsOfPng(ByteView png) {
    const auto offsetAt = [&](std::size_t at) {
        return std::clamp(static_cast<int>(bigEndianAt(png, at)), -32768, 32767);
    };
    for (std::size_t at = kPngSignatureBytes; holdsRange(png, at, 16); at += kChunkFrameBytes + bigEndianAt(png, at)) {
        if (asText(png.subspan(at + 4, 4)) == "grAb")
            return {offsetAt(at + 8), offsetAt(at + 12)};
    }
    return {0, 0};
}

Bytes withOffsets(Bytes png, int x, int y) {
    Bytes chunk;
    appendBigEndian(chunk, 8);
    appendBytes(chunk, asBytes("grAb"));
    appendBigEndian(chunk, x);
    appendBigEndian(chunk, y);
    appendBigEndian(chunk, crc32(0, chunk.data() + 4, 12));
    const std::size_t afterHeader = kPngSignatureBytes + kChunkFrameBytes + bigEndianAt(png, kPngSignatureBytes);
    png.insert(png.begin() + static_cast<std::ptrdiff_t>(afterHeader), chunk.begin(), chunk.end());
    return png;
}

}  // namespace ww
