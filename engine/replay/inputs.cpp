#include "engine/replay/recording.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace ww {
namespace {

constexpr int kInputsVersion = 1;
/// Over 39 hours at 70 frames a second.
constexpr int kMostInputFrames = 10'000'000;

/// A header line with one number. It is written only if it differs from a new game's.
struct HeaderField {
    std::string_view name;
    int least;
    int most;
    int (*get)(const LevelOptions&);
    void (*set)(LevelOptions&, int);
};

template <auto... Members>
constexpr HeaderField headerField(std::string_view name, int least, int most) {
    return {name, least, most, [](const LevelOptions& options) { return static_cast<int>((options.*....*Members)); },
            [](LevelOptions& options, int value) {
                auto& field = (options.*....*Members);
                field = static_cast<std::remove_reference_t<decltype(field)>>(value);
            }};
}

template <int Kind>
constexpr HeaderField ammoField(std::string_view name) {
    return {name, 0, kMostRounds, [](const LevelOptions& options) { return options.inventory.ammo[Kind]; },
            [](LevelOptions& options, int value) { options.inventory.ammo[Kind] = value; }};
}

constexpr int kLargestScore = 1'000'000'000;
constexpr auto kInventory = &LevelOptions::inventory;
constexpr auto kQuirks = &LevelOptions::quirks;

// "weapon" sets the three fields after it, which are written only if they differ from what it gives.
constexpr std::array kHeaderFields{
    headerField<&LevelOptions::slot>("map", 0, 0xFFFF),
    headerField<&LevelOptions::skill>("skill", 0, kHardestSkill),
    headerField<&LevelOptions::cheats, &Cheats::god>("god", 0, 1),
    HeaderField{"weapon", 0, kMostWeapons - 1,
                [](const LevelOptions& options) { return static_cast<int>(lastOf(options.inventory.weapons)); },
                [](LevelOptions& options, int value) {
                    options.inventory.chosen = options.inventory.inHand = static_cast<Weapon>(value);
                    options.inventory.weapons = weaponsUpTo(options.inventory.chosen);
                }},
    headerField<kInventory, &Inventory::weapons>("weapons", 1, (1 << kMostWeapons) - 1),
    headerField<kInventory, &Inventory::chosen>("chosen-weapon", 0, kMostWeapons - 1),
    headerField<kInventory, &Inventory::inHand>("weapon-in-hand", 0, kMostWeapons - 1),
    ammoField<kBullets>("ammo"),
    ammoField<1>("ammo-2"),
    ammoField<2>("ammo-3"),
    ammoField<3>("ammo-4"),
    ammoField<4>("ammo-5"),
    ammoField<5>("ammo-6"),
    ammoField<6>("ammo-7"),
    ammoField<7>("ammo-8"),
    headerField<kInventory, &Inventory::health>("health", 1, kMaxHealth),
    headerField<kInventory, &Inventory::keys>("keys", 0, 255),
    headerField<kInventory, &Inventory::lives>("lives", 0, 9),
    headerField<kInventory, &Inventory::score>("score", 0, kLargestScore),
    headerField<kInventory, &Inventory::nextLifeScore>("next-life", 0, kLargestScore),
    headerField<&LevelOptions::cheats, &Cheats::noClipping>("no-clipping", 0, 1),
    headerField<&LevelOptions::randomIndex>("random", 0, 255),
    headerField<&LevelOptions::keepsMapStartArea>("after-spear", 0, 1),
    headerField<&LevelOptions::isDemo>("demo", 0, 1),
    headerField<kQuirks, &Quirks::stepEveryTic>("step-every-tic", 0, 1),
    headerField<kQuirks, &Quirks::steadyFireballs>("steady-fireballs", 0, 1),
    headerField<kQuirks, &Quirks::pickupsByTouch>("pickups-by-touch", 0, 1),
    headerField<kQuirks, &Quirks::aimByAngle>("aim-by-angle", 0, 1),
    headerField<kQuirks, &Quirks::oneProjectileSize>("one-projectile-size", 0, 1),
    headerField<kQuirks, &Quirks::twoTilePushwalls>("two-tile-pushwalls", 0, 1),
    headerField<kQuirks, &Quirks::pushwallsPassScenery>("pushwalls-pass-scenery", 0, 1),
};

/// Reads one line word by word, and blames the word that it is at.
class InputLine {
public:
    InputLine(std::string_view text, const TextLines& lines) : m_rest(text.substr(0, text.find('#'))), m_lines(lines) {
        skipWord();
    }

    [[nodiscard]] std::string_view word() const { return m_word; }
    void skipWord() { m_word = takeWord(m_rest); }
    [[nodiscard]] Failure error(std::string cause) const { return m_lines.errorAt(m_word, std::move(cause)); }

    [[nodiscard]] Result<int> number(std::string_view name, int least, int most) {
        const auto value = numberIn<int>(m_word);
        if (!value || *value < least || *value > most)
            return error(fmt::format("{} must be a whole number from {} to {}", name, least, most));
        skipWord();
        return *value;
    }

private:
    std::string_view m_rest;
    std::string_view m_word;
    const TextLines& m_lines;
};

Result<> readFrames(InputLine& line, std::vector<RecordedFrame>& frames) {
    WW_TRY(const int count, line.number("COUNT", 0, kMostInputFrames - static_cast<int>(frames.size())));
    WW_TRY(const int tics, line.number("TICS", 1, kMaxFrameTics));
    WW_TRY(const int buttons, line.number("BUTTONS", 0, 255));
    WW_TRY(const int turn, line.number("TURN", -128, 127));
    WW_TRY(const int move, line.number("MOVE", -128, 127));
    WW_TRY(const int sidestep, line.word().empty() ? 0 : line.number("SIDESTEP", -128, 127));
    const Input input{static_cast<std::uint8_t>(buttons), static_cast<std::int8_t>(turn),
                      static_cast<std::int8_t>(move), static_cast<std::int8_t>(sidestep)};
    frames.insert(frames.end(), count, {input, tics});
    return {};
}

Result<> readHeader(InputLine& line, const std::string& name, LevelOptions& options) {
    constexpr Units kFurthest = 1 << 28;
    const auto field = std::ranges::find(kHeaderFields, name, &HeaderField::name);
    if (field == kHeaderFields.end() && name != "start" && name != "version")
        return line.error("expected a header such as \"map 0\", or a frame: COUNT TICS BUTTONS TURN MOVE");
    line.skipWord();
    if (name == "version") {
        WW_CHECK(line.number("the version, for this release of Wolfwright,", 1, kInputsVersion));
    } else if (name == "start") {
        WW_TRY(const int x, line.number("x", 0, kFurthest));
        WW_TRY(const int y, line.number("y", 0, kFurthest));
        WW_TRY(const int angle, line.number("the angle", 0, 359));
        options.start = {{x, y}, angle};
    } else {
        WW_TRY(const int value, line.number(name, field->least, field->most));
        field->set(options, value);
    }
    return {};
}

}  // namespace

Result<Recording> parseInputs(std::string_view text, const std::string& fileName) {
    WW_TRY(const std::string utf8, decodeText(text, fileName));
    TextLines lines(fileName, utf8);
    Recording recording{{.slot = -1, .skill = -1}};
    while (const auto next = lines.next()) {
        InputLine line(*next, lines);
        const std::string name = lowerCased(line.word());
        if (name.empty())
            continue;
        if (name.front() >= '0' && name.front() <= '9')
            WW_CHECK(readFrames(line, recording.frames));
        else if (recording.frames.empty())
            WW_CHECK(readHeader(line, name, recording.options));
        else
            return line.error("expected a frame, since headers come first: COUNT TICS BUTTONS TURN MOVE");
        if (!line.word().empty())
            return line.error("expected the end of the line");
    }
    if (recording.options.slot < 0 || recording.options.skill < 0)
        return fail(fileName,
                    fmt::format("the line \"{} N\" is missing", recording.options.slot < 0 ? "map" : "skill"));
    return recording;
}

std::string formatInputs(const Recording& recording) {
    std::string headers;
    LevelOptions written{.slot = -1, .skill = -1};
    for (const HeaderField& field : kHeaderFields) {
        if (const int value = field.get(recording.options); value != field.get(written)) {
            headers += fmt::format("{} {}\n", field.name, value);
            field.set(written, value);
        }
    }
    if (const auto& start = recording.options.start)
        headers += fmt::format("start {} {} {}\n", start->position.x, start->position.y, start->angle);

    // A file with no version is version 1. Naming it in a comment keeps the file readable by other tools.
    std::string text = fmt::format("# Wolfwright inputs, version {}. Frames are COUNT TICS BUTTONS TURN MOVE.\n{}",
                                   kInputsVersion, headers);
    for (auto first = recording.frames.begin(); first != recording.frames.end();) {
        const auto end =
            std::find_if(first, recording.frames.end(), [&](const RecordedFrame& frame) { return frame != *first; });
        text += fmt::format("{} {} {} {} {}", end - first, first->tics, first->input.buttons, int{first->input.turn},
                            int{first->input.move});
        text += first->input.sidestep == 0 ? "\n" : fmt::format(" {}\n", int{first->input.sidestep});
        first = end;
    }
    return text;
}

}  // namespace ww
