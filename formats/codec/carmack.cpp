#include "formats/codec/carmack.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace ww {
namespace {

constexpr std::uint8_t kNearTag = 0xA7;
constexpr std::uint8_t kFarTag = 0xA8;
constexpr int kLongestCopy = 255;
constexpr int kNearReach = 255;
constexpr int kLastFarSource = 0xFFFF;
constexpr int kNearBytes = 3;
constexpr int kFarBytes = 4;

/// A copy, or with length 0 a single word.
struct CarmackItem {
    int source = 0;
    int length = 0;
    bool isFar = false;
};

bool needsEscape(std::uint16_t word) {
    return word >> 8 == kNearTag || word >> 8 == kFarTag;
}

/// Finds the longest earlier match at a position, and the nearest among equals.
class MatchFinder {
public:
    explicit MatchFinder(std::span<const std::uint16_t> words) : m_words(words), m_earlier(words.size(), -1) {
        // A far copy only pays from three words up, so its sources are chained by their first three.
        std::unordered_map<std::uint64_t, int> latest;
        for (int at = 0; at + 2 < std::ssize(words); ++at) {
            const auto key = std::uint64_t{words[at]} << 32 | std::uint64_t{words[at + 1]} << 16 | words[at + 2];
            int& last = latest.try_emplace(key, -1).first->second;
            m_earlier[at] = last;
            if (at <= kLastFarSource)
                last = at;
        }
    }

    [[nodiscard]] CarmackItem nearMatch(int at) const {
        CarmackItem best;
        for (int source = at - 1; source >= std::max(0, at - kNearReach); --source)
            improve(best, source, at);
        return best;
    }

    [[nodiscard]] CarmackItem farMatch(int at) const {
        // Enough to try every source in a 64x64 plane, and what keeps the time linear in larger ones.
        constexpr int kMostTries = 4096;
        CarmackItem best{.isFar = true};
        int source = m_earlier[at];
        for (int tries = 0; source >= 0 && tries < kMostTries && best.length < kLongestCopy; ++tries) {
            improve(best, source, at);
            source = m_earlier[source];
        }
        return best;
    }

private:
    void improve(CarmackItem& best, int source, int at) const {
        const int limit = std::min({kLongestCopy, at - source, static_cast<int>(m_words.size()) - at});
        if (limit <= best.length || m_words[source + best.length] != m_words[at + best.length])
            return;
        int length = 0;
        while (length < limit && m_words[source + length] == m_words[at + length])
            ++length;
        if (length > best.length) {
            best.source = source;
            best.length = length;
        }
    }

    std::span<const std::uint16_t> m_words;
    std::vector<int> m_earlier;
};

CarmackItem ted5Item(const MatchFinder& finder, int at) {
    const CarmackItem nearMatch = finder.nearMatch(at);
    const CarmackItem farMatch = finder.farMatch(at);
    if (farMatch.length > nearMatch.length && farMatch.length >= 3)
        return farMatch;
    return nearMatch.length >= 2 ? nearMatch : CarmackItem{};
}

/// For each position, the first item of the shortest coding of all that follows it.
std::vector<CarmackItem> optimalItems(const MatchFinder& finder, std::span<const std::uint16_t> words) {
    std::vector<CarmackItem> items(words.size());
    std::vector<int> bytesFrom(words.size() + 1);
    for (int at = static_cast<int>(words.size()) - 1; at >= 0; --at) {
        bytesFrom[at] = bytesFrom[at + 1] + (needsEscape(words[at]) ? 3 : 2);
        for (CarmackItem match : {finder.nearMatch(at), finder.farMatch(at)}) {
            for (; match.length >= 2; --match.length) {
                const int bytes = bytesFrom[at + match.length] + (match.isFar ? kFarBytes : kNearBytes);
                if (bytes < bytesFrom[at]) {
                    bytesFrom[at] = bytes;
                    items[at] = match;
                }
            }
        }
    }
    return items;
}

}  // namespace

Result<Bytes> expandCarmack(ByteReader in, std::size_t wordCount) {
    Bytes out;
    while (out.size() < wordCount * 2) {
        const auto start = in.offset();
        const auto done = out.size() / 2;
        const auto count = in.u8();
        const auto tag = in.u8();
        const bool isTagged = tag == kNearTag || tag == kFarTag;
        std::optional<std::uint16_t> argument = count;
        if (isTagged && tag == kFarTag && count != 0)
            argument = in.u16();
        else if (isTagged)
            argument = in.u8();
        if (!tag || !argument)
            return in.errorAt(start, fmt::format("data ends {} words early", wordCount - done));
        if (!isTagged || count == 0) {
            out.insert(out.end(), {static_cast<std::uint8_t>(*argument), *tag});
            continue;
        }

        const std::size_t source = tag == kFarTag ? *argument : done - *argument;
        if (source >= done)
            return in.errorAt(start, fmt::format("a copy starts outside the {} words unpacked so far", done));
        if (*count > wordCount - done)
            return in.errorAt(start,
                              fmt::format("copy of {} words overflows the plane ({} left)", *count, wordCount - done));
        // Byte by byte, since a copy may overlap its own output.
        for (std::size_t byte = source * 2; byte < (source + *count) * 2; ++byte)
            out.push_back(out[byte]);
    }
    return out;
}

Bytes compressCarmack(std::span<const std::uint16_t> words, CarmackParse parse) {
    const MatchFinder finder(words);
    const auto optimal = parse == CarmackParse::Optimal ? optimalItems(finder, words) : std::vector<CarmackItem>();
    Bytes out;
    for (int at = 0; at < std::ssize(words);) {
        const CarmackItem item = parse == CarmackParse::Optimal ? optimal[at] : ted5Item(finder, at);
        if (item.length > 0) {
            out.insert(out.end(), {static_cast<std::uint8_t>(item.length), item.isFar ? kFarTag : kNearTag});
            appendNumber(out, item.isFar ? item.source : at - item.source, item.isFar ? 2 : 1);
        } else if (needsEscape(words[at])) {
            appendNumber(out, words[at] & 0xFF00, 2);
            appendNumber(out, words[at], 1);
        } else {
            appendNumber(out, words[at], 2);
        }
        at += std::max(1, item.length);
    }
    return out;
}

}  // namespace ww
