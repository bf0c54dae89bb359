#include "engine/audio/held_sound.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/asset_names.h"
#include "tools/assets/asset_uses.h"
#include "tools/assets/figures.h"
#include "tools/assets/sample_edits.h"
#include "tools/assets/sample_pitch.h"
#include "tools/assets/warnings.h"
#include "tools/cli/asset_verbs.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

template <typename Number>
std::optional<std::pair<Number, Number>> numberPairIn(std::string_view text, char between) {
    const std::size_t middle = text.find(between);
    const auto first = numberIn<Number>(text.substr(0, middle));
    const auto second = numberIn<Number>(text.substr(middle + 1));
    return middle != std::string_view::npos && first && second ? std::optional(std::pair(*first, *second))
                                                               : std::nullopt;
}

Result<int> numberInWord(const std::string& word) {
    const auto number = numberIn<int>(word);
    return number ? Result<int>(*number) : fail(fmt::format("{} is not a number", quotedExcerpt(word)));
}

std::size_t samplesWithin(const Bytes& samples, std::size_t milliseconds) {
    return std::min(milliseconds * kDigitizedSampleRate / 1000, samples.size());
}

}  // namespace

Result<> removeOneAsset(AssetCall& call, const AssetFlags& flags) {
    WW_TRY(const AssetPlace place, call.place());
    if (const AssetUses uses = usesOn(call.project, place.shelf).at(place.number); !uses.isUnused() && !flags.force)
        return fail(fmt::format("{} is used by {}; add --force to remove it anyway", describe(place), summaryOf(uses)));
    if (flags.renumber) {
        call.warn(renumberingWarnings(call.project, place.shelf));
        WW_CHECK(removeAssets(call.project, place.shelf, {place.number}));
    } else if (canBeEmptied(place.shelf)) {
        emptyAsset(call.project, place);
    } else {
        return fail("a chunk of VGAGRAPH cannot be left empty; add --renumber");
    }
    call.messages.push_back(fmt::format("Removed {}.", describe(place)));
    return {};
}

Result<> moveOneAsset(AssetCall& call, const AssetFlags& /*flags*/) {
    WW_TRY(const AssetPlace place, call.place());
    WW_TRY(const int to, numberInWord(call.words.back()));
    WW_TRY(const AssetPlace moved, moveAsset(call.project, place, to));
    call.warn(renumberingWarnings(call.project, place.shelf));
    call.messages.push_back(fmt::format("Moved {} to {}.", describe(place), moved.number));
    return {};
}

Result<> copyOneAsset(AssetCall& call, const AssetFlags& /*flags*/) {
    WW_TRY(const AssetPlace place, call.place());
    WW_TRY(const AssetPlace copy, duplicateAsset(call.project, place));
    call.messages.push_back(fmt::format("Added {}.", describe(copy)));
    return {};
}

Result<> renameOneAsset(AssetCall& call, const AssetFlags& /*flags*/) {
    WW_TRY(const AssetPlace place, call.place());
    return renameAsset(call.project, place, call.words.back());
}

Result<> recolourActor(AssetCall& call, const AssetFlags& flags) {
    WW_TRY(Figure figure, findFigure(call.project, call.words.front()));
    const Ramps ramps(call.project.definitions().palette);
    if (flags.ramps.empty()) {
        std::string used;
        for (const auto [ramp, share] : rampsOfFigure(call.project, figure, ramps))
            used += fmt::format("{}{} ({:.0f}%)", used.empty() ? "" : ", ", ramps.describe(ramp), share * 100);
        return fail("give --ramp FROM:TO, with a colour from each ramp. Its own are " + used);
    }
    ColourMap map = unchangedColours();
    for (const std::string& choice : flags.ramps) {
        const auto colours = numberPairIn<std::uint8_t>(choice, ':');
        if (!colours)
            return fail(fmt::format("--ramp takes two colours from 0 to 255, such as 210:150, and not {}",
                                    quotedExcerpt(choice)));
        ramps.redirect(map, ramps.rampOf(colours->first), ramps.rampOf(colours->second));
    }
    if (!flags.copyName.empty()) {
        WW_TRY(figure, copyFigure(call.project, figure, flags.copyName));
    }
    call.messages.push_back(
        fmt::format("Recoloured {} of \"{}\".", counted(figure.sprites().size(), "sprite"), figure.key.id));
    return recolourFigure(call.project, figure, map);
}

Result<> editSample(AssetCall& call, const AssetFlags& flags) {
    WW_TRY(const AssetPlace place, call.place());
    if (flags.fadeIn < 0 || flags.fadeOut < 0 ||
        (flags.trim.empty() && flags.fadeIn == 0 && flags.fadeOut == 0 && !flags.normalise))
        return fail("give --trim, --normalise, or the milliseconds of --fade-in or --fade-out");
    Bytes samples = samplesIn(assetAt(call.project.set(), place)->data);
    if (flags.trim == "silence") {
        samples = keptPart(samples, audiblePart(samples));
    } else if (!flags.trim.empty()) {
        const auto times = numberPairIn<std::uint32_t>(flags.trim, '-');
        if (!times || times->first >= times->second)
            return fail(fmt::format("--trim takes milliseconds such as 50-800, or \"silence\", and not {}",
                                    quotedExcerpt(flags.trim)));
        samples = keptPart(samples, {samplesWithin(samples, times->first), samplesWithin(samples, times->second)});
    }
    if (samples.empty())
        return fail(fmt::format("nothing would be left of {}", describe(place)));
    samples = fadedIn(samples, {0, samplesWithin(samples, flags.fadeIn)});
    samples = fadedOut(samples, {samples.size() - samplesWithin(samples, flags.fadeOut), samples.size()});
    replaceAsset(call.project, place, {Blob(flags.normalise ? normalised(samples, {0, samples.size()}) : samples)});
    return {};
}

Result<> deriveFromSample(AssetCall& call, const AssetFlags& /*flags*/) {
    WW_TRY(const AssetPlace place, call.place());
    std::vector<int> effects = effectsPlaying(call.project, place.number);
    if (call.words.size() > 1) {
        WW_TRY(const int effect, numberInWord(call.words.back()));
        effects = {effect};
    }
    if (effects.empty())
        return fail(fmt::format("no effect plays {}; give the number of the effect to make", describe(place)));
    for (const int effect : effects) {
        WW_CHECK(deriveEffect(call.project, place.number, effect));
        call.messages.push_back(fmt::format("Made effect {} for AdLib and the PC speaker.", effect));
    }
    return {};
}

}  // namespace ww::cli
