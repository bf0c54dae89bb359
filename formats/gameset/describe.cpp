#include "formats/gameset/describe.h"

#include "formats/base/text.h"

#include <fmt/format.h>

#include <map>

namespace ww {
namespace {

using Sentences = std::vector<std::string>;

void addVariantOddities(const MapVariant& variant, Sentences& notes) {
    const MapVariant usual;
    if (!variant.carmack)
        notes.emplace_back("The maps are in MAPTEMP's coding: RLEW without Carmack compression.");
    if (variant.layout != MapLayout::Ted5)
        notes.push_back(fmt::format("The maps are in WDC's variant with {}{}, which the original game cannot load.",
                                    counted(variant.planeCount, "plane"),
                                    variant.layout == MapLayout::WdcLengths ? " and 32-bit lengths" : ""));
    if (variant.headSlots != usual.headSlots)
        notes.push_back(
            fmt::format("MAPHEAD has {} instead of {}.", counted(variant.headSlots, "slot"), usual.headSlots));
    if (variant.runTag != usual.runTag)
        notes.push_back(fmt::format("The RLEW tag is {:#06x} instead of {:#06x}.", variant.runTag, usual.runTag));
    if (asText(variant.signature.view()).starts_with("CE"))
        notes.emplace_back("The maps start with ChaosEdit's banner.");
}

void addMapOddities(const MapSet& maps, Sentences& notes) {
    addVariantOddities(maps.variant, notes);
    const auto used = maps.usedSlots();
    if (!used.empty() && used.back() >= std::ssize(used))
        notes.emplace_back("There are empty slots before the last map. ECWolf stops at the first of them.");
    if (constexpr std::size_t kLongestEditorsMark = 32; maps.variant.trailer.size() > kLongestEditorsMark)
        notes.push_back(fmt::format("{} bytes follow the last map that MAPHEAD lists.", maps.variant.trailer.size()));
    std::map<std::pair<int, int>, std::size_t> sizes;
    for (const int slot : used)
        ++sizes[{maps.find(slot)->width(), maps.find(slot)->height()}];
    sizes.erase({64, 64});
    for (const auto& [size, count] : sizes)
        notes.push_back(fmt::format("{} {} {}x{} instead of 64x64.", counted(count, "map"), count == 1 ? "is" : "are",
                                    size.first, size.second));
}

std::size_t presentIn(const std::vector<Blob>& pages) {
    return pages.size() - std::ranges::count_if(pages, &Blob::empty);
}

std::string presentOf(std::size_t present, std::size_t total, std::string_view noun) {
    return present == total ? counted(total, noun) : fmt::format("{} of {}", present, counted(total, noun));
}

}  // namespace

std::vector<std::string> odditiesOf(const GameSet& set) {
    if (set.maps && set.maps->variant.layout == MapLayout::Lumps)
        return set.report.notes;
    Sentences notes = set.report.notes;
    if (set.release.isOtherGame)
        notes.push_back(fmt::format("This is {}, not Wolfenstein 3D, so its maps are not checked.", set.release.name));
    if (set.maps)
        addMapOddities(*set.maps, notes);
    if (set.swap && set.swap->artSize != kOriginalArtSize)
        notes.push_back(fmt::format("The walls and sprites are high-resolution: {0}x{0}.", set.swap->artSize));
    for (int track = 0; set.audio && track < set.audio->musicCount(); ++track) {
        if (isMidi(set.audio->chunks[set.audio->firstMusicChunk() + track].view()))
            notes.push_back(fmt::format("Track {} is MIDI, which the DOS game cannot play.", track));
    }
    if (set.audio && !set.audio->trailer.empty())
        notes.push_back(fmt::format("AUDIOT has {} after its last chunk.", counted(set.audio->trailer.size(), "byte")));
    return notes;
}

std::vector<std::string> summaryOf(const GameSet& set) {
    Sentences lines;
    if (set.maps)
        lines.push_back(fmt::format("Maps: {}", set.usedSlots().size()));
    if (const auto& swap = set.swap) {
        const auto sounds =
            std::ranges::count_if(swap->sounds, [](const auto& sound) { return !sound.samples.empty(); });
        lines.push_back(fmt::format("Art and samples: {}, {}, {}",
                                    presentOf(presentIn(swap->wallPages), swap->wallCount(), "wall page"),
                                    presentOf(presentIn(swap->spritePages), swap->spriteCount(), "sprite"),
                                    presentOf(sounds, swap->soundCount(), "digitized sound")));
    }
    if (const auto& graphics = set.graphics)
        lines.push_back(fmt::format("Graphics: {}, {} and {} in {}", counted(graphics->pictureCount(), "picture"),
                                    counted(graphics->chunksOfKind(ChunkKind::Font).size(), "font"),
                                    counted(graphics->demoCount(), "demo"), counted(graphics->chunkCount(), "chunk")));
    if (const auto& audio = set.audio) {
        std::size_t tracks = 0;
        for (int track = 0; track < audio->musicCount(); ++track)
            tracks += audio->music(track) ? 1 : 0;
        lines.push_back(fmt::format("Audio: {}, {}", counted(audio->effectCount, "effect"),
                                    presentOf(tracks, audio->musicCount(), "track")));
    }
    return lines;
}

}  // namespace ww
