#pragma once

#include "engine/sim/events.h"

#include <map>
#include <string>

namespace ww {

/// The word for how a run ended: "inputs" if it is still playing, "died", "elevator", "secret", "victory" or "spear".
[[nodiscard]] std::string_view endingOf(Outcome outcome);

/// Writes the state after every frame as text, so that two engines can be compared (docs/replays.md).
class TraceWriter {
public:
    explicit TraceWriter(Definitions definitions) : m_definitions(std::move(definitions)) {}

    /// Call first with the level as it was set up, then after each step.
    void addFrame(const GameState& state, const Events& events);
    /// The whole trace, with its closing line.
    [[nodiscard]] std::string finish(const GameState& state) const;

private:
    void addIfChanged(std::string& last, std::string line);
    void addActor(const Actor& actor);
    void addMovingParts(const GameState& state);

    Definitions m_definitions;
    std::string m_text;
    int m_frames = 0;
    int m_tics = 0;
    std::map<int, std::string> m_actorLines;
    std::map<int, std::string> m_doorLines;
    std::string m_pushwallLine;
};

}  // namespace ww
