#include "engine/render/scene_parts.h"

#include <cmath>
#include <numbers>

namespace ww {

namespace {

/// The textures that the third plane names, each looked up once.
class FlatTextures {
public:
    FlatTextures(const GameArt& art, CellPart part) : m_art(art) {
        for (std::size_t byte = 0; byte < m_pageOfByte.size(); ++byte)
            m_pageOfByte[byte] = art.definitions().pageOfFlat(part, static_cast<Code>(byte));
    }

    /// `x` and `y` are in 65536ths of a tile. Page 0 leaves the pixel as it is.
    void paint(std::uint8_t& pixel, std::uint8_t byte, std::uint32_t x, std::uint32_t y) {
        if (m_pageOfByte[byte] == 0)
            return;
        if (m_pages[byte] == nullptr)
            m_pages[byte] = &m_art.wallPage(m_pageOfByte[byte]).image;
        const IndexedImage& image = *m_pages[byte];
        pixel = image.at(static_cast<int>(x * image.width >> 16), static_cast<int>(y * image.width >> 16));
    }

private:
    const GameArt& m_art;
    std::array<Code, 256> m_pageOfByte{};
    std::array<const IndexedImage*, 256> m_pages{};
};

}  // namespace

void paintFlats(const Scene& scene, const Camera& camera, Lens lens, std::span<const int> wallRows, Canvas canvas) {
    constexpr double kOneTile = 4294967296.0;
    const double cos = std::cos(camera.degrees * std::numbers::pi / 180);
    const double sin = std::sin(camera.degrees * std::numbers::pi / 180);
    const int horizon = canvas.height / 2;
    FlatTextures floors(scene.art, kFloorByte);
    FlatTextures ceilings(scene.art, kCeilingByte);
    for (int row = 0; row < canvas.height - horizon; ++row) {
        const double depth = lens.upright / (2 * row + 1);
        const double side = (0.5 - canvas.width / 2.0) * depth / lens.across;
        auto x = std::llround((camera.x + depth * cos + side * sin) * kOneTile);
        auto y = std::llround((camera.y - depth * sin + side * cos) * kOneTile);
        const auto stepX = std::llround(sin * depth / lens.across * kOneTile);
        const auto stepY = std::llround(cos * depth / lens.across * kOneTile);
        std::uint8_t* const floor = canvas.row(horizon + row);
        std::uint8_t* const ceiling = row < horizon ? canvas.row(horizon - 1 - row) : nullptr;
        for (int column = 0; column < canvas.width; ++column, x += stepX, y += stepY) {
            if (row < wallRows[column])
                continue;
            const Code pages = scene.flats->valueOr({static_cast<int>(x >> 32), static_cast<int>(y >> 32)}, 0);
            const auto inTileX = static_cast<std::uint16_t>(x >> 16);
            const auto inTileY = static_cast<std::uint16_t>(y >> 16);
            floors.paint(floor[column], static_cast<std::uint8_t>(pages), inTileX, inTileY);
            if (ceiling != nullptr)
                ceilings.paint(ceiling[column], static_cast<std::uint8_t>(pages >> 8), inTileX, inTileY);
        }
    }
}

}  // namespace ww
