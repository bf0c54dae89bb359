#include "tools/play/player_setup.h"

#include "engine/platform/game_window.h"
#include "engine/session/play_options.h"
#include "engine/session/recording_files.h"
#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "tools/bundled/starter_set.h"

#include <fmt/format.h>

namespace ww {
namespace {

Result<int> slotNamed(const Project& project, const std::string& text) {
    for (const int slot : project.set().usedSlots()) {
        if (numberIn<int>(text) == slot || upperCased(project.definitions().slotName(slot)) == upperCased(text))
            return slot;
    }
    return fail(project.name(), fmt::format("there is no map {}", text));
}

Result<Recording> recordingNamed(const Project& project, const PlayerArguments& arguments) {
    if (!arguments.inputs.empty())
        return readRecording(pathFromUtf8(arguments.inputs));
    const auto& graphics = project.set().graphics;
    if (const auto demo = graphics ? graphics->demo(numberIn<int>(arguments.demo).value_or(-1)) : std::nullopt)
        return recordingOf(*demo);
    return fail(project.name(), fmt::format("there is no demo {}", arguments.demo));
}

Result<std::optional<PlayRequest>> firstRequest(const Project& project, const PlayerArguments& arguments) {
    if (!arguments.map.empty()) {
        WW_TRY(const int slot, slotNamed(project, arguments.map));
        return PlayRequest{.slot = slot};
    }
    if (arguments.demo.empty() && arguments.inputs.empty())
        return std::nullopt;
    WW_TRY(Recording recording, recordingNamed(project, arguments));
    WW_CHECK(slotNamed(project, std::to_string(recording.options.slot)));
    return PlayRequest{.recording = std::move(recording)};
}

Result<PlaySettings> settingsIn(const Path& file) {
    if (!isThere(file))
        return PlaySettings{};
    WW_TRY(const Bytes json, readFile(file));
    return parsePlaySettings(asText(json), toUtf8(file));
}

}  // namespace

Result<PlayerSetup> preparePlayer(PlayerArguments arguments) {
    OpenOptions options;
    if (!arguments.base.empty())
        options.base = pathFromUtf8(arguments.base);
    const Path path = pathFromUtf8(arguments.set.empty() ? "." : arguments.set);
    WW_TRY(Project project, arguments.set.empty() && !findSets(path) ? starterProject() : Project::open(path, options));
    if (project.set().usedSlots().empty())
        return fail(project.name(), "there are no maps to play");
    WW_TRY(auto request, firstRequest(project, arguments));

    Path file = pathFromUtf8(arguments.settingsFile);
    if (const Path folder = file.empty() ? userSettingsFolder() : Path(); !folder.empty())
        file = folder / "play.json";
    WW_TRY(const PlaySettings stored, settingsIn(file));
    PlaySettings settings = stored;
    WW_CHECK(arguments.applyTo(settings));
    return PlayerSetup{std::move(arguments), std::move(project), file, stored, settings, std::move(request)};
}

Result<> storeSettings(const PlayerSetup& setup, const PlaySettings& current) {
    PlaySettings kept = setup.stored;
    kept.controls.bindings = current.controls.bindings;
    for (const PlayOption& option : playOptions()) {
        if (const auto choice = option.get(current); choice && choice != option.get(setup.settings))
            option.set(kept, *choice);
    }
    if (setup.settingsFile.empty() || kept == setup.stored)
        return {};
    return setup.project.gate().write(setup.settingsFile, asBytes(formatPlaySettings(kept)));
}

}  // namespace ww
