#include "tools/assets/warnings.h"

#include "engine/art/door_pages.h"
#include "tools/assets/chunk_names.h"
#include "tools/check/asset_faults.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

using Sentences = std::vector<std::string>;

Target targetOf(const Project& project) {
    return findTarget(project).value_or(allTargets(project.definitions()).front());
}

bool mayRunOnDos(const Target& target) {
    return target.hasDosMemory || target.traits.ownExecutable;
}

void addSoundWarnings(Sentences& warnings, Shelf shelf, ByteView data) {
    if (const auto effect = shelf == Shelf::SpeakerEffects ? decodeSpeakerEffect(data) : std::nullopt;
        effect && std::ranges::count(effect->steps, 255) > 0)
        warnings.emplace_back("It has a tone below the lowest in the DOS game's table.");
    if (shelf == Shelf::AdLibEffects && hasBadInstrument(data))
        warnings.emplace_back("Its instrument has no sustain or release, which stops the DOS game with an error.");
    const auto takesEffectVoice = [](MusicEvent event) {
        return (event.address == 0xB0 || event.address == 0xBD) && (event.value & 0x20) != 0;
    };
    if (const auto music = shelf == Shelf::Music ? decodeMusic(data) : std::nullopt;
        music && std::ranges::any_of(music->events, takesEffectVoice))
        warnings.emplace_back("It plays on channel 0 or in rhythm mode, and so will clash with the AdLib effects.");
}

int countOf(const GameSet& set, AssetKind kind) {
    return static_cast<int>(assetsOf(set, kind).size());
}

void addGraphicsWarning(Sentences& warnings, const GameSet& before, const GameSet& after, const Target& target,
                        const std::string& engine) {
    const int was = countOf(before, AssetKind::Graphic);
    const int now = countOf(after, AssetKind::Graphic);
    if (was == now || was == 0 || now == 0)
        return;
    const GraphicsFile& old = *before.graphics;
    const GraphicsFile& changed = *after.graphics;
    const int stock = stockPictureCount(before.release.pictures);
    if (!target.traits.ownExecutable && old.pictureCount() != stock && changed.pictureCount() == stock)
        return;
    const bool appended = now > was && std::ranges::equal(old.chunks, std::span(changed.chunks).first(was), {},
                                                          &GraphicsChunk::kind, &GraphicsChunk::kind);
    if (!appended) {
        warnings.push_back(
            fmt::format("VGAGRAPH would have {} chunks instead of {}. {} finds them by number, and will "
                        "take the wrong ones or crash unless it is changed to match.",
                        now, was, engine));
    } else if (target.needsStockChunkCount || target.traits.ownExecutable) {
        warnings.push_back(
            fmt::format("VGAGRAPH would have {} chunks instead of {}. Wolf4SDL, and any executable made "
                        "from it, will not start unless it is built for that count.",
                        now, was));
    }
}

}  // namespace

std::optional<std::size_t> byteLimitOn(const Project& project, Shelf shelf) {
    const AssetKind kind = infoOf(shelf).kind;
    const bool highResolution = project.set().swap && project.set().swap->artSize != kOriginalArtSize;
    const bool isFree = !mayRunOnDos(targetOf(project)) || (highResolution && kind <= AssetKind::Sprite);
    return isFree ? std::nullopt : std::optional(dosByteLimit(kind));
}

std::vector<std::string> renumberingWarnings(const Project& project, Shelf shelf) {
    const Target target = targetOf(project);
    if (shelf == Shelf::Walls || infoOf(shelf).kind == AssetKind::Graphic || target.traits.ownExecutable)
        return {};
    return {fmt::format("The mod's definitions follow, but {} does not read them, and finds each {} by its old number.",
                        target.hasDosMemory ? "the DOS game" : target.name, infoOf(shelf).noun)};
}

std::vector<std::string> limitWarnings(const Project& project, Shelf shelf, const Asset& asset) {
    Sentences warnings;
    const Target target = targetOf(project);
    if (isTooLargeFor(target, asset))
        warnings.push_back(fmt::format("{} reads no picture from this one on, since it is larger than {}×{}.",
                                       target.name, target.largestPicture->first, target.largestPicture->second));
    if (!mayRunOnDos(target))
        return warnings;
    if (const auto limit = byteLimitOn(project, shelf); limit && asset.data.size() > *limit) {
        const double seconds = static_cast<double>(*limit) / kDigitizedSampleRate;
        warnings.push_back(fmt::format("It has {} bytes, and the DOS game holds at most {}{}.", asset.data.size(),
                                       *limit,
                                       shelf == Shelf::Samples ? fmt::format(" ({:.1f} seconds)", seconds) : ""));
    }
    if (asset.width > 320 || asset.height > 200)
        warnings.emplace_back("It is larger than the DOS game's screen of 320×200.");
    addSoundWarnings(warnings, shelf, asset.data.view());
    return warnings;
}

std::vector<std::string> countWarnings(const Project& project, const GameSet& changed) {
    const GameSet& set = project.set();
    const Target target = targetOf(project);
    const std::string engine = target.hasDosMemory ? "The DOS game" : target.name;
    Sentences warnings;
    for (const Shelf shelf : {Shelf::Walls, Shelf::Pictures, Shelf::Music}) {
        if (const ShelfInfo& info = infoOf(shelf); !holdsKind(set, info.kind) && holdsKind(changed, info.kind))
            warnings.push_back(
                fmt::format("The set has no {}, and the new one would hold nothing else. {} needs a whole "
                            "one: choose a base game first to start from its file.",
                            info.file, engine));
    }
    addGraphicsWarning(warnings, set, changed, target, engine);

    const int effects = countOf(set, AssetKind::AdLibEffect);
    if (const int now = countOf(changed, AssetKind::AdLibEffect); effects > 0 && now != effects)
        warnings.push_back(
            fmt::format("AUDIOT would have {} effects instead of {}. {} finds AdLib effects and music by "
                        "that count, and will play the wrong ones unless it is changed to match.",
                        now, effects, engine));
    if (const int was = countOf(set, AssetKind::Sprite), now = countOf(changed, AssetKind::Sprite);
        was > 0 && now > was)
        warnings.push_back(
            fmt::format("VSWAP would have {} sprites instead of {}, with the weapons moved up. {} finds them by "
                        "number, and will show the wrong ones unless it is changed to match.",
                        now, was, engine));
    for (const Shelf shelf : {Shelf::Walls, Shelf::Sprites, Shelf::Samples, Shelf::Music}) {
        const ShelfInfo& info = infoOf(shelf);
        if (const int was = countOf(set, info.kind), now = countOf(changed, info.kind); now < was)
            warnings.push_back(
                fmt::format("{} would have {} {}s instead of {}. {} finds them by number, so any that "
                            "come later would be taken for others.",
                            info.file, now, info.noun, was, engine));
    }

    const auto passes = [&](AssetKind kind, int most) {
        return countOf(changed, kind) > std::max(most, countOf(set, kind));
    };
    if (target.mostWallCodes > 0 && passes(AssetKind::Wall, 2 * target.mostWallCodes + kDoorPages))
        warnings.push_back(
            fmt::format("{} has {} wall codes, and cannot show more walls.", engine, target.mostWallCodes));
    if (target.hasOnlyStockWalls && passes(AssetKind::Wall, stockWallPages(project.definitions().edition())))
        warnings.push_back(
            fmt::format("{} finds the doors at fixed pages, and would draw the new walls in their place.", engine));
    if (target.mostSamples > 0 && passes(AssetKind::Sample, target.mostSamples))
        warnings.push_back(fmt::format("{} holds at most {} digitized sounds.", engine, target.mostSamples));
    return warnings;
}

}  // namespace ww
