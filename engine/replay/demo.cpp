#include "engine/replay/recording.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kDemoHeaderBytes = 4;
constexpr std::size_t kDemoRecordBytes = 3;

}  // namespace

Result<Recording> decodeDemo(ByteView chunk, const std::string& fileName) {
    if (chunk.size() < kDemoHeaderBytes)
        return failAtOffset(fileName, chunk.size(), "a demo ends inside its header");
    const std::size_t length = chunk[1] | chunk[2] << 8;
    if (length < kDemoHeaderBytes || length > chunk.size() || (length - kDemoHeaderBytes) % kDemoRecordBytes != 0)
        return failAtOffset(
            fileName, 1,
            fmt::format("a demo of {} bytes gives its length as {}, which is not a whole number of its frames",
                        chunk.size(), length));

    Recording recording{demoOptions(chunk[0])};
    for (std::size_t at = kDemoHeaderBytes; at < length; at += kDemoRecordBytes)
        recording.frames.push_back(
            {{chunk[at], static_cast<std::int8_t>(chunk[at + 1]), static_cast<std::int8_t>(chunk[at + 2])}});
    return recording;
}

Result<Bytes> encodeDemo(const Recording& recording) {
    // The game cannot load a larger chunk.
    constexpr std::size_t kMostFrames = (65519 - kDemoHeaderBytes) / kDemoRecordBytes;
    const int slot = recording.options.slot;
    if (recording.options != demoOptions(slot) || slot > 255)
        return fail(
            "a demo starts a new game on the hardest skill at the map's own start, with the original rules and no "
            "cheats");
    if (std::ranges::any_of(recording.frames, [](const RecordedFrame& frame) { return frame.tics != kDemoFrameTics; }))
        return fail("every frame of a demo lasts 4 tics, so it must be played at 17.5 frames a second");
    if (std::ranges::any_of(recording.frames, [](const RecordedFrame& frame) { return frame.input.sidestep != 0; }))
        return fail("a demo cannot turn and sidestep in the same frame");
    if (recording.frames.empty() || recording.frames.size() > kMostFrames)
        return fail(
            fmt::format("a demo holds 1 to {} frames, and this run has {}", kMostFrames, recording.frames.size()));

    const std::size_t length = kDemoHeaderBytes + kDemoRecordBytes * recording.frames.size();
    const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
    Bytes chunk{byte(slot), byte(length), byte(length >> 8), 0};
    for (const RecordedFrame& frame : recording.frames)
        chunk.insert(chunk.end(), {frame.input.buttons, byte(frame.input.turn), byte(frame.input.move)});
    return chunk;
}

}  // namespace ww
