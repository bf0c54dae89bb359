#include "formats/graphics/demo.h"

#include "formats/base/byte_io.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kDemoHeaderBytes = 4;
constexpr std::size_t kDemoFrameBytes = 3;

}  // namespace

std::optional<Demo> decodeDemo(ByteView chunk) {
    if (chunk.size() < kDemoHeaderBytes || wordAt(chunk, 1) != chunk.size() ||
        (chunk.size() - kDemoHeaderBytes) % kDemoFrameBytes != 0)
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
