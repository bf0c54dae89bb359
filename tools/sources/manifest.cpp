#include "tools/sources/manifest.h"

#include "formats/base/image.h"
#include "formats/base/json_edit.h"
#include "formats/base/json_file.h"
#include "formats/base/limits.h"
#include "formats/base/safe_name.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/gameset/data_files.h"
#include "tools/definitions/definitions_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace ww {
namespace {

using WrittenJson = nlohmann::ordered_json;
using ReadJson = nlohmann::json;

constexpr int kManifestVersion = 1;
constexpr std::array<std::string_view, 3> kLayoutNames{"ted5", "wdc-planes", "wdc-lengths"};

std::string hexOf(const Blob& bytes) {
    return fmt::format("{:02x}", fmt::join(bytes.view(), ""));
}

std::vector<std::string_view> chunkKindNames() {
    std::vector<std::string_view> names;
    for (int kind = 0; kind <= static_cast<int>(ChunkKind::Unknown); ++kind)
        names.push_back(chunkKindName(static_cast<ChunkKind>(kind)));
    return names;
}

WrittenJson jsonOf(AssetKind kind, const SourceEntry& entry) {
    WrittenJson json;
    if (kind == AssetKind::Graphic)
        json["kind"] = chunkKindName(entry.asset.chunkKind);
    for (const auto& [key, text] : {std::pair{"file", entry.file},
                                    {"original", entry.original},
                                    {"compressed", entry.compressed},
                                    {"hex", hexOf(entry.asset.data)}}) {
        if (!text.empty())
            json[key] = text;
    }
    for (const auto& [key, number] : {std::pair{"width", entry.asset.width},
                                      {"height", entry.asset.height},
                                      {"absentLength", entry.asset.absentLength}}) {
        if (number != 0)
            json[key] = number;
    }
    return json.size() == 1 && json.contains("file") ? WrittenJson(entry.file) : json;
}

WrittenJson jsonOf(const MapVariant& variant) {
    return {{"layout", kLayoutNames[static_cast<std::size_t>(variant.layout)]},
            {"carmack", variant.carmack},
            {"planes", variant.planeCount},
            {"nameBytes", variant.nameBytes},
            {"runTag", variant.runTag},
            {"headSlots", variant.headSlots},
            {"emptySlot", variant.emptySlot},
            {"signature", hexOf(variant.signature)},
            {"trailer", hexOf(variant.trailer)},
            {"headTail", hexOf(variant.headTail)}};
}

/// One value of the manifest. A getter gives `absent` for a missing value, and throws for a wrong one.
struct Field {
    const ReadJson& json;
    std::string place;

    [[noreturn]] void reject(std::string_view wanted) const {
        throw std::invalid_argument(fmt::format("{} must be {}", place.empty() ? "the manifest" : place, wanted));
    }
    Field operator[](std::string_view key) const {
        static const ReadJson kMissing;
        if (!json.is_object() && !json.is_null())
            reject("an object");
        const auto found = json.find(key);
        return {found == json.end() ? kMissing : *found, fmt::format("{}{}{}", place, place.empty() ? "" : ".", key)};
    }
    [[nodiscard]] std::vector<Field> items() const {
        if ((!json.is_array() && !json.is_null()) || json.size() > kMaxChunks)
            reject(fmt::format("a list of at most {} entries", kMaxChunks));
        std::vector<Field> fields;
        for (const ReadJson& item : json)
            fields.push_back({item, fmt::format("{}[{}]", place, fields.size())});
        return fields;
    }
    template <typename Number>
    [[nodiscard]] Number number(Number absent, std::int64_t least, std::int64_t most) const {
        const std::int64_t value = json.is_number_integer() ? json.get<std::int64_t>()
                                   : json.is_null()         ? absent
                                                            : least - 1;
        if (value < least || value > most)
            reject(fmt::format("a whole number from {} to {}", least, most));
        return static_cast<Number>(value);
    }
    [[nodiscard]] bool flag(bool absent) const {
        if (!json.is_boolean() && !json.is_null())
            reject("true or false");
        return json.is_null() ? absent : json.get<bool>();
    }
    [[nodiscard]] std::string text() const {
        if (!json.is_string() && !json.is_null())
            reject("text");
        return json.is_null() ? "" : json.get<std::string>();
    }
    template <typename Enum>
    [[nodiscard]] Enum choice(Enum absent, std::span<const std::string_view> names) const {
        const auto found = std::ranges::find(names, lowerCased(text()));
        if (found == names.end() && !json.is_null())
            reject(fmt::format("one of {}", fmt::join(names, ", ")));
        return json.is_null() ? absent : static_cast<Enum>(found - names.begin());
    }
    [[nodiscard]] std::string path() const {
        if (!json.is_null() && !isSafeRelativePath(text()))
            reject(fmt::format("a name inside the manifest's folder, with / between its parts, not {}",
                               quotedExcerpt(text())));
        return text();
    }
    [[nodiscard]] Blob hex() const {
        const std::string digits = text();
        Bytes bytes;
        for (std::size_t at = 0; at < digits.size(); at += 2) {
            const auto byte = numberIn<std::uint8_t>(std::string_view(digits).substr(at, 2), 16);
            if (!byte || digits.size() % 2 != 0)
                reject("pairs of hex digits");
            bytes.push_back(*byte);
        }
        return Blob(std::move(bytes));
    }
};

SourceEntry entryFrom(const Field& field, AssetKind kind) {
    if (field.json.is_string())
        return {.file = field.path(),
                .asset = {.chunkKind = kind == AssetKind::Graphic ? ChunkKind::Picture : ChunkKind::Unknown}};
    return {
        field["file"].path(),
        field["original"].path(),
        field["compressed"].path(),
        {field["hex"].hex(),
         kind == AssetKind::Graphic ? field["kind"].choice(ChunkKind::Unknown, chunkKindNames()) : ChunkKind::Unknown,
         field["width"].number(0, 0, 0xFFFF), field["height"].number(0, 0, 0xFFFF),
         field["absentLength"].number(0, 0, 0xFFFF)}};
}

void readMapFields(const Field& root, Manifest& manifest) {
    const Field format = root["mapFormat"];
    MapVariant& variant = manifest.mapVariant;
    variant.layout = format["layout"].choice(variant.layout, kLayoutNames);
    variant.carmack = format["carmack"].flag(variant.carmack);
    variant.planeCount = format["planes"].number(variant.planeCount, 2, kMaxPlanes);
    variant.nameBytes = format["nameBytes"].number(variant.nameBytes, 0, 0xFFFF);
    variant.runTag = format["runTag"].number(variant.runTag, 0, 0xFFFF);
    variant.headSlots = format["headSlots"].number(variant.headSlots, 0, kMaxMapSlots);
    variant.emptySlot = format["emptySlot"].number(variant.emptySlot, 0, 0xFFFFFFFF);
    if (!format["signature"].json.is_null())
        variant.signature = format["signature"].hex();
    variant.trailer = format["trailer"].hex();
    variant.headTail = format["headTail"].hex();
    for (const Field& map : root["maps"].items()) {
        if (map["file"].json.is_null())
            map["file"].reject("given");
        if (!manifest.maps.try_emplace(map["slot"].number(-1, 0, kMaxMapSlots - 1), map["file"].path()).second)
            map["slot"].reject("a slot that no other map has");
    }
}

void readAssetFields(const Field& root, Manifest& manifest) {
    manifest.artSize = root["swapFormat"]["artSize"].number(manifest.artSize, 1, kMaxArtSize);
    manifest.pageAlignment = root["swapFormat"]["pageAlignment"].number(manifest.pageAlignment, 1, 512);
    manifest.padsEnd = root["swapFormat"]["padsEnd"].flag(manifest.padsEnd);
    manifest.soundPages = root["soundPages"].path();
    manifest.dictionary = root["dictionary"].path();
    manifest.audioTrailer = root["audioTrailer"].hex();
    for (const AssetKind kind : kAssetKinds) {
        const Field list = root[assetListName(kind)];
        if (list.json.is_null())
            continue;
        auto& entries = manifest.assets[kind];
        for (const Field& item : list.items())
            entries.push_back(entryFrom(item, kind));
    }
    for (const AssetKind kind : {AssetKind::AdLibEffect, AssetKind::Spare}) {
        if (const Field list = root[assetListName(kind)]; list.json.size() != root["speaker"].json.size())
            list.reject("as long as speaker, since each effect has an entry in speaker, adlib and spare");
    }
}

Manifest manifestFrom(const Field& root) {
    if (const int version = root["wolfwrightSources"].number(0, 1, 0xFFFF); version > kManifestVersion)
        throw std::invalid_argument(fmt::format("version {} needs a newer Wolfwright", version));
    Manifest manifest{.extension = upperCased(root["extension"].text()),
                      .edition = root["edition"].choice(Edition::Registered, kEditionNames)};
    if (!isSafeFileName("MAPHEAD" + manifest.extension) || manifest.extension.find('.') != std::string::npos)
        root["extension"].reject("the end of a file's name, such as WL6");
    for (const Field& name : root["dataFiles"].items()) {
        if (!isSafeFileName(name.text()) || !roleOfFile(name.text()))
            name.reject("the name of one of the game's files, such as VSWAP.WL6");
        manifest.dataFiles.push_back(name.text());
    }
    for (const Field& name : root["companions"].items()) {
        if (!isCompanionFile(name.text()))
            name.reject(
                fmt::format("{}, {} or the name of a .wmc or .pal file", kSettingsFileName, kDefinitionsFileName));
        manifest.companions.push_back(name.text());
    }
    manifest.home = root["home"].text();
    manifest.palette = root["palette"].hex();
    if (!manifest.palette.empty() && manifest.palette.size() != 3 * Palette().size())
        root["palette"].reject("three bytes for each of 256 colours");
    readMapFields(root, manifest);
    readAssetFields(root, manifest);
    return manifest;
}

}  // namespace

std::vector<std::string> Manifest::sourceNames() const {
    std::vector<std::string> names = companions;
    names.insert(names.end(), {soundPages, dictionary});
    for (const auto& [slot, name] : maps)
        names.push_back(name);
    for (const auto& [kind, entries] : assets) {
        for (const SourceEntry& entry : entries)
            names.insert(names.end(), {entry.file, entry.original, entry.compressed});
    }
    std::erase(names, "");
    return names;
}

std::string_view assetListName(AssetKind kind) {
    constexpr std::array<std::string_view, kAssetKinds.size()> kNames{"walls",   "sprites", "samples", "graphics",
                                                                      "speaker", "adlib",   "spare",   "music"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string formatManifest(const Manifest& manifest, std::string_view before) {
    const auto old = parseManifest({{}, Blob(asBytes(before))});
    if (old == manifest)
        return std::string(before);
    WrittenJson json{{"wolfwrightSources", kManifestVersion},
                     {"extension", manifest.extension},
                     {"edition", kEditionNames[static_cast<std::size_t>(manifest.edition)]},
                     {"dataFiles", manifest.dataFiles},
                     {"companions", manifest.companions}};
    if (!manifest.maps.empty())
        json["mapFormat"] = jsonOf(manifest.mapVariant);
    for (const auto& [slot, name] : manifest.maps)
        json["maps"].push_back({{"slot", slot}, {"file", name}});
    if (manifest.assets.contains(AssetKind::Wall))
        json["swapFormat"] = {
            {"artSize", manifest.artSize}, {"pageAlignment", manifest.pageAlignment}, {"padsEnd", manifest.padsEnd}};
    for (const auto& [key, text] : {std::pair{"home", manifest.home},
                                    {"palette", hexOf(manifest.palette)},
                                    {"soundPages", manifest.soundPages},
                                    {"dictionary", manifest.dictionary},
                                    {"audioTrailer", hexOf(manifest.audioTrailer)}}) {
        if (!text.empty())
            json[key] = text;
    }
    for (const auto& [kind, entries] : manifest.assets) {
        WrittenJson& list = json[std::string(assetListName(kind))] = WrittenJson::array();
        for (const SourceEntry& entry : entries)
            list.push_back(jsonOf(kind, entry));
    }
    std::string text = oneEntryALine(json);
    if (old && !commentsOfJson(before).empty())
        return editedJson(before, json);
    for (std::size_t at = 0;
         before.find("\r\n") != std::string_view::npos && (at = text.find('\n', at)) != std::string::npos; at += 2)
        text.insert(at, 1, '\r');
    return text;
}

Result<Manifest> parseManifest(const NamedBlob& file) {
    WW_TRY(const ReadJson json, parseJsonFile(file));
    try {
        return manifestFrom({json, ""});
    } catch (const std::exception& error) {
        return fail(file.name, error.what());
    }
}

}  // namespace ww
