#pragma once

#include "engine/art/game_art.h"

namespace ww {

/// Which pictures the game will find. A set with no VSWAP is taken to run on the stock one of its release.
class ArtStock {
public:
    enum class WallLook : std::uint8_t { Right, Missing, Noise, Borrowed };

    /// Without `assumeStockArt`, a set with no VSWAP lacks nothing.
    ArtStock(const Definitions& definitions, const GameSet& set, bool assumeStockArt);

    [[nodiscard]] WallLook lookOf(Code wall) const;
    [[nodiscard]] bool canShow(const ObjectDef& enemy) const;

private:
    [[nodiscard]] bool hasWall(int page) const;

    GameArt m_art;
    bool m_hasSwap;
    bool m_numbersSpritesItsOwnWay;
    bool m_isStockShareware;
    int m_wallPages;
    Code m_firstDoor;
};

}  // namespace ww
