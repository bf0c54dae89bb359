#include "tools/play/player_arguments.h"

#include "engine/render/screen.h"
#include "engine/render/view_renderer.h"
#include "engine/session/play_options.h"
#include "formats/base/text.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include <sstream>

namespace ww {
namespace {

void declareFlags(CLI::App& app, PlayerArguments& arguments, std::string& size) {
    app.set_version_flag("--version", "wolfwright-play " WOLFWRIGHT_VERSION);
    app.option_defaults()->take_last();
    app.add_option(
        "SET", arguments.set,
        "A folder, a data file in it, or a zip. The default is the current folder, or else the starter game.");
    app.add_option("--base", arguments.base, "The base game of a mod.")->type_name("DIR");
    auto* map = app.add_option("--map", arguments.map, "Start at once on a slot from 0, or on E1M1.")->type_name("N");
    auto* demo = app.add_option("--demo", arguments.demo, "Watch one of the set's demos, from 0.")
                     ->type_name("N")
                     ->excludes(map);
    app.add_option("--inputs", arguments.inputs, "Watch an inputs file or a demo file.")
        ->type_name("FILE")
        ->excludes(map)
        ->excludes(demo);
    app.add_option("--record", arguments.record, "Save the last life played: a demo if FILE ends in .dmo or .lmp.")
        ->type_name("FILE");
    app.add_option("--settings", arguments.settingsFile, "Keep the settings here, not in the user's folder.")
        ->type_name("FILE");
    app.add_option("--size", size, "The size of the window.")->type_name("WxH");
    app.add_flag("--full-screen", arguments.fullScreen, "Start on the full screen.");
    for (const PlayOption& option : playOptions()) {
        std::string values = option.choices.front().id;
        if (option.kind == PlayOption::Kind::Scale)
            values += ".." + option.choices.back().id;
        for (std::size_t next = 1; option.kind != PlayOption::Kind::Scale && next < option.choices.size(); ++next)
            values += '|' + option.choices[next].id;
        const auto take = [&](const std::string& choice) { arguments.options.emplace_back(option.id, choice); };
        app.add_option_function<std::string>(fmt::format("--{}", option.id), take,
                                             fmt::format("{}. {}", option.label, option.help))
            ->type_name(values);
    }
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
    std::string size;
    CLI::App app("Plays a Wolfenstein 3D game or mod.", "wolfwright-play");
    declareFlags(app, arguments, size);
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0)
            return fail(fmt::format("{}; see --help", error.what()));
        std::ostringstream answer;
        app.exit(error, answer);
        return PlayerArguments{.answer = answer.str()};
    }
    if (!size.empty())
        WW_CHECK(takeWindowSize(size, arguments));
    PlaySettings trial;
    WW_CHECK(arguments.applyTo(trial));
    return arguments;
}

}  // namespace ww
