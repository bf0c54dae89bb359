#include "tools/assets/links.h"

#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "tools/assets/asset_edits.h"
#include "tools/project/project.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ww {
namespace {

struct LinkKey {
    int number = 0;
    std::string_view options;
};

std::optional<LinkKey> parseLinkKey(std::string_view key, AssetKind kind) {
    const std::string prefix = fmt::format("{}/", assetKindName(kind));
    if (!key.starts_with(prefix))
        return std::nullopt;
    key.remove_prefix(prefix.size());
    const auto number = numberIn<int>(takeWord(key));
    return number ? std::optional(LinkKey{*number, withoutBlanks(key)}) : std::nullopt;
}

std::string linkKeyText(AssetKind kind, LinkKey key) {
    return fmt::format("{}/{}{}{}", assetKindName(kind), key.number, key.options.empty() ? "" : " ", key.options);
}

/// Channels and programs are counted from 1, as musicians count them.
void addArrangingWords(std::vector<std::string>& words, const Arranging& arranging) {
    for (int channel = 0; channel < kMidiChannels; ++channel) {
        if (arranging.muted[channel])
            words.push_back(fmt::format("mute={}", channel + 1));
    }
    for (const auto& [channel, program] : arranging.programs)
        words.push_back(
            fmt::format("part={}:{}", channel + 1, program == kDrumKit ? "drums" : std::to_string(program + 1)));
    if (arranging.skipsOpeningRest)
        words.emplace_back("prompt");
    if (arranging.mostSeconds > 0)
        words.push_back(fmt::format("seconds={}", arranging.mostSeconds));
}

/// A word that cannot be read, such as a later version's, does nothing.
void readSetting(ImportOptions& options, std::string_view name, std::string_view value) {
    if (name == "reserved")
        options.matching.reserved = parseColourSet(value).value_or(ColourSet());
    else if (name == "dither")
        options.matching.dither = ditherNamed(value);
    else if (name == "mute")
        std::ignore = muteParts(options.arranging, value);
    else if (name == "part")
        std::ignore = reassignPart(options.arranging, value);
    else if (name == "seconds")
        options.arranging.mostSeconds = numberIn<std::uint16_t>(value).value_or(0);
}

/// Only those that mean something on the shelf.
std::string optionWords(Shelf shelf, const ImportOptions& options) {
    std::vector<std::string> words;
    if (shelf == Shelf::Walls && options.darkTwin)
        words.emplace_back("twin");
    if (shelf == Shelf::Sprites && options.cornerIsClear)
        words.emplace_back("corner");
    if (shelf <= Shelf::Pictures && options.keepSize)
        words.emplace_back("unscaled");
    if (shelf == Shelf::Music && options.musicRate != kMusicRate)
        words.push_back(std::to_string(options.musicRate));
    if (shelf <= Shelf::Tiles && options.matching.dither != Dither::None)
        words.push_back(fmt::format("dither={}", kDitherNames[static_cast<std::size_t>(options.matching.dither)]));
    if (shelf <= Shelf::Tiles && options.matching.reserved.any())
        words.push_back("reserved=" + describeColourSet(options.matching.reserved));
    if (shelf == Shelf::Music)
        addArrangingWords(words, options.arranging);
    return fmt::to_string(fmt::join(words, " "));
}

ImportOptions optionsOfWords(std::string_view words) {
    constexpr int kSlowestRate = 18;
    ImportOptions options;
    for (std::string_view word = takeWord(words); !word.empty(); word = takeWord(words)) {
        options.darkTwin |= word == "twin";
        options.cornerIsClear |= word == "corner";
        options.keepSize |= word == "unscaled";
        options.arranging.skipsOpeningRest |= word == "prompt";
        if (const std::size_t sign = word.find('='); sign != std::string_view::npos)
            readSetting(options, word.substr(0, sign), word.substr(sign + 1));
        options.musicRate = std::max(numberIn<int>(word).value_or(options.musicRate), kSlowestRate);
    }
    return options;
}

Path linkFolder(const Project& project) {
    return project.content().folder.empty() ? Path() : realPath(project.content().folder);
}

}  // namespace

std::vector<SourceLink> linksOf(const Project& project) {
    std::vector<SourceLink> links;
    for (const auto& [text, source] : project.settings().links) {
        for (const AssetKind kind : kAssetKinds) {
            const auto key = parseLinkKey(text, kind);
            const auto place = key ? findPlace(project.set(), kind, key->number) : std::nullopt;
            if (place && takesFile(place->shelf, pathFromUtf8(source)))
                links.push_back({*place, pathFrom(project.content().folder, source), optionsOfWords(key->options)});
        }
    }
    return links;
}

std::optional<SourceLink> findLink(const Project& project, AssetPlace place) {
    const std::vector<SourceLink> links = linksOf(project);
    const auto found = std::ranges::find(links, place, &SourceLink::place);
    return found == links.end() ? std::nullopt : std::optional(*found);
}

void setLink(Project& project, const SourceLink& link) {
    removeLink(project, link.place);
    const std::string key =
        linkKeyText(infoOf(link.place.shelf).kind, {link.place.number, optionWords(link.place.shelf, link.options)});
    project.settings().links[key] = toUtf8(link.path.lexically_proximate(linkFolder(project)));
}

void removeLink(Project& project, AssetPlace place) {
    std::erase_if(project.settings().links, [&](const auto& link) {
        const auto key = parseLinkKey(link.first, infoOf(place.shelf).kind);
        return key && key->number == place.number;
    });
}

void leaveTwinLink(Project& project, AssetPlace place) {
    const AssetPlace light{place.shelf, place.number - 1};
    if (auto link = place.number > 0 && hasDarkTwin(light) ? findLink(project, light) : std::nullopt;
        link && link->options.darkTwin) {
        link->options.darkTwin = false;
        setLink(project, *link);
    }
}

void moveLinks(Project& project, AssetKind kind, const Renumbering& renumbering) {
    std::map<std::string, std::string> moved;
    for (const auto& [text, source] : project.settings().links) {
        const auto key = parseLinkKey(text, kind);
        if (!key)
            moved[text] = source;
        else if (const auto number = renumbering.of(key->number))
            moved[linkKeyText(kind, {*number, key->options})] = source;
    }
    project.settings().links = std::move(moved);
}

Result<bool> reloadLink(Project& project, const SourceLink& link) {
    WW_TRY(const Converted converted,
           prepareImport(project, {link.path, link.place.shelf, link.place.number}, link.options).converted);
    if (converted.unchanged)
        return false;
    storeAsset(project, link.place, converted.asset);
    if (const AssetPlace twin{link.place.shelf, link.place.number + 1}; converted.twin && !findLink(project, twin))
        storeAsset(project, twin, *converted.twin);
    return true;
}

}  // namespace ww
