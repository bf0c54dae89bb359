#include "engine/replay/art_watch.h"

#include "engine/art/sprite_numbers.h"
#include "engine/sim/rays.h"
#include "formats/gameset/game_set.h"

#include <fmt/format.h>

namespace ww {

ArtWatch::ArtWatch(const Definitions& definitions, const GameSet& set)
    : m_art(definitions, &set),
      m_wallPages(set.swap ? set.swap->wallCount() : 0),
      m_watchWalls(set.swap && !definitions.isOfEcWolfMod()),
      m_watchSprites(m_watchWalls) {}

std::vector<Fault> ArtWatch::inspect(const GameState& state) {
    std::vector<Fault> faults;
    if (auto fault = m_watchWalls ? findMissingWall(state) : std::nullopt) {
        faults.push_back(std::move(*fault));
        m_watchWalls = false;
    }
    if (auto fault = m_watchSprites ? findMissingSprite(state) : std::nullopt) {
        faults.push_back(std::move(*fault));
        m_watchSprites = false;
    }
    return faults;
}

std::optional<Fault> ArtWatch::findMissingWall(const GameState& state) const {
    // The game takes a wall's picture from the low six bits of its code. Past the last wall it shows noise, and goes
    // on.
    constexpr int kPictureBits = 63;
    const Definitions& definitions = m_art.definitions();
    const Eye eye = Eye::behind(state.player.position, state.player.angle);
    for (int column = 0; column < kSightColumns; ++column) {
        const RayHit hit = castRay(state, eye.position, eye.headingOf(column), [](TilePos) {});
        const WallCell cell = state.walls.valueOr(hit.tile, {});
        if (cell.kind != WallCell::Kind::Wall && cell.kind != WallCell::Kind::Pushwall)
            continue;
        const int ownPage = definitions.tile(cell.value).page;
        const int firstPage = ownPage >= 0 ? ownPage : definitions.tile(cell.value & kPictureBits).page;
        const int page = firstPage + (hit.acrossColumns ? 1 : 0);
        if (firstPage >= 0 && page < m_wallPages && !m_art.hasWallPage(page)) {
            return Fault{FaultKind::MissingWall, true, hit.tile,
                         fmt::format("The set has no picture for wall {}. The game would quit to DOS on seeing it.",
                                     cell.value)};
        }
    }
    return std::nullopt;
}

std::optional<Fault> ArtWatch::findMissingSprite(const GameState& state) const {
    for (const ActorSlot slot : state.actors) {
        const Actor& actor = state.actorPool[slot];
        if (const int sprite = actor.sprite(m_art.definitions());
            actor.seen && sprite < kBorrowedSprites && !m_art.hasSprite(sprite)) {
            return Fault{
                FaultKind::MissingSprite, true, actor.goal,
                fmt::format("The set has no sprites for this enemy ({}). The game would quit to DOS on seeing it.",
                            m_art.definitions().of(actor.kind).name)};
        }
    }
    return std::nullopt;
}

}  // namespace ww
