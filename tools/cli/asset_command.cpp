#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "tools/assets/warnings.h"
#include "tools/cli/arguments.h"
#include "tools/cli/asset_verbs.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

constexpr std::string_view kActorKind = "actor";

struct AssetVerb {
    std::string_view name;
    std::string_view usage;  ///< A word in brackets may be left out.
    Result<> (*run)(AssetCall&, const AssetFlags&);
    bool changes = true;
    bool takesActors = false;
};

constexpr std::array<AssetVerb, 13> kAssetVerbs{{
    {"list", "KIND", listAssets, false, true},
    {"uses", "KIND N", printAssetUses, false},
    {"export", "KIND [N]", exportAssets, false, true},
    {"replace", "KIND N FILE", replaceFromFile, true, true},
    {"add", "KIND FILE", addFromFile},
    {"import", "KIND FOLDER", importFromFolder},
    {"remove", "KIND N", removeOneAsset},
    {"move", "KIND N TO", moveOneAsset},
    {"copy", "KIND N", copyOneAsset},
    {"rename", "KIND N NAME", renameOneAsset},
    {"recolour", "actor ID", recolourActor, true, true},
    {"edit", "sample N", editSample},
    {"derive", "sample N [EFFECT]", deriveFromSample},
}};

class AssetCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "asset"; }
    [[nodiscard]] std::string summary() const override {
        return "List, export or change art and sound, and save in place";
    }

    [[nodiscard]] std::vector<Argument> arguments() override {
        Argument verb{"VERB", &m_verb, "What to do:", true};
        for (const AssetVerb& each : kAssetVerbs) {
            verb.help += fmt::format("{} {} {}", verb.choices.empty() ? "" : ",", each.name, each.usage);
            verb.choices.emplace_back(each.name);
        }
        Argument kind{"KIND", &m_kind, "The kind of asset. An actor, or a weapon, has an id for its N", true};
        for (int shelf = 0; shelf < kShelfCount; ++shelf)
            kind.choices.emplace_back(infoOf(static_cast<Shelf>(shelf)).prefix);
        kind.choices.emplace_back(kActorKind);
        AssetFlags& to = m_flags;
        return m_set.with({
            verb,
            kind,
            {"WORDS", &m_words, "What the verb takes after KIND"},
            outputArgument(to.output, "The file to export to, or with no N the folder", false),
            jsonArgument(to.json),
            {"--unused", &to.unused, "List only what no map and no part of the game uses"},
            {"--renumber", &to.renumber, "Remove the number too, so that later assets move down"},
            {"--force", &to.force, "Remove an asset even if it is used"},
            {"--sheet", &to.sheet, "Cut FILE into cells of WxH, or by its \"gaps\", for N and those after it"},
            {"--views",
             &to.views,
             "How many of an actor's eight views the sheet has",
             false,
             {"8", "5", "5-right", "1"}},
            {"--as", &to.copyName, "Leave the actor as it is, and change a new copy with this name"},
            {"--ramp", &to.ramps, "FROM:TO, a palette index on each of two ramps. May be repeated"},
            {"--dither",
             &to.dither,
             "For colours that the palette lacks",
             false,
             {kDitherNames.begin(), kDitherNames.end()}},
            {"--reserve", &to.reserved, "Palette indices that are never chosen, such as 0,240-255"},
            {"--no-twin", &to.noTwin, "Do not make a wall's dark twin"},
            {"--keep-corner", &to.keepCorner, "Do not take the top left colour of an opaque sprite for transparent"},
            {"--keep-size", &to.keepSize, "Do not scale art to fit"},
            {"--rate", &to.rate, "The Hz that IMF music was written for", false, {"700", "560", "280"}},
            {"--mute", &to.muted, "MIDI channels to leave out, from 1 to 16"},
            {"--part", &to.parts,
             "CHANNEL:INSTRUMENT, with a General MIDI number from 1 or \"drums\". May be repeated"},
            {"--skip-rest", &to.skipRest, "Start MIDI at the first bar that has a note"},
            {"--seconds", &to.seconds, "Keep only this much of MIDI or a capture"},
            {"--trim", &to.trim, "Keep FROM-TO of a sample, in milliseconds, or cut off its \"silence\""},
            {"--fade-in", &to.fadeIn, "Fade in a sample's first milliseconds"},
            {"--fade-out", &to.fadeOut, "Fade out its last"},
            {"--normalise", &to.normalise, "Make it as loud as it can be"},
        });
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        const AssetVerb& verb = *std::ranges::find(kAssetVerbs, m_verb, &AssetVerb::name);
        const auto most = std::ranges::count(verb.usage, ' ');
        const auto least = most - std::ranges::count(verb.usage, '[');
        const bool suitsKind = verb.usage.starts_with("KIND") ? m_kind != kActorKind || verb.takesActors
                                                              : verb.usage.starts_with(m_kind + ' ');
        if (!suitsKind)
            return fail(fmt::format("\"{}\" is not for the kind \"{}\"", verb.name, m_kind));
        if (std::ssize(m_words) < least || std::ssize(m_words) > most)
            return fail(fmt::format("the usage is: asset SET {} {}", verb.name, verb.usage));

        WW_TRY(const Project before, m_set.open());
        Project project = before;
        AssetCall call{project, std::nullopt, m_words};
        for (int shelf = 0; shelf < kShelfCount; ++shelf) {
            if (infoOf(static_cast<Shelf>(shelf)).prefix == m_kind)
                call.shelf = static_cast<Shelf>(shelf);
        }
        WW_CHECK(verb.run(call, m_flags));
        if (verb.changes) {
            call.warn(countWarnings(before, project.set()));
            WW_CHECK(project.save());
        }
        for (const std::string& message : call.messages)
            printMessage(printable(message));
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_verb;
    std::string m_kind;
    std::vector<std::string> m_words;
    AssetFlags m_flags;
};

}  // namespace

Result<AssetPlace> AssetCall::place() const {
    const ShelfInfo& info = infoOf(*shelf);
    const auto assets = assetsOn(project.set(), *shelf);
    if (!holdsKind(project.set(), info.kind))
        return fail(project.name(), fmt::format("has no {}; name its base game with --base", info.file));
    if (assets.empty())
        return fail(project.name(), fmt::format("has no {}s", info.noun));
    const auto number = numberIn<int>(words.front());
    if (!number || !assetAt(project.set(), {*shelf, *number}))
        return fail(project.name(), fmt::format("has no {} {}; they run from {} to {}", info.noun,
                                                number ? words.front() : quotedExcerpt(words.front()),
                                                assets.front().first, assets.back().first));
    return AssetPlace{*shelf, *number};
}

void AssetCall::warn(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings)
        messages.push_back("warning: " + warning);
}

std::unique_ptr<Command> makeAssetCommand() {
    return std::make_unique<AssetCommand>();
}

}  // namespace ww::cli
