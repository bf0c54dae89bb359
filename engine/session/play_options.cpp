#include "engine/session/play_options.h"

#include "engine/rules/skill_names.h"

#include "engine/session/pacer.h"

#include <fmt/format.h>

namespace ww {
namespace {

template <typename Value>
struct ValueChoice {
    Value value;
    std::string id;
    std::string label;
};

/// Adds options to one group. An option's `field` takes settings, const or not, and returns a reference into them.
struct OptionWriter {
    std::vector<PlayOption>& options;
    OptionGroup group;

    template <typename Value, typename Field>
    PlayOption& list(std::string id, std::string label, std::string help, Field field,
                     const std::vector<ValueChoice<Value>>& choices) const {
        PlayOption& option = options.emplace_back(
            PlayOption{.id = std::move(id), .label = std::move(label), .help = std::move(help), .group = group});
        std::vector<Value> values;
        for (const auto& choice : choices) {
            option.choices.push_back({choice.id, choice.label});
            values.push_back(choice.value);
        }
        option.get = [=](const PlaySettings& settings) -> std::optional<int> {
            const auto found = std::find(values.begin(), values.end(), Value(field(settings)));
            return found == values.end() ? std::nullopt : std::optional(static_cast<int>(found - values.begin()));
        };
        option.set = [=](PlaySettings& settings, int choice) { field(settings) = values[choice]; };
        return option;
    }

    template <typename Field>
    void toggle(std::string id, std::string label, std::string help, Field field) const {
        const std::vector<ValueChoice<bool>> choices{{false, "off", "Off"}, {true, "on", "On"}};
        list(std::move(id), std::move(label), std::move(help), field, choices).kind = PlayOption::Kind::Switch;
    }

    template <typename Field>
    void scale(std::string id, std::string label, std::string help, Field field, int most, int stride) const {
        std::vector<ValueChoice<int>> choices;
        for (int value = 0; value <= most; value += stride)
            choices.push_back({value, std::to_string(value), std::to_string(value)});
        list(std::move(id), std::move(label), std::move(help), field, choices).kind = PlayOption::Kind::Scale;
    }
};

#define WW_SETTING(member) [](auto& settings) -> auto& { return settings.member; }

void addGameOptions(const OptionWriter& add) {
    add.list<int>(
        "skill", "Skill", "Which enemies appear, and how much they hurt.", WW_SETTING(skill),
        {{0, "0", kSkillNames[0]}, {1, "1", kSkillNames[1]}, {2, "2", kSkillNames[2]}, {3, "3", kSkillNames[3]}});
    add.list<std::tuple<Quirks, int>>("quirks", "Rules",
                                      "The DOS game's rules on a machine of some speed, or those of a modern port.",
                                      [](auto& settings) { return std::tie(settings.quirks, settings.frameTics); },
                                      {{{Quirks::original(), 1}, "original", "Original, 70 fps"},
                                       {{Quirks::original(), 2}, "original-35", "Original, 35 fps"},
                                       {{Quirks::original(), 4}, "original-17.5", "Original, 17.5 fps"},
                                       {{Quirks::modern(), 1}, "modern", "Modern"}});
    add.toggle("pause-on-faults", "Pause on faults", "Stop where the DOS game would quit or read stray memory.",
               WW_SETTING(pauseOnFaults));
}

void addQuirkOptions(const OptionWriter& add) {
    std::vector<ValueChoice<int>> rates{{kAdaptiveFrames, "adaptive", "Adaptive"}};
    for (int tics = 1; tics <= kMaxFrameTics; ++tics)
        rates.push_back({tics, std::to_string(tics), fmt::format("{:.3g} fps", double{kTicsPerSecond} / tics)});
    add.list("frame-tics", "Frame rate", "The tics in each frame, steady or as many as have passed, up to 10.",
             WW_SETTING(frameTics), rates);
    add.toggle("step-every-tic", "Fixed 70 Hz steps", "Step once a tic, however long a frame is.",
               WW_SETTING(quirks.stepEveryTic));
    add.toggle("steady-fireballs", "Steady fireballs", "Fake Hitler's fireballs keep their speed at any frame rate.",
               WW_SETTING(quirks.steadyFireballs));
    add.toggle("pickups-by-touch", "Pickups by touch", "Collect items by walking into them, not by seeing them ahead.",
               WW_SETTING(quirks.pickupsByTouch));
    add.toggle("aim-by-angle", "Aim by angle", "Hit within 10 degrees, not within a band of screen columns.",
               WW_SETTING(quirks.aimByAngle));
    add.toggle("one-projectile-size", "One projectile size", "Projectiles are as wide to the player as to walls.",
               WW_SETTING(quirks.oneProjectileSize));
    add.toggle("two-tile-pushwalls", "Two-tile pushwalls", "A pushwall never goes a third tile.",
               WW_SETTING(quirks.twoTilePushwalls));
    add.toggle("pushwalls-pass-scenery", "Pushwalls pass scenery",
               "A pushwall slides over a barrel or table in its way.", WW_SETTING(quirks.pushwallsPassScenery));
}

void addPictureOptions(const OptionWriter& add) {
    add.list<PictureMode>("picture", "Resolution", "The original's 320x200 at 4:3, or the window's own.",
                          WW_SETTING(picture),
                          {{PictureMode::Authentic, "authentic", "Authentic 320x200"},
                           {PictureMode::Window, "window", "The window's own"}});
    add.toggle("interpolate", "Smooth motion", "At the window's resolution, draw the moments between frames.",
               WW_SETTING(interpolate));
    add.toggle("flats", "Floor and ceiling textures", "Texture floors and ceilings from the map's third plane.",
               WW_SETTING(flats));
}

template <typename Device, std::size_t Count>
std::vector<ValueChoice<Device>> deviceChoices(const std::array<DeviceName<Device>, Count>& devices) {
    std::vector<ValueChoice<Device>> choices;
    for (const auto& name : devices)
        choices.push_back({name.device, std::string(name.id), std::string(name.label)});
    return choices;
}

void addSoundOptions(const OptionWriter& add) {
    add.list("effects", "Effects", "What plays the effects that have no sample.", WW_SETTING(audio.effects),
             deviceChoices(kEffectDevices));
    add.list("samples", "Samples", "What plays digitized effects.", WW_SETTING(audio.samples),
             deviceChoices(kSampleDevices));
    add.toggle("mix-samples", "Mix samples", "Play several samples at once, where the original plays one.",
               WW_SETTING(audio.mixSamples));
    add.toggle("music", "Music", "Play the level's AdLib music.", WW_SETTING(audio.music));
    add.toggle("mute", "Mute", "Silence music and effects.", WW_SETTING(audio.muted));
    add.scale("music-volume", "Music volume", "In per cent.", WW_SETTING(audio.musicVolume), kFullVolume, 5);
    add.scale("effect-volume", "Effect volume", "In per cent, for samples too.", WW_SETTING(audio.effectVolume),
              kFullVolume, 5);
}

void addControlOptions(const OptionWriter& add) {
    add.toggle("always-run", "Always run", "Run unless the run key is down.", WW_SETTING(controls.alwaysRun));
    add.scale("mouse-speed", "Mouse speed", "How far the mouse turns.", WW_SETTING(controls.mouseSensitivity), 9, 1);
}

#undef WW_SETTING

}  // namespace

Result<> PlayOption::choose(PlaySettings& settings, std::string_view choiceId) const {
    if (const auto found = std::ranges::find(choices, choiceId, &Choice::id); found != choices.end()) {
        set(settings, static_cast<int>(found - choices.begin()));
        return {};
    }
    std::vector<std::string_view> ids;
    for (const Choice& choice : choices)
        ids.push_back(choice.id);
    return fail(fmt::format("\"{}\" cannot be \"{}\"; choose from {}", id, choiceId, fmt::join(ids, ", ")));
}

std::string PlayOption::describe(const PlaySettings& settings) const {
    const auto chosen = get(settings);
    return chosen ? choices[*chosen].label : "Custom";
}

const std::vector<PlayOption>& playOptions() {
    static const auto options = [] {
        std::vector<PlayOption> all;
        addGameOptions({all, OptionGroup::Game});
        addQuirkOptions({all, OptionGroup::Quirks});
        addPictureOptions({all, OptionGroup::Picture});
        addSoundOptions({all, OptionGroup::Sound});
        addControlOptions({all, OptionGroup::Controls});
        return all;
    }();
    return options;
}

const PlayOption& playOption(std::string_view id) {
    return *std::ranges::find(playOptions(), id, &PlayOption::id);
}

}  // namespace ww
