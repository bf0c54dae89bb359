#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace ww {

/// A number that an actor's script works out during play.
struct Formula {
    // clang-format off
    enum class Step : std::uint8_t {
        Number, Health, Angle,
        Negate, Not, Complement, Sine, Cosine,
        Add, Subtract, Multiply, Divide, DivideWhole, Remainder, ShiftLeft, ShiftRight, BitAnd, BitOr, BitXor,
        Less, LessOrEqual, Greater, GreaterOrEqual, Equal, Unequal, And, Or, Random, RandomFraction,
        Choose,
    };
    // clang-format on
    struct Term {
        Step step = Step::Number;
        double number = 0;

        bool operator==(const Term&) const = default;
    };
    struct Facts {
        int health = 0;
        int angle = 0;
        std::function<int()> randomByte;
    };

    std::vector<Term> terms;  ///< In postfix order. None gives 0.

    [[nodiscard]] static Formula of(double number) { return {{{Step::Number, number}}}; }

    /// Always finite, and within what an int holds.
    [[nodiscard]] double value(const Facts& facts) const;
    /// With middling luck.
    [[nodiscard]] double usualValue() const;
    bool operator==(const Formula&) const = default;
};

}  // namespace ww
