#include "formats/graphics/demo.h"

#include "formats/base/byte_io.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kDemoHeaderBytes = 4;
constexpr std::size_t kDemoFrameBytes = 3;

/// Version 1.0 recorded the length of each frame too, in a fourth byte, and no later game can play that.
bool hasTimedFrames(ByteView demo) {
    constexpr int kLongestFrameTics = 10;
    bool isTimed = demo.size() % 4 == 0 && demo.size() > 100;
    for (std::size_t at = kDemoHeaderBytes + 3; isTimed && at < demo.size(); at += 4)
        isTimed = demo[at] >= 1 && demo[at] <= kLongestFrameTics;
    return isTimed;
}

}  // namespace

std::optional<Demo> decodeDemo(ByteView chunk) {
    const std::size_t length = chunk.size() < kDemoHeaderBytes ? 0 : wordAt(chunk, 1);
    if (length < kDemoHeaderBytes || length > chunk.size() || (length - kDemoHeaderBytes) % kDemoFrameBytes != 0)
        return std::nullopt;
    // The Spear demo's chunk goes on past the end of its recording.
    chunk = chunk.first(length);
    if (hasTimedFrames(chunk))
        return std::nullopt;
    Demo demo{.slot = chunk[0]};
    for (std::size_t at = kDemoHeaderBytes; at < chunk.size(); at += kDemoFrameBytes)
        demo.frames.push_back(
            {chunk[at], static_cast<std::int8_t>(chunk[at + 1]), static_cast<std::int8_t>(chunk[at + 2])});
    return demo;
}

Result<Bytes> encodeDemo(const Demo& demo) {
    constexpr std::size_t kMostFrames = (0xFFFF - kDemoHeaderBytes) / kDemoFrameBytes;
    if (demo.frames.size() > kMostFrames)
        return fail(fmt::format("a demo holds {} frames, and this has {}", kMostFrames, demo.frames.size()));
    if (demo.slot < 0 || demo.slot > 0xFF)
        return fail(fmt::format("a demo cannot play slot {}", demo.slot));
    Bytes out;
    appendNumber(out, demo.slot, 1);
    appendNumber(out, kDemoHeaderBytes + demo.frames.size() * kDemoFrameBytes, 2);
    out.push_back(0);
    for (const DemoFrame& frame : demo.frames)
        out.insert(out.end(),
                   {frame.buttons, static_cast<std::uint8_t>(frame.turn), static_cast<std::uint8_t>(frame.move)});
    return out;
}

}  // namespace ww
