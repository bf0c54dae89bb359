#include "formats/audio/audio_codec.h"

#include "formats/base/byte_io.h"
#include "formats/base/limits.h"

#include <fmt/format.h>

#include <tuple>
#include <utility>

namespace ww {
namespace {

/// Editors put up to this much in a chunk that is not used.
constexpr std::size_t kUnusedChunkBytes = 4;

/// Counts, for any range of chunks, those that fail a test.
class Misfits {
public:
    template <typename Test>
    Misfits(const std::vector<Blob>& chunks, Test fits) {
        for (const Blob& chunk : chunks)
            m_before.push_back(m_before.back() + (chunk.size() <= kUnusedChunkBytes || fits(chunk.view()) ? 0 : 1));
    }

    [[nodiscard]] int between(int first, int end) const { return m_before[end] - m_before[first]; }

private:
    std::vector<int> m_before{0};
};

/// Nothing records how many effects there are. Takes the number that id's marks give, or else under which the fewest
/// chunks are out of place.
int findEffectCount(const std::vector<Blob>& chunks) {
    const auto hasRoom = [](std::size_t header) {
        return [header](ByteView chunk) {
            return chunk.size() >= header && numberAt(chunk, 0, 4) <= chunk.size() - header + 1;
        };
    };
    const Misfits speaker(chunks, hasRoom(kSpeakerHeaderBytes));
    const Misfits adLib(chunks, hasRoom(kAdLibHeaderBytes));
    const Misfits unused(chunks, [](ByteView) { return false; });
    const Misfits music(chunks, [](ByteView chunk) {
        const std::size_t length = wordAt(chunk, 0);
        return isMidi(chunk) || (length % 4 == 0 && holdsRange(chunk, 1, length));
    });
    const auto isMarked = [&](int end) { return asText(chunks[end - 1].view()).ends_with(kIdMark); };

    const int total = static_cast<int>(chunks.size());
    std::tuple best{true, music.between(0, total), true, 0};
    for (int count = 1; 3 * count <= total; ++count) {
        const bool hasMarks = isMarked(count) && isMarked(2 * count) && isMarked(3 * count);
        const int misfits = speaker.between(0, count) + adLib.between(count, 2 * count) +
                            unused.between(2 * count, 3 * count) + music.between(3 * count, total);
        const bool isIdsCount = count == 87 || count == 81 || count == 73;
        best = std::min(best, std::tuple{!hasMarks, misfits, !isIdsCount, count});
    }
    return std::get<3>(best);
}

}  // namespace

bool adoptUnlistedChunks(AudioFile& file) {
    if (file.trailer.size() <= kUnusedChunkBytes || isFiller(file.trailer.view()))
        return false;
    file.chunks.push_back(std::exchange(file.trailer, {}));
    return true;
}

Result<AudioFile> readAudio(const NamedBlob& head, const NamedBlob& data, ReadReport& report) {
    const int count = static_cast<int>(head.bytes.size() / 4) - 1;
    if (count < 1)
        return failAtOffset(head.name, head.bytes.size(), "the file ends before its second offset");
    if (count > kMaxChunks)
        return fail(head.name, fmt::format("lists {} chunks, over the limit of {}", count, kMaxChunks));

    const std::size_t damageBefore = report.damage.size();
    AudioFile file;
    std::size_t used = 0;
    for (int chunk = 0; chunk < count; ++chunk) {
        const std::size_t start = numberAt(head.bytes.view(), chunk * 4, 4);
        const std::size_t end = numberAt(head.bytes.view(), chunk * 4 + 4, 4);
        if (start >= used && start <= end && end <= data.bytes.size()) {
            file.chunks.push_back(data.bytes.slice(start, end - start));
            used = end;
            continue;
        }
        file.chunks.emplace_back();
        const auto fault =
            std::max(start, end) > data.bytes.size() ? "passes the end of " + data.name : "is out of order";
        if (start != end)
            report.damage.push_back(
                {head.name, fmt::format("chunk {}, from {:#x} to {:#x}, {}", chunk, start, end, fault), chunk * 4});
    }
    file.trailer = data.bytes.slice(used, data.bytes.size() - used);
    const std::size_t unlisted = file.trailer.size();
    const bool endsInAnOffset = !asText(head.bytes.view()).ends_with('\x1A') && head.bytes.size() % 4 != 0;
    if ((adoptUnlistedChunks(file) || endsInAnOffset) && report.damage.size() == damageBefore)
        report.damage.push_back(
            {head.name,
             fmt::format("the file is cut short: it ends after {} chunks, and {} goes on for {} bytes", count,
                         data.name, unlisted),
             head.bytes.size()});
    file.effectCount = findEffectCount(file.chunks);
    const auto lacksAByte = [](const Blob& chunk) {
        return chunk.size() >= kSpeakerHeaderBytes &&
               numberAt(chunk.view(), 0, 4) + kSpeakerHeaderBytes == chunk.size() + 1;
    };
    if (std::any_of(file.chunks.begin(), file.chunks.begin() + file.effectCount, lacksAByte))
        report.notes.push_back(
            fmt::format("The chunks of {} lack their last byte, as one version of WDC wrote them.", data.name));
    return file;
}

AudioFiles writeAudio(const AudioFile& file) {
    AudioFiles files;
    for (const Blob& chunk : file.chunks) {
        appendNumber(files.head, files.data.size(), 4);
        appendBytes(files.data, chunk.view());
    }
    appendNumber(files.head, files.data.size(), 4);
    appendBytes(files.data, file.trailer.view());
    return files;
}

}  // namespace ww
