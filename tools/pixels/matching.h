// How a picture's own colours become those of a palette.
#pragma once

#include "formats/base/result.h"

#include <array>
#include <bitset>
#include <vector>

namespace ww {

using ColourSet = std::bitset<256>;

/// Reads palette indices and runs of them, such as "0, 240-255". At least one colour must be left out of it.
[[nodiscard]] Result<ColourSet> parseColourSet(std::string_view text);
/// The reverse, with no spaces.
[[nodiscard]] std::string describeColourSet(const ColourSet& colours);
/// Rising numbers in the same way.
[[nodiscard]] std::string describeRuns(const std::vector<int>& numbers, std::string_view separator);

enum class Dither : std::uint8_t { None, Ordered, Diffused };
constexpr std::array<std::string_view, 3> kDitherNames{"none", "ordered", "diffused"};
/// None for any other name.
[[nodiscard]] Dither ditherNamed(std::string_view name);

struct Matching {
    Dither dither = Dither::None;
    ColourSet reserved;  ///< Never chosen.

    bool operator==(const Matching&) const = default;
};

}  // namespace ww
