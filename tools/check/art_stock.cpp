#include "tools/check/art_stock.h"

#include "engine/art/door_pages.h"
#include "engine/art/sprite_numbers.h"
#include "formats/gameset/game_set.h"
#include "tools/check/asset_faults.h"

#include <limits>

namespace ww {
namespace {

constexpr int kSharewareWallPages = 56;
/// The game takes a wall's picture from the low six bits of its code.
constexpr Code kWallPictureBits = 63;

}  // namespace

ArtStock::ArtStock(const Definitions& definitions, const GameSet& set, bool assumeStockArt)
    : m_art(definitions, &set),
      m_hasSwap(set.swap.has_value()),
      m_numbersSpritesItsOwnWay(m_hasSwap && !assumeStockArt && !hasStockSpriteCount(*set.swap)),
      m_isStockShareware(!m_hasSwap && assumeStockArt && definitions.edition() == Edition::Shareware),
      m_wallPages(set.swap         ? set.swap->wallCount()
                  : assumeStockArt ? stockWallPages(definitions.edition())
                                   : std::numeric_limits<int>::max()),
      m_firstDoor(definitions.findTile([](const TileDef& tile) { return tile.kind == TileKind::Door; }).value_or(0)) {}

bool ArtStock::hasWall(int page) const {
    if (m_hasSwap)
        return m_art.hasWallPage(page) && m_art.hasWallPage(page + 1);
    return !m_isStockShareware || page < kSharewareWallPages || page >= m_wallPages - kDoorPages;
}

ArtStock::WallLook ArtStock::lookOf(Code wall) const {
    const TileDef& tile = m_art.definitions().tile(wall);
    if (tile.isDefined())
        return tile.page < 0 || hasWall(tile.page) ? WallLook::Right : WallLook::Missing;
    if (tile.page >= m_wallPages)
        return WallLook::Noise;
    const int page = tile.page >= 0 ? tile.page : m_art.definitions().tile(wall & kWallPictureBits).page;
    if (page >= 0 && page < m_wallPages && !hasWall(page))
        return WallLook::Missing;
    return tile.page < 0 && wall < m_firstDoor ? WallLook::Borrowed : WallLook::Right;
}

bool ArtStock::canShow(const ObjectDef& enemy) const {
    if (m_hasSwap)
        return enemy.sprite < 0 || m_numbersSpritesItsOwnWay || m_art.hasSprite(enemy.sprite);
    constexpr std::array kSharewareEnemies{ActorKind::Guard, ActorKind::Ss, ActorKind::Dog, ActorKind::Hans};
    return !m_isStockShareware || std::ranges::find(kSharewareEnemies, enemy.actor) != kSharewareEnemies.end();
}

}  // namespace ww
