#include "tools/ecwolf/expressions.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

#include <array>

namespace ww {
namespace {

using Step = Formula::Step;

struct BinaryOperator {
    std::string_view symbol;
    int rank = 0;  ///< Higher binds tighter.
    Step step = Step::Add;
};

// clang-format off
constexpr std::array<BinaryOperator, 18> kBinaryOperators{{
    {"||", 1, Step::Or}, {"&&", 2, Step::And}, {"|", 3, Step::BitOr}, {"^", 4, Step::BitXor}, {"&", 5, Step::BitAnd},
    {"==", 6, Step::Equal}, {"!=", 6, Step::Unequal}, {"<", 7, Step::Less}, {"<=", 7, Step::LessOrEqual},
    {">", 7, Step::Greater}, {">=", 7, Step::GreaterOrEqual}, {"<<", 8, Step::ShiftLeft}, {">>", 8, Step::ShiftRight},
    {"+", 9, Step::Add}, {"-", 9, Step::Subtract},
    {"*", 10, Step::Multiply}, {"/", 10, Step::Divide}, {"%", 10, Step::Remainder},
}};
// clang-format on

/// Each function gives whether what it has read is a whole number, since those divide as they do in C.
class ExpressionCompiler {
public:
    ExpressionCompiler(const ScriptArgument& tokens, const Constants& constants)
        : m_tokens(tokens), m_constants(constants) {}

    Result<Formula> compile() {
        WW_CHECK(expression());
        if (m_next < m_tokens.size())
            return unexpected();
        return m_formula;
    }

private:
    bool take(std::string_view symbol) {
        const bool isThere = m_next < m_tokens.size() && m_tokens[m_next].is(symbol);
        m_next += isThere ? 1 : 0;
        return isThere;
    }

    [[nodiscard]] Failure unexpected() const {
        const int line = m_tokens.empty() ? 0 : m_tokens.front().line;
        return failAtLine("", line, 0,
                          m_next < m_tokens.size() ? fmt::format("{} is not understood in this expression",
                                                                 quotedExcerpt(m_tokens[m_next].text))
                                                   : "this expression is unfinished");
    }

    Result<> expect(std::string_view symbol) { return take(symbol) ? Result<>() : unexpected(); }

    bool add(Step step, bool isWhole, double number = 0) {
        m_formula.terms.push_back({step, number});
        return isWhole;
    }

    Result<bool> expression() {
        WW_TRY(const bool isWhole, operation(0));
        if (!take("?"))
            return isWhole;
        WW_TRY(const bool first, expression());
        WW_CHECK(expect(":"));
        WW_TRY(const bool second, expression());
        return add(Step::Choose, first && second);
    }

    Result<bool> operation(int leastRank) {
        WW_TRY(bool isWhole, operand());
        for (;;) {
            const auto found = std::ranges::find_if(kBinaryOperators, [&](const BinaryOperator& each) {
                return each.rank > leastRank && take(each.symbol);
            });
            if (found == kBinaryOperators.end())
                return isWhole;
            WW_TRY(const bool right, operation(found->rank));
            isWhole = isWhole && right;
            add(found->step == Step::Divide && isWhole ? Step::DivideWhole : found->step, isWhole);
        }
    }

    Result<bool> call(Step step) {
        // The name of a generator makes no difference here.
        if (take("[")) {
            ++m_next;
            WW_CHECK(expect("]"));
        }
        WW_CHECK(expect("("));
        WW_CHECK(expression());
        if (step >= Step::Random) {
            WW_CHECK(expect(","));
            WW_CHECK(expression());
        }
        WW_CHECK(expect(")"));
        return add(step, step == Step::Random);
    }

    Result<bool> operand() {
        for (const auto& [symbol, step] : {std::pair{"-", Step::Negate}, {"!", Step::Not}, {"~", Step::Complement}}) {
            if (take(symbol))
                return operand().map([this, applied = step](bool isWhole) { return add(applied, isWhole); });
        }
        for (const auto& [name, step] : {std::pair{"random", Step::Random},
                                         {"frandom", Step::RandomFraction},
                                         {"sin", Step::Sine},
                                         {"cos", Step::Cosine}}) {
            if (take(name))
                return call(step);
        }
        if (take("+"))
            return operand();
        if (take("(")) {
            WW_TRY(const bool isWhole, expression());
            return expect(")").map([=] { return isWhole; });
        }
        if (take("health"))
            return add(Step::Health, true);
        if (take("angle"))
            return add(Step::Angle, true);
        if (m_next >= m_tokens.size())
            return unexpected();
        const Token& token = m_tokens[m_next];
        const auto constant = m_constants.find(lowerCased(token.text));
        if (token.kind != Token::Kind::Number && (token.kind != Token::Kind::Word || constant == m_constants.end()))
            return unexpected();
        ++m_next;
        return add(Step::Number, token.text.find('.') == std::string::npos,
                   token.kind == Token::Kind::Number ? token.number : constant->second);
    }

    const ScriptArgument& m_tokens;
    const Constants& m_constants;
    std::size_t m_next = 0;
    Formula m_formula;
};

}  // namespace

Constants stockConstants() {
    return {{"true", 1},
            {"false", 0},
            {"chf_dontdodge", 1},
            {"chf_backoff", 2},
            {"chf_nosightcheck", 4},
            {"chf_noplayactive", 8},
            {"chf_alwaysdodge", 16},
            {"waf_norandom", 1},
            {"gaf_norandom", 1},
            {"gaf_noammo", 2},
            {"cpf_useammo", 1},
            {"cpf_alwaysplaysound", 2},
            {"xf_hurtsource", 1},
            {"sxf_transferpointers", 1}};
}

Result<Formula> compileExpression(const ScriptArgument& tokens, const Constants& constants) {
    return ExpressionCompiler(tokens, constants).compile();
}

}  // namespace ww
