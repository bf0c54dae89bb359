#pragma once

#include "formats/base/blob.h"
#include "formats/base/encoding.h"
#include "formats/base/result.h"

#include <optional>

namespace ww {

/// DOS editors end a file with Ctrl-Z.
constexpr char kDosEndOfFile = '\x1A';

/// Room for the largest map, written out as text.
constexpr std::size_t kMaxTextFileBytes = std::size_t{32} << 20;

[[nodiscard]] Result<> checkLength(const NamedBlob& file, std::size_t maxBytes);

/// A text file's bytes as UTF-8. They are in the format's own `encoding`, unless a byte order mark names another.
[[nodiscard]] Result<std::string> decodeText(std::string_view bytes, const std::string& fileName,
                                             Encoding encoding = kUtf8);
/// The same, unless the file is too long.
[[nodiscard]] Result<std::string> decodeTextFile(const NamedBlob& file, std::size_t maxBytes = kMaxTextFileBytes,
                                                 Encoding encoding = kUtf8);

/// Without spaces, tabs and no-break spaces at either end.
[[nodiscard]] std::string_view withoutBlanks(std::string_view text);
/// Removes the blanks at the start and then the first word. Gives that word, which still lies inside the text.
std::string_view takeWord(std::string_view& text);
/// A short piece of a file for a message: in quotes, and harmless to a terminal.
[[nodiscard]] std::string quotedExcerpt(std::string_view text);
/// With a space for each control character.
[[nodiscard]] std::string withoutControls(std::string_view text);

/// Blames the line and column of a byte of `text`.
[[nodiscard]] Failure failAtByte(std::string fileName, std::string_view text, std::size_t offset, std::string cause);

/// Walks through text whose lines end in LF, CR LF or CR.
class TextLines {
public:
    /// The text must outlive this.
    TextLines(std::string fileName, std::string_view text) : m_fileName(std::move(fileName)), m_rest(text) {}

    /// The next line that is not blank, without the blanks around it.
    std::optional<std::string_view> next();
    /// Blames the place where `part`, a piece of the latest line, starts.
    [[nodiscard]] Failure errorAt(std::string_view part, std::string cause) const;
    /// Blames the end of the latest line.
    [[nodiscard]] Failure errorAtEnd(std::string cause) const;

private:
    std::string m_fileName;
    std::string_view m_rest;
    std::string_view m_line;
    int m_lineNumber = 0;
};

}  // namespace ww
