#include "tools/pixels/colour_matcher.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ww {
namespace {

/// VGA shows six bits of each value.
int vgaKeyOf(Rgb colour) {
    return (colour.red >> 2) << 12 | (colour.green >> 2) << 6 | colour.blue >> 2;
}

Rgb asOnVga(Rgb colour) {
    const auto widened = [](int value) { return static_cast<std::uint8_t>((value >> 2) * 255 / 63); };
    return {widened(colour.red), widened(colour.green), widened(colour.blue)};
}

/// A colour that may lie outside what a screen can show.
struct Tint {
    std::array<float, 3> values{};

    static Tint of(Rgb colour) {
        return {{static_cast<float>(colour.red), static_cast<float>(colour.green), static_cast<float>(colour.blue)}};
    }
    [[nodiscard]] Tint plus(const Tint& other, float share) const {
        return {{values[0] + other.values[0] * share, values[1] + other.values[1] * share,
                 values[2] + other.values[2] * share}};
    }
    [[nodiscard]] Rgb shown() const {
        const auto byte = [](float value) {
            return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0F, 255.0F)));
        };
        return {byte(values[0]), byte(values[1]), byte(values[2])};
    }
};

/// Finds sixteen colours that come to the wanted one together, and picks among them by the place in a fixed pattern.
std::uint8_t orderedColour(ColourMatcher& matcher, const Palette& palette, Rgb wanted, int x, int y) {
    constexpr std::array<int, 16> kPattern{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    // Making up for all of the error at once would bring in colours that are far off.
    constexpr float kShareMadeUp = 0.5F;
    std::array<std::uint8_t, kPattern.size()> mix{};
    Tint error;
    for (std::uint8_t& index : mix) {
        index = matcher.nearest(Tint::of(wanted).plus(error, kShareMadeUp).shown());
        error = error.plus(Tint::of(wanted), 1).plus(Tint::of(palette[index]), -1);
    }
    std::ranges::sort(mix, {}, [&](std::uint8_t index) {
        return std::pair(3 * palette[index].red + 6 * palette[index].green + palette[index].blue, index);
    });
    return mix[kPattern[y % 4 * 4 + x % 4]];
}

/// Floyd and Steinberg's, for rows that are gone through in turn from each side.
class ErrorDiffusion {
public:
    explicit ErrorDiffusion(int width) : m_row(width + 2), m_below(width + 2) {}

    std::uint8_t choose(ColourMatcher& matcher, const Palette& palette, Rgb colour, int x, int step) {
        const Rgb wanted = Tint::of(colour).plus(m_row[x + 1], 1).shown();
        const std::uint8_t index = matcher.nearest(wanted);
        const Tint error = Tint::of(wanted).plus(Tint::of(palette[index]), -1);
        const auto pass = [&](Tint& to, float sixteenths) { to = to.plus(error, sixteenths / 16); };
        pass(m_row[x + 1 + step], 7);
        pass(m_below[x + 1 - step], 3);
        pass(m_below[x + 1], 5);
        pass(m_below[x + 1 + step], 1);
        return index;
    }
    void endRow() { m_row = std::exchange(m_below, std::vector<Tint>(m_below.size())); }

private:
    std::vector<Tint> m_row;
    std::vector<Tint> m_below;
};

}  // namespace

ColourMatcher::ColourMatcher(const Palette& palette, const ColourSet& reserved) {
    for (int index = 0; index < std::ssize(palette); ++index) {
        m_colours[index] = labOf(asOnVga(palette[index]));
        if (reserved[index])
            continue;
        m_found.try_emplace(vgaKeyOf(palette[index]), index);
        if (!isSameOnVga(palette[index], kKeyColour))
            m_candidates.push_back(static_cast<std::uint8_t>(index));
    }
    if (m_candidates.empty() && !m_found.empty())
        m_candidates.push_back(m_found.begin()->second);
}

std::uint8_t ColourMatcher::nearest(Rgb colour) {
    const auto [known, isNew] = m_found.try_emplace(vgaKeyOf(colour));
    if (isNew)
        known->second = search(asOnVga(colour));
    return known->second;
}

/// CIEDE2000 is slow, and is meant for small differences, so it only chooses among those that are near by plain
/// distance.
std::uint8_t ColourMatcher::search(Rgb colour) const {
    constexpr std::size_t kShortlist = 8;
    const LabColour wanted = labOf(colour);
    std::vector<std::pair<double, std::uint8_t>> near;
    near.reserve(m_candidates.size());
    for (const std::uint8_t index : m_candidates) {
        const double lightness = m_colours[index].lightness - wanted.lightness;
        const double a = m_colours[index].a - wanted.a;
        const double b = m_colours[index].b - wanted.b;
        near.emplace_back(lightness * lightness + a * a + b * b, index);
    }
    const std::size_t count = std::min(kShortlist, near.size());
    std::ranges::partial_sort(near, near.begin() + static_cast<std::ptrdiff_t>(count));
    near.resize(count);
    for (auto& [distance, index] : near)
        distance = colourDifference(wanted, m_colours[index]);
    return near.empty() ? 0 : std::ranges::min(near).second;
}

IndexedImage matchPicture(const PngPicture& picture, const Palette& palette, const Matching& matching) {
    ColourMatcher matcher(palette, matching.reserved);
    ErrorDiffusion diffusion(picture.width);
    IndexedImage image = IndexedImage::transparent(picture.width, picture.height);
    for (int y = 0; y < picture.height; ++y, diffusion.endRow()) {
        const int step = y % 2 == 0 ? 1 : -1;
        for (int x = step > 0 ? 0 : picture.width - 1; x >= 0 && x < picture.width; x += step) {
            const std::size_t at = image.indexOf(x, y);
            if (!picture.pixels[at].isOpaque())
                continue;
            const Rgb colour = picture.pixels[at].colour;
            const bool keepsIndex = !picture.indices.empty() && !matching.reserved[picture.indices[at]] &&
                                    isSameOnVga(palette[picture.indices[at]], colour);
            const std::uint8_t index = keepsIndex ? picture.indices[at] : matcher.nearest(colour);
            if (matching.dither == Dither::None || keepsIndex || vgaKeyOf(palette[index]) == vgaKeyOf(colour))
                image.set(x, y, index);
            else if (matching.dither == Dither::Ordered)
                image.set(x, y, orderedColour(matcher, palette, colour, x, y));
            else
                image.set(x, y, diffusion.choose(matcher, palette, colour, x, step));
        }
    }
    return image;
}

ColourMap unchangedColours() {
    ColourMap map{};
    std::iota(map.begin(), map.end(), std::uint8_t{0});
    return map;
}

ColourMap mapBetween(const Palette& from, const Palette& to, const ColourSet& reserved) {
    ColourMatcher matcher(to, reserved);
    ColourMap map = unchangedColours();
    for (std::uint8_t& index : map)
        index = vgaKeyOf(from[index]) == vgaKeyOf(to[index]) && !reserved[index] ? index : matcher.nearest(from[index]);
    return map;
}

IndexedImage recoloured(IndexedImage image, const ColourMap& map) {
    for (std::size_t at = 0; at < image.pixels.size(); ++at) {
        if (image.mask.empty() || image.mask[at] != 0)
            image.pixels[at] = map[image.pixels[at]];
    }
    return image;
}

}  // namespace ww
