#include "formats/ecwolf/scanner.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace ww {
namespace {

constexpr double kLargestScriptNumber = 1e9;

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter) {
    return isDigit(letter) || letter == '_' || letter == '$' || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
}

bool isBlankByte(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

}  // namespace

bool Token::is(std::string_view wanted) const {
    return (kind == Kind::Word || kind == Kind::Symbol) && text.size() == wanted.size() && lowerCased(text) == wanted;
}

Scanner::Scanner(std::string file, std::string_view text) : m_file(std::move(file)), m_text(text) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    m_place.at = sees(kByteOrderMark) ? kByteOrderMark.size() : 0;
}

void Scanner::advance() {
    if (m_text[m_place.at] == '\n' || (m_text[m_place.at] == '\r' && !sees("\r\n")))
        ++m_place.line;
    ++m_place.at;
}

Token Scanner::beginToken() {
    const Place before = m_place;
    while (m_place.at < m_text.size()) {
        if (isBlankByte(m_text[m_place.at])) {
            advance();
        } else if (sees("//")) {
            m_place.at = std::min(m_text.find_first_of("\r\n", m_place.at), m_text.size());
        } else if (sees("/*")) {
            const std::size_t end = std::min(m_text.find("*/", m_place.at + 2), m_text.size() - 2) + 2;
            while (m_place.at < end)
                advance();
        } else {
            break;
        }
    }
    return {.begin = m_place.at, .end = m_place.at, .line = m_place.line, .startsLine = m_place.line != before.line};
}

void Scanner::readText(Token& token) {
    token.kind = Token::Kind::Text;
    const Place opening = m_place;
    for (advance(); m_place.at < m_text.size() && !sees("\""); advance()) {
        const bool isEscape = sees("\\\"") || sees("\\\\") || sees("\\n");
        m_place.at += isEscape ? 1 : 0;
        token.text += isEscape && sees("n") ? '\n' : m_text[m_place.at];
    }
    if (m_place.at == m_text.size()) {
        m_place = opening;
        advance();
        reject(token, "this string has no closing quote");
    }
    advance();
}

void Scanner::readNumber(Token& token) {
    const char* const first = m_text.data() + m_place.at;
    const char* const last = m_text.data() + m_text.size();
    std::uint32_t whole = 0;
    const bool isHex = sees("0x") || sees("0X");
    const auto [end, error] =
        isHex ? std::from_chars(first + 2, last, whole, 16) : std::from_chars(first, last, token.number);
    token.kind = Token::Kind::Number;
    token.number = error != std::errc() ? kLargestScriptNumber : isHex ? whole : token.number;
    token.number = std::min(token.number, kLargestScriptNumber);
    token.text.assign(first, std::max(end, first + 1));
    m_place.at += token.text.size();
}

Token Scanner::next() {
    if (m_place.at == m_peekedFrom) {
        m_place = m_afterPeeked;
        return m_peeked;
    }
    Token token = beginToken();
    if (m_place.at == m_text.size())
        return token;
    const char first = m_text[m_place.at];
    if (first == '"') {
        readText(token);
    } else if (isDigit(first) || (first == '.' && m_place.at + 1 < m_text.size() && isDigit(m_text[m_place.at + 1]))) {
        readNumber(token);
    } else {
        constexpr std::array<std::string_view, 9> kPairs{"::", "<=", ">=", "==", "!=", "&&", "||", "<<", ">>"};
        token.kind = isWordLetter(first) ? Token::Kind::Word : Token::Kind::Symbol;
        const bool mayPair = std::string_view(":<>=!&|").find(first) != std::string_view::npos;
        m_place.at += mayPair && std::ranges::count(kPairs, m_text.substr(m_place.at, 2)) > 0 ? 2 : 1;
        while (token.kind == Token::Kind::Word && m_place.at < m_text.size() && isWordLetter(m_text[m_place.at]))
            ++m_place.at;
        token.text = m_text.substr(token.begin, m_place.at - token.begin);
    }
    token.end = m_place.at;
    return token;
}

Token Scanner::peek() {
    const Place before = m_place;
    m_peeked = next();
    m_peekedFrom = before.at;
    m_afterPeeked = std::exchange(m_place, before);
    return m_peeked;
}

Token Scanner::nextName() {
    const Place before = m_place;
    Token token = beginToken();
    while (m_place.at < m_text.size() && !isBlankByte(m_text[m_place.at]) && !sees("//") && !sees("/*") &&
           std::string_view("\"{}(),;:+=").find(m_text[m_place.at]) == std::string_view::npos)
        ++m_place.at;
    if (m_place.at == token.begin) {
        m_place = before;
        return expect(Token::Kind::Text, "a name");
    }
    token.kind = Token::Kind::Word;
    token.end = m_place.at;
    token.text = m_text.substr(token.begin, token.end - token.begin);
    return token;
}

bool Scanner::take(std::string_view wanted) {
    const bool isThere = peek().is(wanted);
    if (isThere)
        next();
    return isThere;
}

Token Scanner::expect(std::string_view wanted) {
    if (const Token found = peek(); !found.is(wanted)) {
        // What is missing belongs after the last token, which may be lines before the next.
        const Token place = wanted == ";" ? Token{.line = m_place.line} : found;
        reject(place, fmt::format("expected \"{}\", but found {}", wanted,
                                  found.kind == Token::Kind::End ? "the end of the file" : quotedExcerpt(found.text)));
    }
    return next();
}

Token Scanner::expect(Token::Kind kind, std::string_view what) {
    if (peek().kind != kind)
        rejectUnexpected(peek(), what);
    return next();
}

double Scanner::number() {
    const double sign = take("-") ? -1 : 1;
    take("+");
    return sign * expect(Token::Kind::Number, "a number").number;
}

int Scanner::integer(int least, int most) {
    const Token first = peek();
    const double value = number();
    if (value < least || value > most || value != static_cast<int>(value))
        reject(first, fmt::format("{} is not a whole number from {} to {}", value, least, most));
    return static_cast<int>(value);
}

std::string Scanner::literal() {
    const Token token = peek();
    if (token.kind == Token::Kind::Text)
        return scriptString(next().text);
    if (token.kind == Token::Kind::Word)
        return token.is("true") || token.is("false") ? lowerCased(next().text) : next().text;
    if (token.kind != Token::Kind::Number && !token.is("-") && !token.is("+"))
        rejectUnexpected(token, "a value");
    return fmt::format("{}", number() + 0.0);
}

void Scanner::skipBlock() {
    for (int depth = 1; depth > 0;) {
        const Token token = next();
        if (token.kind == Token::Kind::End)
            rejectUnexpected(token, "\"}\"");
        depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
    }
}

bool Scanner::inBlock() {
    if (atEnd())
        rejectUnexpected(peek(), "\"}\"");
    return !take("}");
}

void Scanner::resumeAt(std::span<const std::string_view> keywords) {
    // By bytes, since a stray quote would turn all the strings that follow inside out.
    while (m_place.at < m_text.size()) {
        const Place before = m_place;
        const Token token = beginToken();
        const std::size_t end = std::min(m_text.find_first_of(" \t\r\n{\"", token.begin + 1), m_text.size());
        if (token.startsLine &&
            std::ranges::count(keywords, lowerCased(m_text.substr(token.begin, end - token.begin))) > 0) {
            m_place = before;
            return;
        }
        m_place.at = end;
    }
}

Error Scanner::errorAt(const Token& token, std::string cause) const {
    return {.file = m_file, .cause = std::move(cause), .line = token.line};
}

void Scanner::reject(const Token& token, std::string cause) const {
    throw ScriptFailure{errorAt(token, std::move(cause))};
}

void Scanner::rejectUnexpected(const Token& token, std::string_view what) const {
    reject(token, fmt::format("expected {}, but found {}", what,
                              token.kind == Token::Kind::End ? "the end of the file" : quotedExcerpt(token.text)));
}

std::string scriptString(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            literal += '\\';
        literal += isBlankByte(letter) ? ' ' : letter;
    }
    return literal + '"';
}

std::string textOfLiteral(std::string_view literal) {
    if (literal.size() < 2 || !literal.starts_with('"'))
        return std::string(literal);
    std::string text;
    for (std::size_t at = 1; at + 1 < literal.size(); ++at)
        text += literal[literal[at] == '\\' ? ++at : at];
    return text;
}

double numberOfLiteral(std::string_view literal) {
    double value = 0;
    // The library would also take the words "inf" and "nan".
    if (literal.find_first_of("nN") == std::string_view::npos)
        std::from_chars(literal.data(), literal.data() + literal.size(), value);
    return std::clamp(value, -kLargestScriptNumber, kLargestScriptNumber);
}

int integerOfLiteral(std::string_view literal) {
    return static_cast<int>(numberOfLiteral(literal));
}

}  // namespace ww
