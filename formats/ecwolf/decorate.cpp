#include "formats/ecwolf/decorate.h"

#include "formats/base/text.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace ww {
namespace {

/// Up to a comma, bracket or semicolon that is not inside brackets of its own.
ScriptArgument readExpression(Scanner& scanner) {
    ScriptArgument tokens;
    for (int depth = 0;;) {
        const Token token = scanner.peek();
        if (depth == 0 && (token.is(",") || token.is(")") || token.is(";")))
            return tokens;
        if (token.kind == Token::Kind::End || token.is("{") || token.is("}") || token.is("goto"))
            scanner.rejectUnexpected(token, "\")\"");
        if (tokens.size() == kMaxExpressionTokens)
            scanner.reject(token, fmt::format("an expression can have no more than {} parts", kMaxExpressionTokens));
        depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        tokens.push_back(scanner.next());
    }
}

std::vector<ScriptArgument> readBracketed(Scanner& scanner) {
    std::vector<ScriptArgument> arguments;
    if (!scanner.take("(") || scanner.take(")"))
        return arguments;
    do
        arguments.push_back(readExpression(scanner));
    while (scanner.take(","));
    scanner.expect(")");
    return arguments;
}

std::string readDottedName(Scanner& scanner, std::string_view what) {
    std::string name = scanner.expect(Token::Kind::Word, what).text;
    while (scanner.take("."))
        name += '.' + scanner.expect(Token::Kind::Word, what).text;
    return name;
}

/// A minus may also start a flag.
bool seesValue(Scanner& scanner) {
    const Scanner::Place before = scanner.mark();
    scanner.take("-");
    const Token token = scanner.peek();
    scanner.goBack(before);
    return token.kind == Token::Kind::Number || token.kind == Token::Kind::Text || token.is("(");
}

ScriptCall readProperty(Scanner& scanner) {
    ScriptCall property{.line = scanner.peek().line};
    property.name = readDottedName(scanner, "a property, a flag or \"states\"");
    for (bool more = seesValue(scanner); more; more = scanner.take(",")) {
        ScriptArgument& value = property.arguments.emplace_back();
        if (scanner.peek().is("-"))
            value.push_back(scanner.next());
        if (!seesValue(scanner) && scanner.peek().kind != Token::Kind::Word)
            scanner.rejectUnexpected(scanner.peek(), "a value");
        value.push_back(scanner.next());
        if (value.back().is("(")) {
            std::ranges::move(readExpression(scanner), std::back_inserter(value));
            value.push_back(scanner.expect(")"));
        }
    }
    return property;
}

class StatesReader {
public:
    StatesReader(Scanner& scanner, std::vector<ScriptState>& states) : m_scanner(scanner), m_states(states) {}

    void read() {
        for (m_scanner.expect("{"); m_scanner.inBlock();) {
            const Token word = m_scanner.nextName();
            if (m_scanner.take(":"))
                m_labels.push_back(lowerCased(word.text));
            else if (const auto flow = flowOf(word))
                readFlow(word, *flow);
            else
                readLine(word);
            if (m_states.size() + m_labels.size() > kMaxClassFrames)
                m_scanner.reject(word, fmt::format("a class can have no more than {} frames", kMaxClassFrames));
        }
    }

private:
    using Flow = ScriptState::Flow;

    static std::optional<Flow> flowOf(const Token& word) {
        if (word.is("wait") || word.is("fail"))
            return Flow::Wait;
        if (word.is("loop") || word.is("stop"))
            return word.is("loop") ? Flow::Loop : Flow::Stop;
        return word.is("goto") ? std::optional(Flow::Goto) : std::nullopt;
    }

    void readFlow(const Token& word, Flow flow) {
        if (!m_labels.empty())
            m_states.push_back({.labels = std::exchange(m_labels, {}), .line = word.line});
        if (m_states.empty())
            m_scanner.rejectUnexpected(word, "a label");
        ScriptState& state = m_states.back();
        state.flow = flow;
        if (flow != Flow::Goto)
            return;
        state.line = word.line;
        state.target = lowerCased(m_scanner.nextName().text);
        state.isOfParent = m_scanner.take("::");
        if (state.isOfParent)
            state.target = lowerCased(m_scanner.nextName().text);
        state.offset = m_scanner.take("+") ? m_scanner.integer(0, kMaxClassFrames) : 0;
    }

    int readDuration() {
        constexpr double kLongest = 30'000;
        double duration = 0;
        if (m_scanner.take("random")) {
            const std::vector<ScriptArgument> range = readBracketed(m_scanner);
            for (std::size_t index = 0; index < std::min<std::size_t>(range.size(), 2); ++index)
                duration += range[index].empty() ? 0 : range[index].front().number / static_cast<double>(index + 1);
        } else if (seesValue(m_scanner)) {
            duration = m_scanner.number();
        } else {
            m_scanner.rejectUnexpected(m_scanner.peek(), "a duration");
        }
        return duration < 0 ? -1 : static_cast<int>(std::lround(2 * std::min(duration, kLongest)));
    }

    /// A word of four characters starts the next line, and so does a label.
    bool seesCall() {
        if (m_scanner.peek().kind != Token::Kind::Word)
            return false;
        const Scanner::Place before = m_scanner.mark();
        const bool isCall = m_scanner.nextName().text.size() != 4 && !m_scanner.peek().is(":");
        m_scanner.goBack(before);
        return isCall;
    }

    void readLine(const Token& sprite) {
        if (sprite.text.size() != 4)
            m_scanner.rejectUnexpected(sprite, "a label, or a sprite's name of four characters");
        const std::string frames = upperCased(m_scanner.nextName().text.substr(0, kMaxClassFrames + 1));
        ScriptState state{.tics = readDuration(), .line = sprite.line};
        for (int calls = 0; calls < 2 && seesCall();) {
            const Token word = m_scanner.next();
            ScriptCall call{word.is("nop") ? "" : word.text, readBracketed(m_scanner), word.line};
            if (!word.is("bright") && !word.is("offset"))
                (calls++ == 0 ? state.action : state.thinker) = std::move(call);
        }
        for (const char frame : frames) {
            state.labels = std::exchange(m_labels, {});
            state.sprite = upperCased(sprite.text) + frame;
            m_states.push_back(state);
        }
    }

    Scanner& m_scanner;
    std::vector<ScriptState>& m_states;
    std::vector<std::string> m_labels;
};

void readClassBody(Scanner& scanner, ScriptClass& script) {
    if (scanner.take(":"))
        script.parent = scanner.nextName().text;
    if (scanner.take("replaces"))
        script.replaces = scanner.nextName().text;
    if (scanner.peek().kind == Token::Kind::Number)
        script.number = scanner.integer(0, 0xFFFF);
    for (scanner.expect("{"); scanner.inBlock();) {
        const Token token = scanner.peek();
        if (token.is("actor"))
            scanner.rejectUnexpected(token, "\"}\"");
        if (token.is("+") || token.is("-")) {
            scanner.next();
            script.flags.emplace_back(lowerCased(readDottedName(scanner, "a flag")), token.is("+"));
        } else if (scanner.take("states")) {
            StatesReader(scanner, script.states).read();
        } else if (!scanner.take(";")) {
            script.properties.push_back(readProperty(scanner));
        }
    }
}

}  // namespace

Decorate readDecorate(ScriptFiles& files) {
    constexpr std::size_t kMostFrames = 50'000;
    Decorate decorate;
    std::size_t frames = 0;
    ScriptFiles::Grammar grammar{{"actor", "#include", "const"}, {}};
    grammar.readStatement = [&](Scanner& scanner) {
        const Token keyword = scanner.next();
        if (keyword.is("#")) {
            scanner.expect("include");
            files.include(scanner, scanner.expect(Token::Kind::Text, "a path"), grammar);
        } else if (keyword.is("const")) {
            scanner.expect(Token::Kind::Word, "a type");
            const std::string name = lowerCased(scanner.expect(Token::Kind::Word, "a name").text);
            scanner.expect("=");
            decorate.constants.emplace_back(name, readExpression(scanner));
            scanner.expect(";");
        } else if (!keyword.is("actor")) {
            scanner.rejectUnexpected(keyword, "\"actor\", \"const\" or \"#include\"");
        } else if (frames += decorate.classes.empty() ? 0 : decorate.classes.back().states.size();
                   decorate.classes.size() == kMaxClasses || frames > kMostFrames) {
            scanner.reject(keyword, fmt::format("a mod can have no more than {} classes, with {} frames", kMaxClasses,
                                                kMostFrames));
        } else {
            decorate.classes.push_back(
                {.name = scanner.nextName().text, .file = scanner.file(), .line = keyword.line, .isBroken = true});
            readClassBody(scanner, decorate.classes.back());
            decorate.classes.back().isBroken = false;
        }
    };
    files.readAll("DECORATE", grammar);
    return decorate;
}

}  // namespace ww
