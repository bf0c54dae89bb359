#include "tools/play/player_arguments.h"

#include "engine/render/screen.h"
#include "engine/render/view_renderer.h"
#include "engine/session/play_options.h"
#include "formats/base/text.h"

#include <fmt/format.h>

#include <utility>

namespace ww {
namespace {

struct TextFlag {
    std::string_view name;
    std::string_view value;
    std::string PlayerArguments::* target;
    std::string_view help;
};

constexpr std::array<TextFlag, 6> kTextFlags{{
    {"base", "DIR", &PlayerArguments::base, "The base game of a mod."},
    {"map", "N", &PlayerArguments::map, "Start at once on a slot from 0, or on E1M1."},
    {"demo", "N", &PlayerArguments::demo, "Watch one of the set's demos, from 0."},
    {"inputs", "FILE", &PlayerArguments::inputs, "Watch an inputs file or a demo file."},
    {"record", "FILE", &PlayerArguments::record, "Save the last life played: a demo if FILE ends in .dmo or .lmp."},
    {"settings", "FILE", &PlayerArguments::settingsFile, "Keep the settings here, not in the user's folder."},
}};

std::string playerUsage() {
    std::string usage =
        "Plays a Wolfenstein 3D game or mod.\nUsage: wolfwright-play [SET] [OPTIONS]\n\n"
        "SET is a folder, a data file in it, or a zip. The default is the current folder, or else the starter "
        "game.\n\n";
    const auto add = [&](std::string_view name, std::string_view value, std::string_view help) {
        const std::string flag = fmt::format("--{} {}", name, value);
        usage +=
            flag.size() < 30 ? fmt::format("  {:30}{}\n", flag, help) : fmt::format("  {}\n{:32}{}\n", flag, "", help);
    };
    for (const TextFlag& flag : kTextFlags)
        add(flag.name, flag.value, flag.help);
    add("size", "WxH", "The size of the window.");
    add("full-screen", "", "Start on the full screen.");
    for (const PlayOption& option : playOptions()) {
        std::string values = option.choices.front().id;
        if (option.kind == PlayOption::Kind::Scale)
            values += ".." + option.choices.back().id;
        for (std::size_t next = 1; option.kind != PlayOption::Kind::Scale && next < option.choices.size(); ++next)
            values += '|' + option.choices[next].id;
        add(option.id, values, fmt::format("{}. {}", option.label, option.help));
    }
    add("version", "", "Print the version.");
    return usage;
}

Result<> takeWindowSize(std::string_view text, PlayerArguments& arguments) {
    const std::size_t cross = text.find('x');
    arguments.width = numberIn<int>(text.substr(0, cross)).value_or(0);
    arguments.height = cross == std::string_view::npos ? 0 : numberIn<int>(text.substr(cross + 1)).value_or(0);
    if (arguments.width >= kScreenWidth && arguments.height >= kScreenHeight &&
        std::max(arguments.width, arguments.height) <= kMaxViewSize)
        return {};
    return fail(fmt::format("--size must be like 1280x720, from 320x200 to {0}x{0}", kMaxViewSize));
}

Result<> takeFlag(const std::string& name, const std::optional<std::string>& value, PlayerArguments& arguments) {
    const auto flag = std::ranges::find(kTextFlags, name, &TextFlag::name);
    const bool isOption = std::ranges::find(playOptions(), name, &PlayOption::id) != playOptions().end();
    if (flag == kTextFlags.end() && !isOption && name != "size")
        return fail(fmt::format("there is no option --{}; see --help", name));
    if (!value)
        return fail(fmt::format("--{} needs a value; see --help", name));
    if (name == "size")
        return takeWindowSize(*value, arguments);
    if (isOption)
        arguments.options.emplace_back(name, *value);
    else
        arguments.*flag->target = *value;
    return {};
}

}  // namespace

Result<> PlayerArguments::applyTo(PlaySettings& settings) const {
    // In the table's order, so that a switch overrides a preset wherever it stands.
    for (const PlayOption& option : playOptions()) {
        for (const auto& [id, choice] : options) {
            if (id == option.id)
                WW_CHECK(option.choose(settings, choice));
        }
    }
    return {};
}

Result<PlayerArguments> parsePlayerArguments(std::span<const std::string> words) {
    PlayerArguments arguments;
    for (std::size_t next = 0; next < words.size();) {
        const std::string& word = words[next++];
        if (word == "--help" || word == "-h" || word == "--version")
            return PlayerArguments{.answer = word == "--version" ? "wolfwright-play " WOLFWRIGHT_VERSION "\n"
                                                                 : playerUsage()};
        if (word == "--full-screen") {
            arguments.fullScreen = true;
        } else if (!word.starts_with("--")) {
            if (!std::exchange(arguments.set, word).empty())
                return fail(fmt::format("one set is played at a time, and \"{}\" would be a second", word));
        } else if (const std::size_t equals = word.find('='); equals != std::string::npos) {
            WW_CHECK(takeFlag(word.substr(2, equals - 2), word.substr(equals + 1), arguments));
        } else {
            const bool hasValue = next < words.size() && !words[next].starts_with("--");
            WW_CHECK(takeFlag(word.substr(2), hasValue ? std::optional(words[next++]) : std::nullopt, arguments));
        }
    }
    if (int{!arguments.map.empty()} + int{!arguments.demo.empty()} + int{!arguments.inputs.empty()} > 1)
        return fail("give only one of --map, --demo and --inputs");
    PlaySettings trial;
    WW_CHECK(arguments.applyTo(trial));
    return arguments;
}

}  // namespace ww
