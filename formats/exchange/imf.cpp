#include "formats/exchange/imf.h"

#include "formats/base/byte_io.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kImfEventBytes = 4;
constexpr std::size_t kMaxImfBytes = std::size_t{1} << 20;

struct ImfParts {
    ByteView events;
    ByteView trailer;
};

/// After its signature, the wrapper has a title, a game's name, a spare byte and a length of 32 bits.
Result<ImfParts> unwrapImf(const NamedBlob& file) {
    const ByteView bytes = file.bytes.view();
    const std::size_t titleEnd = std::min(asText(bytes).find('\0'), bytes.size());
    const std::size_t lengthAt = std::min(asText(bytes).find('\0', titleEnd + 1), bytes.size()) + 2;
    if (!holdsRange(bytes, lengthAt, 4) || !holdsRange(bytes, lengthAt + 4, numberAt(bytes, lengthAt, 4)))
        return failAtOffset(file.name, bytes.size(), "the file ends before its music does");
    const ByteView rest = bytes.subspan(lengthAt + 4);
    const std::size_t length = numberAt(bytes, lengthAt, 4);
    return length == 0 ? ImfParts{rest, {}} : ImfParts{rest.first(length), rest.subspan(length)};
}

/// Read two bytes out of step, events have their register and value for a delay, which makes it very long.
double meanDelayOf(ByteView events) {
    double total = 0;
    for (std::size_t at = 0; holdsRange(events, at, kImfEventBytes); at += kImfEventBytes)
        total += wordAt(events, at + 2);
    return total / static_cast<double>(events.size());
}

Result<ImfParts> splitImf(const NamedBlob& file) {
    const ByteView bytes = file.bytes.view();
    if (asText(bytes).starts_with("ADLIB\x01"))
        return unwrapImf(file);
    const std::size_t length = bytes.size() < 2 ? 0 : wordAt(bytes, 0);
    if (isMidi(bytes))
        return fail(file.name, "is MIDI, which must be imported before it can stand for IMF music");
    if (length == 0)
        return ImfParts{bytes, {}};
    if (length % kImfEventBytes == 0 && holdsRange(bytes, 2, length) &&
        (bytes.size() % kImfEventBytes != 0 || meanDelayOf(bytes.subspan(2, length)) <= meanDelayOf(bytes)))
        return ImfParts{bytes.subspan(2, length), bytes.subspan(2 + length)};
    const auto isOtherFormat = [&](std::string_view magic) { return asText(bytes).starts_with(magic); };
    if (bytes.size() % kImfEventBytes != 0 ||
        std::ranges::any_of(std::array{"OggS", "RIFF", "fLaC", "ID3", "DBRAWOPL"}, isOtherFormat))
        return fail(file.name, "is not IMF or WLF music, or has been cut short");
    return ImfParts{bytes, {}};
}

}  // namespace

Result<Music> decodeImf(const NamedBlob& file) {
    WW_CHECK(checkLength(file, kMaxImfBytes));
    WW_TRY(const ImfParts parts, splitImf(file));
    Music music{.trailer = Bytes(parts.trailer.begin(), parts.trailer.end())};
    for (std::size_t at = 0; holdsRange(parts.events, at, kImfEventBytes); at += kImfEventBytes)
        music.events.push_back({parts.events[at], parts.events[at + 1], wordAt(parts.events, at + 2)});
    if (music.events.empty())
        return fail(file.name, "holds no music");
    return music;
}

Result<Bytes> encodeImf(const Music& music, ImfType type) {
    if (type == ImfType::Counted)
        return encodeMusic(music);
    // A first word of zero is what tells a reader that there is no length.
    const bool startsWithZero = !music.events.empty() && music.events[0].address == 0 && music.events[0].value == 0;
    Bytes out(startsWithZero ? 0 : kImfEventBytes);
    for (const MusicEvent& event : music.events) {
        out.insert(out.end(), {event.address, event.value});
        appendNumber(out, event.delay, 2);
    }
    return out;
}

Music retimed(const Music& music, int fromRate, int toRate) {
    constexpr std::int64_t kLongestDelay = 0xFFFF;
    Music changed{.trailer = music.trailer};
    std::int64_t ticksRead = 0;
    std::int64_t ticksWritten = 0;
    for (MusicEvent event : music.events) {
        ticksRead += event.delay;
        const std::int64_t due = (ticksRead * toRate + fromRate / 2) / fromRate;
        do {
            event.delay = static_cast<std::uint16_t>(std::min(due - ticksWritten, kLongestDelay));
            ticksWritten += event.delay;
            changed.events.push_back(event);
            event = {};
        } while (ticksWritten < due);
    }
    return changed;
}

}  // namespace ww
