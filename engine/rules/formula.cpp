#include "engine/rules/formula.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ww {
namespace {

using Step = Formula::Step;

double ofOneOperand(Step step, double a) {
    switch (step) {
    case Step::Negate: return -a;
    case Step::Not: return a == 0 ? 1 : 0;
    case Step::Complement: return ~static_cast<int>(a);
    case Step::Sine: return std::sin(a * std::numbers::pi / 180);
    default: return std::cos(a * std::numbers::pi / 180);
    }
}

bool holdsBetween(Step step, double a, double b) {
    switch (step) {
    case Step::Less: return a < b;
    case Step::LessOrEqual: return a <= b;
    case Step::Greater: return a > b;
    case Step::GreaterOrEqual: return a >= b;
    case Step::Equal: return a == b;
    case Step::Unequal: return a != b;
    case Step::And: return a != 0 && b != 0;
    default: return a != 0 || b != 0;
    }
}

double ofTwoOperands(Step step, double a, double b, const Formula::Facts& facts) {
    const auto left = static_cast<std::int64_t>(a);
    const auto right = static_cast<std::int64_t>(b);
    switch (step) {
    case Step::Add: return a + b;
    case Step::Subtract: return a - b;
    case Step::Multiply: return a * b;
    case Step::Divide: return b == 0 ? 0 : a / b;
    case Step::DivideWhole: return b == 0 ? 0 : std::trunc(a / b);
    case Step::Remainder: return b == 0 ? 0 : std::fmod(a, b);
    case Step::ShiftLeft: return static_cast<double>(left << (right & 31));
    case Step::ShiftRight: return static_cast<double>(left >> (right & 31));
    case Step::BitAnd: return static_cast<double>(left & right);
    case Step::BitOr: return static_cast<double>(left | right);
    case Step::BitXor: return static_cast<double>(left ^ right);
    case Step::Random: return std::min(a, b) + std::floor((std::abs(b - a) + 1) * facts.randomByte() / 256);
    case Step::RandomFraction: return a + (b - a) * facts.randomByte() / 256;
    default: return holdsBetween(step, a, b) ? 1 : 0;
    }
}

}  // namespace

double Formula::value(const Facts& facts) const {
    constexpr double kLargest = 1e9;
    std::vector<double> stack;
    const auto pop = [&] {
        if (stack.empty())
            return 0.0;
        const double top = stack.back();
        stack.pop_back();
        return top;
    };
    for (const auto& [step, number] : terms) {
        double result = step == Step::Health ? facts.health : step == Step::Angle ? facts.angle : number;
        if (step >= Step::Add) {
            const double b = pop();
            const double a = pop();
            result = step != Step::Choose ? ofTwoOperands(step, a, b, facts) : pop() != 0 ? a : b;
        } else if (step >= Step::Negate) {
            result = ofOneOperand(step, pop());
        }
        stack.push_back(std::clamp(result, -kLargest, kLargest));
    }
    return pop();
}

double Formula::usualValue() const {
    return value({.randomByte = [] { return 128; }});
}

}  // namespace ww
