#include "formats/codec/rlew.h"

#include <fmt/format.h>

namespace ww {

Result<Words> expandRlew(ByteReader in, std::uint16_t tag, std::size_t wordCount) {
    Words out;
    out.reserve(wordCount);
    while (out.size() < wordCount) {
        const auto start = in.offset();
        const auto left = wordCount - out.size();
        const auto word = in.u16();
        const auto count = word == tag ? in.u16() : std::uint16_t{1};
        const auto value = word == tag ? in.u16() : word;
        if (!count || !value)
            return in.errorAt(start, fmt::format("data ends {} words early", left));
        if (*count > left)
            return in.errorAt(start, fmt::format("run of {} words overflows the plane ({} left)", *count, left));
        out.insert(out.end(), *count, *value);
    }
    return out;
}

Words compressRlew(std::span<const std::uint16_t> words, std::uint16_t tag) {
    constexpr std::size_t kShortestRun = 4;
    constexpr std::size_t kLongestRun = 0xFFFF;
    Words out;
    for (std::size_t start = 0; start < words.size();) {
        const std::uint16_t value = words[start];
        std::size_t count = 1;
        while (count < kLongestRun && start + count < words.size() && words[start + count] == value)
            ++count;
        if (count >= kShortestRun || value == tag)
            out.insert(out.end(), {tag, static_cast<std::uint16_t>(count), value});
        else
            out.insert(out.end(), count, value);
        start += count;
    }
    return out;
}

}  // namespace ww
