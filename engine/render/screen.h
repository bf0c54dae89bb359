// The whole screen, at the original's size or any other.
#pragma once

#include "engine/render/scene.h"

namespace ww {

/// The original's screen. Show it at 4:3, since its pixels are 1.2 times as tall as wide. An image of any other size
/// is taken to have square pixels.
constexpr int kScreenWidth = 320;
constexpr int kScreenHeight = 200;
constexpr int kStatusBarHeight = 40;

constexpr std::uint8_t kSurroundColour = 127;
constexpr std::uint8_t kDeathColour = 4;

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

/// The 320x200 screen as the DOS game draws it: a view of 304x152, its border and the status bar.
[[nodiscard]] IndexedImage authenticScreen(const Scene& scene);

[[nodiscard]] bool isAuthenticSize(const IndexedImage& screen);
/// Where a part of the original's screen falls when that is shown at 4:3 in the middle of this one.
[[nodiscard]] PixelRect scaledToScreen(const IndexedImage& screen, PixelRect area);
/// Where the 3D view lies on a screen of this size.
[[nodiscard]] PixelRect viewArea(const IndexedImage& screen);
/// Everything above the status bar.
[[nodiscard]] PixelRect playArea(const IndexedImage& screen);

/// The number that the status bar and the tally give a level.
[[nodiscard]] int floorNumber(Edition edition, int slot);
/// Draws the status bar across the bottom of a screen of any size.
void drawStatusBar(const GameArt& art, const GameState& state, IndexedImage& screen);
void drawPausedSign(const GameArt& art, IndexedImage& screen);

void fillRect(IndexedImage& image, PixelRect area, std::uint8_t colour);
/// Stretches `picture` over `area`, clipped to the image.
void drawStretched(const IndexedImage& picture, IndexedImage& image, PixelRect area);
void drawPicture(const IndexedImage& picture, IndexedImage& image, int x, int y);

}  // namespace ww
