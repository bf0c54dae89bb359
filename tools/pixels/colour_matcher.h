#pragma once

#include "formats/exchange/png.h"
#include "tools/pixels/lab_colour.h"
#include "tools/pixels/matching.h"

#include <unordered_map>

namespace ww {

/// Finds the colour of a palette that looks most like another, and remembers what it has found.
class ColourMatcher {
public:
    explicit ColourMatcher(const Palette& palette, const ColourSet& reserved = {});

    /// The magenta that other editors take for transparent stands only for itself.
    [[nodiscard]] std::uint8_t nearest(Rgb colour);

private:
    [[nodiscard]] std::uint8_t search(Rgb colour) const;

    std::array<LabColour, 256> m_colours;
    Bytes m_candidates;
    std::unordered_map<int, std::uint8_t> m_found;
};

/// A picture in a palette's colours, with a mask. A pixel whose colour the palette has is never dithered, and keeps its
/// index if its file has that colour at the same one.
[[nodiscard]] IndexedImage matchPicture(const PngPicture& picture, const Palette& palette,
                                        const Matching& matching = {});

/// What each index becomes.
using ColourMap = std::array<std::uint8_t, 256>;

[[nodiscard]] ColourMap unchangedColours();
/// Keeps art looking as it did, as far as another palette can. An index whose colour is the same in both stays.
[[nodiscard]] ColourMap mapBetween(const Palette& from, const Palette& to, const ColourSet& reserved = {});
[[nodiscard]] IndexedImage recoloured(IndexedImage image, const ColourMap& map);

}  // namespace ww
