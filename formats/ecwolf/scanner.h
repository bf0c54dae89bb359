#pragma once

#include "formats/base/result.h"

#include <span>
#include <string_view>
#include <vector>

namespace ww {

struct Token {
    enum class Kind : std::uint8_t { End, Word, Number, Text, Symbol };

    Kind kind = Kind::End;
    std::string text;  ///< Without quotes or escapes.
    double number = 0;
    std::size_t begin = 0;  ///< Where it is in the script.
    std::size_t end = 0;
    int line = 1;
    bool startsLine = false;

    /// A word in any letter case, or a symbol. `wanted` is in small letters.
    [[nodiscard]] bool is(std::string_view wanted) const;
};

/// Thrown by a Scanner, and caught before it leaves this layer.
struct ScriptFailure {
    Error error;
};

/// Takes the words, numbers, strings and symbols of any of ECWolf's scripts, and passes over comments.
class Scanner {
public:
    /// The text must outlive this.
    Scanner(std::string file, std::string_view text);

    [[nodiscard]] const std::string& file() const { return m_file; }
    [[nodiscard]] Token peek();
    [[nodiscard]] bool atEnd() { return peek().kind == Token::Kind::End; }
    Token next();
    /// A string, or all up to the next blank or mark of punctuation, as the names of lumps and frames are written.
    Token nextName();
    /// Takes the next token if it is this one.
    bool take(std::string_view wanted);
    Token expect(std::string_view wanted);
    Token expect(Token::Kind kind, std::string_view what);
    /// With its sign, if it has one.
    double number();
    int integer(int least, int most);
    /// A string, number or word, as it would be written.
    std::string literal();
    /// Up to and including the brace that ends the block that has just been opened.
    void skipBlock();
    /// Whether a block goes on, or else takes its closing brace.
    bool inBlock();
    /// After a mistake, goes on to the next line that starts with one of these words.
    void resumeAt(std::span<const std::string_view> keywords);

    /// The end of the last token that was taken.
    [[nodiscard]] std::size_t position() const { return m_place.at; }
    struct Place {
        std::size_t at = 0;
        int line = 1;
    };
    [[nodiscard]] Place mark() const { return m_place; }
    void goBack(Place place) { m_place = place; }

    [[nodiscard]] Error errorAt(const Token& token, std::string cause) const;
    [[noreturn]] void reject(const Token& token, std::string cause) const;
    /// "expected WHAT, but found ...".
    [[noreturn]] void rejectUnexpected(const Token& token, std::string_view what) const;

private:
    Token beginToken();
    void advance();
    void readText(Token& token);
    void readNumber(Token& token);
    [[nodiscard]] bool sees(std::string_view text) const { return m_text.substr(m_place.at).starts_with(text); }

    std::string m_file;
    std::string_view m_text;
    Place m_place;
    std::size_t m_peekedFrom = std::string_view::npos;
    Token m_peeked;
    Place m_afterPeeked;
};

/// A string as a script must have it. Control characters become spaces.
[[nodiscard]] std::string scriptString(std::string_view text);
/// The reverse, for a literal. One that is no string stays as it is.
[[nodiscard]] std::string textOfLiteral(std::string_view literal);
/// 0 for one that is no number.
[[nodiscard]] double numberOfLiteral(std::string_view literal);
[[nodiscard]] int integerOfLiteral(std::string_view literal);

}  // namespace ww
