#pragma once

#include "engine/replay/recording.h"
#include "engine/sim/lens.h"

#include <span>

namespace ww {

/// Follows a run as the DOS game would play it with smaller views, from the one that it is installed with upward.
class OtherViews {
public:
    /// With no start it follows none, and is always in step.
    OtherViews() = default;
    explicit OtherViews(const GameState& start);

    /// Plays some more frames. Returns whether each view then has the same game as `expected`.
    [[nodiscard]] bool follow(const Definitions& definitions, std::span<const RecordedFrame> frames,
                              const GameState& expected);
    [[nodiscard]] std::size_t count() const { return m_games.size(); }

private:
    std::vector<GameState> m_games;
};

}  // namespace ww
