#include "tools/assets/text_pages.h"

#include "formats/base/encoding.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "tools/assets/chunk_names.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kPageWidth = 320;
constexpr int kPageHeight = 200;
constexpr int kPageMargin = 16;
constexpr int kTextRows = 15;
constexpr int kTextRowHeight = 10;
constexpr int kPictureGap = 8;
constexpr std::uint8_t kPaperColour = 0x11;
constexpr std::size_t kLongestText = 30'000;
constexpr std::size_t kLongestWord = 79;
constexpr std::size_t kMostPages = 500;

class Typesetter {
public:
    Typesetter(const GameSet& set, std::string_view text)
        : m_graphics(*set.graphics),
          m_names(chunkNames(set)),
          m_font(m_graphics.font(0).value_or(Font())),
          m_text(text) {}

    TextLayout run() && {
        if (!startsWithPage(asBytes(m_text)))
            return {{}, {"The text must start with ^P, or the game stops with an error."}};
        m_at = m_text.find('^');
        while (!m_ended && m_at < m_text.size())
            setNext();
        if (!m_ended || m_at > kLongestText)
            m_layout.problems.push_back(
                fmt::format("The game stops with an error unless ^E ends the text within {} bytes.", kLongestText));
        for (m_page = 0; m_page < m_layout.pages.size(); ++m_page)
            drawText(fmt::format("pg {} of {}", m_page + 1, m_layout.pages.size()), 213, 183, 0x4F);
        return std::move(m_layout);
    }

private:
    struct Margins {
        int left = kPageMargin;
        int right = kPageWidth - kPageMargin;
    };

    [[nodiscard]] int lineNumber() const { return static_cast<int>(std::ranges::count(m_text.substr(0, m_at), '\n')); }
    [[nodiscard]] bool isFull() const { return m_row >= kTextRows; }

    void complain(std::string_view what) {
        constexpr std::size_t kMostProblems = 5;
        if (m_layout.problems.size() < kMostProblems)
            m_layout.problems.push_back(fmt::format("Line {}: {}.", lineNumber() + 1, what));
    }

    void setNext() {
        const auto letter = static_cast<std::uint8_t>(m_text[m_at]);
        if (letter == '^') {
            obey();
        } else if (letter > ' ') {
            setWord();
        } else {
            ++m_at;
            if (letter == '\n')
                startRow(m_row + 1);
            else if (letter == '\t')
                m_x = (m_x + 8) & ~7;
        }
    }

    void obey() {
        const std::string command = upperCased(m_text.substr(m_at + 1, 1));
        m_at = std::min(m_at + 2, m_text.size());
        if (command == "C") {
            m_colour = numberIn<std::uint8_t>(m_text.substr(m_at, 2), 16).value_or(m_colour);
            m_at = std::min(m_at + 2, m_text.size());
        } else if (command == ">") {
            m_x = kPageWidth / 2;
        } else if (command == "E" || (command == "P" && m_layout.pages.size() == kMostPages)) {
            m_ended = true;
        } else if (command.find_first_of("PGTLB;") == 0) {
            const std::size_t end = std::min(m_text.find('\n', m_at), m_text.size());
            obeyLine(command.front(), numbersIn(m_text.substr(m_at, end - m_at)));
            m_at = std::min(end + 1, m_text.size());
        } else {
            complain(fmt::format("{} is not a command", quotedExcerpt("^" + command)));
        }
    }

    static std::array<int, 4> numbersIn(std::string_view line) {
        std::array<int, 4> numbers{};
        for (int& number : numbers) {
            line.remove_prefix(std::min(line.find_first_of("0123456789"), line.size()));
            const std::string_view digits = line.substr(0, line.find_first_not_of("0123456789"));
            number = numberIn<std::uint16_t>(digits).value_or(0);
            line.remove_prefix(digits.size());
        }
        return numbers;
    }

    void obeyLine(char command, std::array<int, 4> numbers) {
        const auto [y, x, third, fourth] = numbers;
        if (command == 'P') {
            startPage();
        } else if (command == 'L') {
            startRow(std::max(0, (y - kPageMargin) / kTextRowHeight));
            m_x = x;
        } else if (command == 'B') {
            drawImage(IndexedImage::filled(std::min(third, kPageWidth), std::min(fourth, kPageHeight), kPaperColour), x,
                      y);
        } else if (command != ';') {
            const auto picture = m_graphics.pictureInChunk(third);
            if (!picture) {
                complain(fmt::format("chunk {} is not a picture", third));
                return;
            }
            drawImage(*picture, x & ~7, y);
            if (command == 'G')
                flowRound(*picture, x, y);
        }
    }

    void flowRound(const IndexedImage& picture, int x, int y) {
        const int last = std::min((y + picture.height - kPageMargin) / kTextRowHeight, kTextRows - 1);
        for (int row = std::max(0, (y - kPageMargin) / kTextRowHeight); row <= last; ++row) {
            if (x + picture.width / 2 > kPageWidth / 2)
                m_margins[row].right = x - kPictureGap;
            else
                m_margins[row].left = x + picture.width + kPictureGap;
        }
        if (!isFull())
            m_x = std::max(m_x, m_margins[m_row].left);
    }

    void startPage() {
        m_page = m_layout.pages.size();
        m_layout.pages.push_back({IndexedImage::filled(kPageWidth, kPageHeight, kPaperColour), lineNumber()});
        drawFramePart("top", 0, 0);
        drawFramePart("left", 0, 8);
        drawFramePart("right", 312, 8);
        drawFramePart("bottom", 8, 176);
        m_margins.fill({});
        m_colour = 0;
        m_overflowed = false;
        startRow(0);
    }

    void startRow(int row) {
        m_row = row;
        m_x = isFull() ? kPageMargin : m_margins[row].left;
    }

    void setWord() {
        const std::size_t start = m_at;
        while (m_at < m_text.size() && static_cast<std::uint8_t>(m_text[m_at]) > ' ')
            ++m_at;
        const std::string_view word = m_text.substr(start, m_at - start);
        if (word.size() > kLongestWord)
            complain(fmt::format("a word of more than {} characters stops the game", kLongestWord));
        int width = 0;
        for (const char letter : word)
            width += glyphOf(letter).width;
        while (!isFull() && m_x + width > m_margins[m_row].right)
            startRow(m_row + 1);
        if (isFull()) {
            if (!std::exchange(m_overflowed, true))
                complain(fmt::format("page {} is full, and the rest of it is dropped", m_page + 1));
            return;
        }
        drawText(word, m_x, kPageMargin + m_row * kTextRowHeight, m_colour);
        constexpr int kSpaceWidth = 7;
        for (m_x += width; m_at < m_text.size() && m_text[m_at] == ' '; ++m_at)
            m_x += kSpaceWidth;
    }

    [[nodiscard]] const Glyph& glyphOf(char letter) const { return m_font.glyphs[static_cast<std::uint8_t>(letter)]; }

    void drawText(std::string_view text, int x, int y, std::uint8_t colour) {
        for (const char letter : text) {
            const Glyph& glyph = glyphOf(letter);
            drawImage({glyph.width, m_font.height, Bytes(glyph.pixels.size(), colour), glyph.pixels}, x, y);
            x += glyph.width;
        }
    }

    void drawFramePart(std::string_view part, int x, int y) {
        const auto named = std::ranges::find(m_names, fmt::format("Text frame, {}", part));
        if (const auto picture = m_graphics.pictureInChunk(static_cast<int>(named - m_names.begin())))
            drawImage(*picture, x, y);
    }

    void drawImage(const IndexedImage& image, int left, int top) {
        for (int y = 0; y < std::min(image.height, kPageHeight - top); ++y) {
            for (int x = 0; x < std::min(image.width, kPageWidth - left); ++x) {
                if (image.isOpaque(x, y))
                    m_layout.pages[m_page].image.set(left + x, top + y, image.at(x, y));
            }
        }
    }

    const GraphicsFile& m_graphics;
    std::vector<std::string> m_names;
    Font m_font;
    std::string_view m_text;
    TextLayout m_layout;
    std::array<Margins, kTextRows> m_margins;
    std::size_t m_at = 0;
    std::size_t m_page = 0;
    int m_row = 0;
    int m_x = 0;
    std::uint8_t m_colour = 0;
    bool m_overflowed = false;
    bool m_ended = false;
};

}  // namespace

TextLayout layOutText(const GameSet& set, std::string_view text) {
    return set.graphics ? Typesetter(set, text).run() : TextLayout();
}

std::string editableText(ByteView chunk) {
    std::string text = decoded(asText(chunk), kWindowsText).value_or("");
    std::erase(text, '\r');
    return text;
}

Bytes textChunkOf(std::string_view utf8) {
    const auto continues = [](char byte) { return (static_cast<std::uint8_t>(byte) & 0xC0) == 0x80; };
    std::string text;
    while (!utf8.empty()) {
        const std::string_view letter(utf8.begin(), std::find_if_not(utf8.begin() + 1, utf8.end(), continues));
        text += letter == "\n" ? "\r\n" : encoded(letter, kWindowsText).value_or("?");
        utf8.remove_prefix(letter.size());
    }
    return {text.begin(), text.end()};
}

bool startsWithPage(ByteView chunk) {
    return GraphicsChunk::fromData({chunk.begin(), chunk.end()}).kind == ChunkKind::Text;
}

}  // namespace ww
