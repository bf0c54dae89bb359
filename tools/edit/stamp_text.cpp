#include "tools/edit/stamp_text.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::string_view kStampSignature = "wolfwright-stamp";
constexpr int kStampVersion = 1;
constexpr std::string_view kUncoveredCell = ".";
constexpr int kLargestStampNumber = 0xFFFF;
constexpr int kLastStampPlane = 0xFF;

/// Reads words between any white space, knowing where each began.
class StampWords {
public:
    StampWords(std::string text, std::string source) : m_text(std::move(text)), m_source(std::move(source)) {
        advance();
    }

    [[nodiscard]] bool atEnd() const { return m_word.empty(); }
    [[nodiscard]] std::size_t bytesLeft() const { return m_text.size() - m_start; }

    /// Takes the next word if it is this one.
    bool take(std::string_view word) {
        const bool found = m_word == word;
        if (found)
            advance();
        return found;
    }

    [[nodiscard]] Result<int> number(std::string_view what, int least, int most) {
        const auto value = numberIn<int>(m_word);
        if (!value || *value < least || *value > most)
            return reject(fmt::format("expected {} from {} to {}", what, least, most));
        advance();
        return *value;
    }

    [[nodiscard]] Failure reject(std::string cause) const {
        return failAtByte(m_source, m_text, m_start, std::move(cause));
    }

private:
    void advance() {
        constexpr std::string_view kSpace = " \t\r\n";
        m_start = std::min(m_text.find_first_not_of(kSpace, m_start + m_word.size()), m_text.size());
        m_word = m_text.substr(m_start, m_text.find_first_of(kSpace, m_start) - m_start);
    }

    std::string m_text;
    std::string m_source;
    std::size_t m_start = 0;
    std::string m_word;
};

Result<> readStampPlane(StampWords& words, Stamp& stamp) {
    if (!words.take("plane"))
        return words.reject("expected \"plane\"");
    WW_TRY(const int number, words.number("a plane", 0, kLastStampPlane));
    const bool isFirst = stamp.planes.empty();
    const auto [entry, isNew] =
        stamp.planes.try_emplace(static_cast<Plane>(number), stamp.covered.width(), stamp.covered.height());
    if (!isNew)
        return words.reject(fmt::format("plane {} is given twice", number));
    for (const TilePos pos : stamp.tiles()) {
        if (!isFirst && stamp.covered[pos] == 0) {
            if (!words.take(kUncoveredCell))
                return words.reject("expected a dot, as in the first plane");
        } else if (!isFirst || !words.take(kUncoveredCell)) {
            WW_TRY(const int code, words.number("a code", 0, kLargestStampNumber));
            entry->second[pos] = static_cast<Code>(code);
            stamp.covered[pos] = 1;
        }
    }
    return {};
}

}  // namespace

std::string writeStamp(const Stamp& stamp) {
    std::string text = fmt::format("{} {}\nsize {} {}\n", kStampSignature, kStampVersion, stamp.covered.width(),
                                   stamp.covered.height());
    for (const auto& [plane, codes] : stamp.planes) {
        text += fmt::format("plane {}\n", static_cast<int>(plane));
        for (const TilePos pos : stamp.tiles()) {
            text += stamp.covered[pos] != 0 ? fmt::format("{:>3}", codes[pos]) : fmt::format("{:>3}", kUncoveredCell);
            text += pos.x == stamp.tiles().last.x ? '\n' : ' ';
        }
    }
    return text;
}

bool looksLikeStamp(std::string_view text) {
    return StampWords(decodeText(text, {}).value_or(""), {}).take(kStampSignature);
}

Result<Stamp> readStamp(std::string_view text, const std::string& source) {
    WW_TRY(std::string utf8, decodeText(text, source));
    StampWords words(std::move(utf8), source);
    if (!words.take(kStampSignature))
        return fail(source, "this is not a piece of a map");
    WW_TRY(const int version, words.number("a version", 1, kLargestStampNumber));
    if (version > kStampVersion)
        return fail(source, fmt::format("version {} needs a newer Wolfwright", version));
    if (!words.take("size"))
        return words.reject("expected \"size\"");
    WW_TRY(const int width, words.number("a width", 1, kLargestStampNumber));
    WW_TRY(const int height, words.number("a height", 1, kLargestStampNumber));
    if (static_cast<std::size_t>(width) * height > words.bytesLeft())
        return words.reject(fmt::format("the text is too short for {}x{} tiles", width, height));

    Stamp stamp{.covered = {width, height}};
    while (!words.atEnd())
        WW_CHECK(readStampPlane(words, stamp));
    return stamp;
}

}  // namespace ww
