#include "engine/replay/other_views.h"

namespace ww {
namespace {

const std::array<Lens, 4>& smallerLenses() {
    static const std::array lenses{Lens(240), Lens(256), Lens(272), Lens(288)};
    return lenses;
}

/// What the last picture showed may differ, until it has an effect.
bool isSameGame(const GameState& one, const GameState& other) {
    const auto essenceOf = [](const Actor& actor) {
        return std::tie(actor.position, actor.state, actor.timer, actor.hitPoints, actor.reactionTics);
    };
    return one.randomIndex == other.randomIndex && one.outcome == other.outcome && one.player == other.player &&
           one.inventory == other.inventory && one.doors == other.doors &&
           std::ranges::equal(one.actorPool, other.actorPool, {}, essenceOf, essenceOf);
}

}  // namespace

OtherViews::OtherViews(const GameState& start) : m_games(smallerLenses().size(), start) {}

bool OtherViews::follow(const Definitions& definitions, std::span<const RecordedFrame> frames,
                        const GameState& expected) {
    for (std::size_t view = 0; view < m_games.size(); ++view) {
        Events unheard;
        for (const auto& [input, tics] : frames)
            stepThrough(smallerLenses()[view], definitions, m_games[view], input, tics, unheard);
        if (!isSameGame(m_games[view], expected))
            return false;
    }
    return true;
}

}  // namespace ww
