#pragma once

#include "engine/art/game_art.h"

#include <QImage>

#include <unordered_map>

namespace ww {

enum class MapLook : std::uint8_t {
    Textures,  ///< The set's walls and sprites. What it has no art for is a labelled tile or a symbol.
    Symbols,   ///< Flat colours and signs.
    Distant,   ///< Quiet colours and dots, which either of the others becomes when tiles are small.
};

/// In pixels a tile. Below this, art is only noise, and bold symbols take its place.
constexpr int kLeastTileForDetail = 14;

[[nodiscard]] constexpr MapLook lookAt(MapLook wanted, double tileSize) {
    return tileSize < kLeastTileForDetail ? MapLook::Distant : wanted;
}

/// The square picture of any code, as the map and the palette show it. Pictures are kept, so asking again is quick.
/// For one thread at a time. Sizes are in device pixels.
class TilePictures {
public:
    explicit TilePictures(GameArt art) : m_art(std::move(art)) {}

    [[nodiscard]] const Definitions& definitions() const { return m_art.definitions(); }

    /// A code of the wall plane. Opaque. Unless it is a wall, it lies on the wall page `flat`, dimmed, if that is not
    /// 0.
    [[nodiscard]] QImage tile(Code code, int size, MapLook look = MapLook::Textures, Code flat = 0);
    /// The same, dimmed, for a wall with only walls around it.
    [[nodiscard]] QImage buriedTile(Code code, int size, MapLook look);
    /// A code of the object plane, with its facing and skill, on a transparent ground.
    [[nodiscard]] QImage object(Code code, int size, MapLook look = MapLook::Textures);
    /// For a palette: an object on a floor, a floor with its area's number, or a further plane's code as a label.
    [[nodiscard]] QImage swatch(Plane plane, Code code, int size, MapLook look = MapLook::Textures);
    /// For a palette: a wall page as a floor or ceiling. Page 0 is the bare floor.
    [[nodiscard]] QImage flat(Code page, int size);
    /// One colour that stands for a code of the wall plane.
    [[nodiscard]] QRgb tileColour(Code code);

private:
    enum class Kind : std::uint8_t { Tile, BuriedTile, Object, Flat };

    template <typename Draw>
    QImage kept(Kind kind, Code code, int size, MapLook look, Draw draw, Code flat = 0);

    GameArt m_art;
    std::unordered_map<std::uint64_t, QImage> m_pictures;
    qsizetype m_keptBytes = 0;
    std::unordered_map<Code, QRgb> m_colours;
};

/// An indexed image in true colour, transparent where it has a mask.
[[nodiscard]] QImage toQImage(const IndexedImage& image, const Palette& palette);

}  // namespace ww
