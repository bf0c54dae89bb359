#include "formats/base/text_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace ww {
namespace {

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

std::size_t blankAtStart(std::string_view text) {
    return text.starts_with(' ') || text.starts_with('\t') ? 1 : text.starts_with(kNoBreakSpace) ? 2 : 0;
}

std::size_t blankAtEnd(std::string_view text) {
    return text.ends_with(' ') || text.ends_with('\t') ? 1 : text.ends_with(kNoBreakSpace) ? 2 : 0;
}

bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

}  // namespace

Result<std::string> decodeText(std::string_view bytes, const std::string& fileName, Encoding encoding) {
    encoding = takeByteOrderMark(bytes, encoding);
    // Any bytes are text in a code page, so UTF-8 would pass for it, with wrong letters.
    const auto isAscii = [](unsigned char byte) { return byte < 0x80; };
    if ((encoding == kWindowsText || encoding == kDosText) && !std::ranges::all_of(bytes, isAscii) &&
        decoded(bytes, kUtf8))
        return fail(
            fileName,
            fmt::format("is UTF-8, and this kind of file is {0}; save it as {0}, or with a byte order mark", encoding));
    if (auto text = decoded(bytes, encoding))
        return std::move(*text);
    return fail(fileName, fmt::format("is not {} text; save it as UTF-8", encoding));
}

Result<> checkLength(const NamedBlob& file, std::size_t maxBytes) {
    if (file.bytes.size() > maxBytes)
        return fail(file.name, fmt::format("has {} bytes, over the limit of {}", file.bytes.size(), maxBytes));
    return {};
}

Result<std::string> decodeTextFile(const NamedBlob& file, std::size_t maxBytes, Encoding encoding) {
    WW_CHECK(checkLength(file, maxBytes));
    return decodeText(asText(file.bytes.view()), file.name, encoding);
}

std::string_view withoutBlanks(std::string_view text) {
    while (const std::size_t size = blankAtStart(text))
        text.remove_prefix(size);
    while (const std::size_t size = blankAtEnd(text))
        text.remove_suffix(size);
    return text;
}

std::string_view takeWord(std::string_view& text) {
    while (const std::size_t size = blankAtStart(text))
        text.remove_prefix(size);
    std::size_t length = 0;
    while (length < text.size() && blankAtStart(text.substr(length)) == 0)
        ++length;
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

std::string quotedExcerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 40);
    while (length < text.size() && continuesCharacter(text[length]))
        ++length;
    return fmt::format("\"{}{}\"", withoutControls(text.substr(0, length)), length < text.size() ? "..." : "");
}

std::string withoutControls(std::string_view text) {
    std::string plain;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (plain.ends_with('\xC2') && byte < 0xA0)
            plain.back() = ' ';
        else
            plain += byte < ' ' || byte == 0x7F ? ' ' : letter;
    }
    return plain;
}

Failure failAtByte(std::string fileName, std::string_view text, std::size_t offset, std::string cause) {
    const std::string_view before = text.substr(0, offset);
    return failAtLine(std::move(fileName), static_cast<int>(std::ranges::count(before, '\n')) + 1,
                      static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1, std::move(cause));
}

std::optional<std::string_view> TextLines::next() {
    while (!m_rest.empty()) {
        m_line = m_rest.substr(0, m_rest.find_first_of("\r\n"));
        m_rest.remove_prefix(m_line.size());
        m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : m_rest.empty() ? 0 : 1);
        ++m_lineNumber;
        if (m_rest.empty())
            m_line = m_line.substr(0, m_line.find_last_not_of(kDosEndOfFile) + 1);
        if (const std::string_view line = withoutBlanks(m_line); !line.empty() && !line.starts_with(kDosEndOfFile))
            return line;
    }
    return std::nullopt;
}

Failure TextLines::errorAt(std::string_view part, std::string cause) const {
    const std::string_view before = m_line.substr(0, static_cast<std::size_t>(part.data() - m_line.data()));
    const auto characters = std::ssize(before) - std::ranges::count_if(before, continuesCharacter);
    return failAtLine(m_fileName, std::max(m_lineNumber, 1), static_cast<int>(characters) + 1, std::move(cause));
}

Failure TextLines::errorAtEnd(std::string cause) const {
    return errorAt(m_line.substr(m_line.size()), std::move(cause));
}

}  // namespace ww
