#include "formats/audio/sounds.h"

#include "formats/base/byte_io.h"

#include <fmt/format.h>

#include <algorithm>

namespace ww {
namespace {

constexpr std::size_t kMusicEventBytes = 4;

/// Without the section marks at its end. WDC's last chunk lacks the final '!'.
ByteView withoutMarks(ByteView bytes) {
    if (const auto cut = kIdMark.substr(0, 3); asText(bytes).ends_with(cut))
        bytes = bytes.first(bytes.size() - cut.size());
    while (asText(bytes).ends_with(kIdMark))
        bytes = bytes.first(bytes.size() - kIdMark.size());
    return bytes;
}

/// Empty if the chunk has no steps, or no room for those it announces.
ByteView effectSteps(ByteView chunk, std::size_t headerBytes) {
    // One version of WDC dropped each chunk's last byte.
    if (chunk.size() < headerBytes || numberAt(chunk, 0, 4) > chunk.size() - headerBytes + 1)
        return {};
    return chunk.subspan(headerBytes, std::min<std::size_t>(numberAt(chunk, 0, 4), chunk.size() - headerBytes));
}

Bytes copied(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

}  // namespace

std::optional<SpeakerEffect> decodeSpeakerEffect(ByteView chunk) {
    const ByteView steps = effectSteps(chunk, kSpeakerHeaderBytes);
    if (steps.empty())
        return std::nullopt;
    return SpeakerEffect{wordAt(chunk, 4), copied(steps)};
}

std::optional<AdLibEffect> decodeAdLibEffect(ByteView chunk) {
    const ByteView steps = effectSteps(chunk, kAdLibHeaderBytes);
    if (steps.empty())
        return std::nullopt;
    AdLibEffect effect{.priority = wordAt(chunk, 4),
                       .block = chunk[kAdLibHeaderBytes - 1],
                       .steps = copied(steps),
                       .trailer = copied(withoutMarks(chunk.subspan(kAdLibHeaderBytes + steps.size())))};
    std::ranges::copy(chunk.subspan(6, effect.instrument.size()), effect.instrument.begin());
    return effect;
}

bool isMidi(ByteView chunk) {
    const std::size_t start = asText(chunk).substr(0, 8).find("MThd");
    return start == 0 || start == 2 || start == 4;
}

std::optional<Music> decodeMusic(ByteView chunk) {
    // A track that id left out is a zero length and a title, in this many bytes.
    constexpr std::size_t kStubBytes = 88;
    const auto isOtherFormat = [&](std::string_view magic) { return asText(chunk).starts_with(magic); };
    if (chunk.size() < 2 + kMusicEventBytes || isMidi(chunk) ||
        std::ranges::any_of(std::array{"OggS", "RIFF", "fLaC", "ID3"}, isOtherFormat))
        return std::nullopt;

    Music music;
    ByteView events = withoutMarks(chunk);
    if (const std::size_t length = wordAt(chunk, 0); length > 0) {
        events = chunk.subspan(2, std::min(length, chunk.size() - 2));
        music.trailer = copied(withoutMarks(chunk.subspan(2 + events.size())));
    } else if (events.size() <= kStubBytes) {
        return std::nullopt;
    }
    for (std::size_t at = 0; holdsRange(events, at, kMusicEventBytes); at += kMusicEventBytes)
        music.events.push_back({events[at], events[at + 1], wordAt(events, at + 2)});
    return music.events.empty() ? std::nullopt : std::optional(std::move(music));
}

Bytes encodeSpeakerEffect(const SpeakerEffect& effect) {
    Bytes out;
    appendNumber(out, effect.steps.size(), 4);
    appendNumber(out, effect.priority, 2);
    appendBytes(out, effect.steps);
    out.push_back(0);
    return out;
}

Bytes encodeAdLibEffect(const AdLibEffect& effect) {
    Bytes out;
    appendNumber(out, effect.steps.size(), 4);
    appendNumber(out, effect.priority, 2);
    appendBytes(out, effect.instrument);
    appendNumber(out, effect.block, 1);
    appendBytes(out, effect.steps);
    appendBytes(out, effect.trailer);
    return out;
}

Result<Bytes> encodeMusic(const Music& music) {
    constexpr std::size_t kMostEvents = 0xFFFF / kMusicEventBytes;
    if (music.events.size() > kMostEvents)
        return fail(fmt::format("a track holds {} events, and this has {}", kMostEvents, music.events.size()));
    Bytes out;
    appendNumber(out, music.events.size() * kMusicEventBytes, 2);
    for (const MusicEvent& event : music.events) {
        out.insert(out.end(), {event.address, event.value});
        appendNumber(out, event.delay, 2);
    }
    appendBytes(out, music.trailer);
    return out;
}

}  // namespace ww
