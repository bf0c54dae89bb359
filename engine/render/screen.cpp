#include "engine/render/screen.h"

#include "engine/render/authentic_view.h"

#include <algorithm>
#include <utility>

namespace ww {

namespace {

constexpr PixelRect kAuthenticView{8, 4, kAuthenticViewWidth, kAuthenticViewHeight};

void drawViewBorder(IndexedImage& screen) {
    constexpr std::uint8_t kShadow = 0;
    constexpr std::uint8_t kLight = 125;
    constexpr std::uint8_t kCorner = 124;
    const auto [x, y, width, height] = kAuthenticView;
    fillRect(screen, {x - 1, y - 1, width + 2, height + 2}, kLight);
    fillRect(screen, {x - 1, y - 1, width + 1, height + 1}, kShadow);
    screen.set(x - 1, y + height, kCorner);
}

PixelRect clippedTo(const IndexedImage& image, PixelRect area) {
    const int left = std::clamp(area.x, 0, image.width);
    const int top = std::clamp(area.y, 0, image.height);
    return {left, top, std::clamp(area.x + area.width, left, image.width) - left,
            std::clamp(area.y + area.height, top, image.height) - top};
}

}  // namespace

IndexedImage authenticScreen(const Scene& scene) {
    IndexedImage screen = IndexedImage::filled(kScreenWidth, kScreenHeight, kSurroundColour);
    drawViewBorder(screen);
    drawAuthenticView(scene, {&screen.pixels[screen.indexOf(kAuthenticView.x, kAuthenticView.y)], kAuthenticView.width,
                              kAuthenticView.height, kScreenWidth});
    drawStatusBar(scene.art, scene.state, screen);
    return screen;
}

bool isAuthenticSize(const IndexedImage& screen) {
    return screen.width == kScreenWidth && screen.height == kScreenHeight;
}

PixelRect viewArea(const IndexedImage& screen) {
    return isAuthenticSize(screen) ? kAuthenticView : playArea(screen);
}

PixelRect playArea(const IndexedImage& screen) {
    return {0, 0, screen.width, screen.height - scaledToScreen(screen, {0, 0, 0, kStatusBarHeight}).height};
}

PixelRect scaledToScreen(const IndexedImage& screen, PixelRect area) {
    if (isAuthenticSize(screen))
        return area;
    const int width = std::min(screen.width, screen.height * 4 / 3);
    const int height = std::min(screen.height, screen.width * 3 / 4);
    const int left = (screen.width - width) / 2;
    const int top = (screen.height - height) / 2;
    return {left + area.x * width / kScreenWidth, top + area.y * height / kScreenHeight,
            area.width * width / kScreenWidth, area.height * height / kScreenHeight};
}

void drawPausedSign(const GameArt& art, IndexedImage& screen) {
    const IndexedImage& sign = art.picture(PictureRole::Paused);
    drawStretched(sign, screen, scaledToScreen(screen, {128, 64, sign.width, sign.height}));
}

void fillRect(IndexedImage& image, PixelRect area, std::uint8_t colour) {
    const PixelRect inside = clippedTo(image, area);
    for (int y = inside.y; y < inside.y + inside.height; ++y)
        std::fill_n(image.pixels.data() + image.indexOf(inside.x, y), inside.width, colour);
}

void drawStretched(const IndexedImage& picture, IndexedImage& image, PixelRect area) {
    const PixelRect inside = clippedTo(image, area);
    if (picture.pixels.empty())
        return;
    std::vector<int> sourceColumns(static_cast<std::size_t>(inside.width));
    for (int x = 0; x < inside.width; ++x)
        sourceColumns[x] = (inside.x + x - area.x) * picture.width / area.width;
    for (int y = inside.y, rowAbove = -1; y < inside.y + inside.height; ++y) {
        std::uint8_t* const out = image.pixels.data() + image.indexOf(inside.x, y);
        const int row = (y - area.y) * picture.height / area.height;
        const std::uint8_t* const source = &picture.pixels[picture.indexOf(0, row)];
        if (std::exchange(rowAbove, row) == row)
            std::copy_n(out - image.width, inside.width, out);
        else
            std::ranges::transform(sourceColumns, out, [source](int column) { return source[column]; });
    }
}

void drawPicture(const IndexedImage& picture, IndexedImage& image, int x, int y) {
    drawStretched(picture, image, {x, y, picture.width, picture.height});
}

}  // namespace ww
