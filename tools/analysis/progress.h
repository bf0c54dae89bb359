#pragma once

#include "tools/analysis/survey.h"

namespace ww {

/// Something that a player must find, or may.
struct Landmark {
    enum class Kind : std::uint8_t { Secret, Lock, SecretExit, Exit, Key, Start };

    Kind kind = Kind::Start;
    TilePos tile;
    int keys = 0;                        ///< Of a key or a lock.
    Direction facing = Direction::None;  ///< Of the start.

    bool operator==(const Landmark&) const = default;
};

/// The start, keys and those who carry them, locks, exits and last bosses, and secrets, the least important first.
/// A lift with several switches is one exit.
[[nodiscard]] std::vector<Landmark> findLandmarks(const Definitions& definitions, const Survey& survey);

constexpr int kOutOfReach = -1;

/// How a level unfolds, with no enemy to open a door or stand in the way.
struct Progress {
    /// The key bits without which a tile cannot be reached, even by secrets. kOutOfReach for walls too.
    Grid<int> keysNeeded;
    /// The fewest tiles from the start, by the keys, to an exit. It takes a secret only if it must. Empty if there is
    /// none, or if it is a puzzle of pushwalls.
    std::vector<TilePos> way;
};

[[nodiscard]] Progress findProgress(const Definitions& definitions, const GameState& level);

/// A survey, and what is worked out from it only when first asked for.
class MapFacts {
public:
    /// The definitions must outlive this.
    MapFacts(const Definitions& definitions, Survey survey) : m_definitions(definitions), m_survey(std::move(survey)) {}

    [[nodiscard]] const Survey& survey() const { return m_survey; }
    [[nodiscard]] const std::vector<Landmark>& landmarks() const;
    [[nodiscard]] const Progress& progress() const;

private:
    const Definitions& m_definitions;
    Survey m_survey;
    mutable std::optional<std::vector<Landmark>> m_landmarks;
    mutable std::optional<Progress> m_progress;
};

}  // namespace ww
