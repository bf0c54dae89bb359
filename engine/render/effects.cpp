#include "engine/render/effects.h"

#include <algorithm>
#include <cmath>

namespace ww {

namespace {

/// Moves each colour part of the way to `target`, on the VGA's scale of 0 to 63.
Palette tinted(const Palette& palette, Rgb target, int step, int divisor) {
    const auto mix = [&](int component, int goal) {
        const int vga = (component * 63 + 127) / 255;
        return static_cast<std::uint8_t>(std::min(vga + (goal - vga) * step / divisor, 63) * 255 / 63);
    };
    Palette result;
    std::ranges::transform(palette, result.begin(), [&](Rgb colour) {
        return Rgb{mix(colour.red, target.red), mix(colour.green, target.green), mix(colour.blue, target.blue)};
    });
    return result;
}

}  // namespace

Palette flashedPalette(const Palette& palette, const Flashes& flashes) {
    if (flashes.damageStep > 0)
        return tinted(palette, {64, 0, 0}, flashes.damageStep, 8);
    return flashes.pickupStep > 0 ? tinted(palette, {64, 62, 0}, flashes.pickupStep, 20) : palette;
}

Palette fadedPalette(const Palette& palette, double brightness) {
    const auto dim = [level = std::clamp(brightness, 0.0, 1.0)](int component) {
        return static_cast<std::uint8_t>(std::lround(component * level));
    };
    Palette result;
    std::ranges::transform(palette, result.begin(),
                           [&](Rgb colour) { return Rgb{dim(colour.red), dim(colour.green), dim(colour.blue)}; });
    return result;
}

void fizzle(IndexedImage& screen, const IndexedImage& target, PixelRect area, int steps) {
    constexpr std::uint32_t kFeedback = 0x12000;
    const int columns = std::min(area.width, kScreenWidth);
    const int rows = std::min(area.height, isAuthenticSize(screen) ? kScreenHeight : kScreenHeight - kStatusBarHeight);
    std::uint32_t bits = 1;
    for (int step = 0; step < std::min(steps, kFizzleSteps); ++step) {
        const auto column = static_cast<int>(bits >> 8);
        const auto row = static_cast<int>((bits - 1) & 0xFF);
        bits = bits >> 1 ^ ((bits & 1) != 0 ? kFeedback : 0);
        if (column >= columns || row >= rows)
            continue;
        const int left = column * area.width / columns;
        const int width = (column + 1) * area.width / columns - left;
        for (int y = row * area.height / rows; y < (row + 1) * area.height / rows; ++y) {
            const std::size_t at = screen.indexOf(area.x + left, area.y + y);
            std::copy_n(&target.pixels[at], width, &screen.pixels[at]);
        }
    }
}

}  // namespace ww
