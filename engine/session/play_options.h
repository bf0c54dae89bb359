// Every play setting but the keys, as data: the one source of the menus, the flags and the settings file.
#pragma once

#include "engine/session/play_settings.h"

#include <functional>

namespace ww {

enum class OptionGroup : std::uint8_t { Game, Quirks, Picture, Sound, Controls };

constexpr std::array<std::string_view, 5> kOptionGroupNames{"Game", "Quirks", "Picture", "Sound", "Controls"};

struct PlayOption {
    enum class Kind : std::uint8_t {
        List,
        Switch,  ///< Its choices are off and on.
        Scale,   ///< Its choices are rising numbers.
    };
    struct Choice {
        std::string id;
        std::string label;
    };

    std::string id;  ///< Its flag, and its name in the settings file.
    std::string label;
    std::string help;
    OptionGroup group = OptionGroup::Game;
    Kind kind = Kind::List;
    std::vector<Choice> choices;
    /// The index of the current choice. Empty when the settings match none, as with a preset that was departed from.
    std::function<std::optional<int>(const PlaySettings&)> get;
    std::function<void(PlaySettings&, int choice)> set;

    /// Sets it by the id of a choice. The error lists them.
    [[nodiscard]] Result<> choose(PlaySettings& settings, std::string_view choiceId) const;
    /// The label of the current choice, or "Custom".
    [[nodiscard]] std::string describe(const PlaySettings& settings) const;
};

/// A preset comes before the switches that it sets.
[[nodiscard]] const std::vector<PlayOption>& playOptions();
/// `id` must be that of one of playOptions().
[[nodiscard]] const PlayOption& playOption(std::string_view id);

}  // namespace ww
