#include "tools/assets/dark_twin.h"

#include "engine/art/sketch.h"
#include "tools/pixels/colour_matcher.h"

#include <cmath>

namespace ww {
namespace {

constexpr int kDarkTwinPercent = 70;

ColourMap shadesOf(const Palette& palette, int percent, const ColourSet& reserved) {
    ColourMatcher matcher(palette, reserved);
    ColourMap map{};
    for (std::size_t index = 0; index < map.size(); ++index)
        map[index] = matcher.nearest(shaded(palette[index], percent));
    return map;
}

double brightnessOf(Rgb colour) {
    return colour.red + colour.green + colour.blue;
}

/// What each colour mostly is in the twin. One that the wall lacks is darkened as much as the whole is.
ColourMap learnShades(ByteView twin, ByteView wall, const Palette& palette) {
    std::map<int, std::map<int, int>> counts;
    double light = 0;
    double dark = 0;
    for (std::size_t at = 0; at < wall.size(); ++at) {
        ++counts[wall[at]][twin[at]];
        light += brightnessOf(palette[wall[at]]);
        dark += brightnessOf(palette[twin[at]]);
    }
    const long percent = light > 0 ? std::lround(100 * dark / light) : kDarkTwinPercent;
    ColourMap map = shadesOf(palette, static_cast<int>(std::clamp(percent, 40L, 100L)), {});
    for (const auto& [colour, shades] : counts)
        map[colour] =
            static_cast<std::uint8_t>(std::ranges::max_element(shades, {}, &std::pair<const int, int>::second)->first);
    return map;
}

}  // namespace

Asset darkened(const Asset& wall, const Palette& palette, const ColourSet& reserved) {
    const ColourMap darker = shadesOf(palette, kDarkTwinPercent, reserved);
    Bytes pixels(wall.data.size());
    std::ranges::transform(wall.data.view(), pixels.begin(), [&](std::uint8_t index) { return darker[index]; });
    return {Blob(std::move(pixels))};
}

bool isShadeOf(const Asset& twin, const Asset& wall, const Palette& palette) {
    constexpr double kLeastCorrelation = 0.7;
    if (twin.data.size() != wall.data.size() || wall.data.empty())
        return twin.data.empty();
    std::array<double, 5> sums{};
    for (std::size_t at = 0; at < wall.data.size(); ++at) {
        const double x = brightnessOf(palette[wall.data.view()[at]]);
        const double y = brightnessOf(palette[twin.data.view()[at]]);
        sums = {sums[0] + x, sums[1] + y, sums[2] + x * x, sums[3] + y * y, sums[4] + x * y};
    }
    const auto [x, y, xx, yy, xy] = sums;
    const auto count = static_cast<double>(wall.data.size());
    return count * xy - x * y >= kLeastCorrelation * std::sqrt((count * xx - x * x) * (count * yy - y * y));
}

Asset twinAfterEdit(const Asset& twin, const Asset& before, const Asset& after, const Palette& palette) {
    if (twin.data.size() != after.data.size() || before.data.size() != after.data.size())
        return darkened(after, palette);
    const ColourMap shades = isShadeOf(twin, before, palette)
                                 ? learnShades(twin.data.view(), before.data.view(), palette)
                                 : shadesOf(palette, kDarkTwinPercent, {});
    Bytes pixels(twin.data.view().begin(), twin.data.view().end());
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        if (after.data.view()[at] != before.data.view()[at])
            pixels[at] = shades[after.data.view()[at]];
    }
    return {Blob(std::move(pixels))};
}

}  // namespace ww
