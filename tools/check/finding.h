#pragma once

#include "tools/edit/edit.h"

#include <optional>
#include <string>
#include <string_view>

namespace ww {

enum class Severity : std::uint8_t {
    Error,    ///< Crashes the game, or cannot be finished.
    Warning,  ///< Plays wrongly.
    Note,     ///< May be deliberate.
};

[[nodiscard]] constexpr std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

struct Fix {
    std::string label;
    Edit edit;
    /// It leaves nothing to the mapper's taste, so it may be applied without asking.
    bool safe = false;
    std::optional<Map> replacement;  ///< Instead of the edit, for a fix that changes the map's size.

    /// Whether the cells that it changes still hold what they did when it was made.
    [[nodiscard]] bool fits(const Map& map) const;
    void applyTo(Map& map) const;
    bool operator==(const Fix&) const = default;
};

struct Finding {
    std::string_view rule;
    Severity severity = Severity::Note;
    std::optional<TilePos> where;
    std::string message;              ///< What is wrong, and what the player would see.
    std::optional<TilePos> obstacle;  ///< What keeps the player from the thing that is out of reach.
    std::vector<Fix> fixes;
    std::vector<int> skills;  ///< On which it holds, rising.
    bool silenced = false;
    std::vector<TilePos> cells;  ///< All the tiles that it is about, if there are several.
    std::string cause;           ///< The end of the message, if that names what is in the way.

    bool operator==(const Finding&) const = default;
};

}  // namespace ww
