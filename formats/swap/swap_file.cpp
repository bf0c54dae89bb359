#include "formats/swap/swap_file.h"

#include "formats/base/limits.h"
#include "formats/swap/sprite_codec.h"

#include <fmt/format.h>

#include <cmath>

namespace ww {
namespace {

template <typename T>
T& growingAt(std::vector<T>& items, int index) {
    if (index >= std::ssize(items))
        items.resize(static_cast<std::size_t>(index) + 1);
    return items[index];
}

Result<> checkArt(const IndexedImage& image, int artSize, std::string_view what, int index) {
    if (index < 0 || index >= kMaxChunks)
        return fail(fmt::format("there can be no {} {}", what, index));
    if (image.width != artSize || image.height != artSize)
        return fail(fmt::format("a {0} of this set must be {1}x{1}, and this is {2}x{3}", what, artSize, image.width,
                                image.height));
    return {};
}

}  // namespace

std::optional<int> wallSide(std::size_t pageBytes) {
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(pageBytes))));
    return side > 0 && side <= kMaxArtSize && side * side == pageBytes ? std::optional(static_cast<int>(side))
                                                                       : std::nullopt;
}

bool SwapFile::hasWall(int page) const {
    return page >= 0 && page < wallCount() && !wallPages[page].empty();
}

bool SwapFile::hasSprite(int index) const {
    return index >= 0 && index < spriteCount() && !spritePages[index].empty();
}

std::optional<IndexedImage> SwapFile::wall(int page) const {
    if (!hasWall(page))
        return std::nullopt;
    const ByteView columns = wallPages[page].view();
    const int side = wallSide(columns.size()).value_or(artSize);
    if (std::ssize(columns) < side * side)
        return std::nullopt;
    IndexedImage image = IndexedImage::filled(side, side);
    for (int x = 0; x < side; ++x) {
        for (int y = 0; y < side; ++y)
            image.set(x, y, columns[x * side + y]);
    }
    return image;
}

std::optional<IndexedImage> SwapFile::sprite(int index) const {
    if (!hasSprite(index))
        return std::nullopt;
    auto image = decodeSprite(spritePages[index].view(), artSize);
    return image ? std::optional(std::move(*image)) : std::nullopt;
}

ByteView SwapFile::sound(int index) const {
    return index >= 0 && index < soundCount() ? sounds[index].samples.view() : ByteView();
}

Result<> SwapFile::setWall(int page, const IndexedImage& image) {
    WW_CHECK(checkArt(image, artSize, "wall", page));
    Bytes columns;
    for (int x = 0; x < artSize; ++x) {
        for (int y = 0; y < artSize; ++y)
            columns.push_back(image.at(x, y));
    }
    growingAt(wallPages, page) = Blob(std::move(columns));
    return {};
}

Result<> SwapFile::setSprite(int index, const IndexedImage& image) {
    WW_CHECK(checkArt(image, artSize, "sprite", index));
    WW_TRY(Bytes page, encodeSprite(image));
    growingAt(spritePages, index) = Blob(std::move(page));
    return {};
}

void SwapFile::setSound(int index, Bytes samples) {
    growingAt(sounds, index) = {Blob(std::move(samples))};
}

bool SwapFile::operator==(const SwapFile& other) const {
    return wallPages == other.wallPages && spritePages == other.spritePages && sounds == other.sounds;
}

}  // namespace ww
