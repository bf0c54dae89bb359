#include "formats/gameset/set_encoder.h"

#include "formats/audio/audio_codec.h"
#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/gameset/set_decoder.h"
#include "formats/graphics/graphics_codec.h"
#include "formats/maps/map_codec.h"
#include "formats/swap/swap_codec.h"

#include <fmt/format.h>

namespace ww {
namespace {

using EncodedFiles = std::vector<std::pair<FileRole, Bytes>>;

FileRole mainFileOf(const MapSet& maps) {
    return maps.variant.carmack ? FileRole::GameMaps : FileRole::MapTemp;
}
FileRole mainFileOf(const SwapFile&) {
    return FileRole::Swap;
}
FileRole mainFileOf(const GraphicsFile&) {
    return FileRole::VgaGraph;
}
FileRole mainFileOf(const AudioFile&) {
    return FileRole::AudioData;
}

Result<EncodedFiles> encodeFamily(const MapSet& maps, bool recompress) {
    WW_TRY(MapFiles files, writeMapSet(maps, recompress));
    return EncodedFiles{{FileRole::MapHead, std::move(files.head)}, {mainFileOf(maps), std::move(files.maps)}};
}

Result<EncodedFiles> encodeFamily(const SwapFile& swap, bool) {
    WW_TRY(Bytes bytes, writeSwap(swap));
    return EncodedFiles{{FileRole::Swap, std::move(bytes)}};
}

Result<EncodedFiles> encodeFamily(const GraphicsFile& graphics, bool recompress) {
    WW_TRY(GraphicsFiles files, writeGraphics(graphics, recompress));
    return EncodedFiles{{FileRole::VgaDict, std::move(files.dictionary)},
                        {FileRole::VgaHead, std::move(files.head)},
                        {FileRole::VgaGraph, std::move(files.graph)}};
}

Result<EncodedFiles> encodeFamily(const AudioFile& audio, bool) {
    AudioFiles files = writeAudio(audio);
    return EncodedFiles{{FileRole::AudioHead, std::move(files.head)}, {FileRole::AudioData, std::move(files.data)}};
}

/// A map gains or loses planes of zeros to match its set.
bool survived(const MapSet& meant, const MapSet& read) {
    const auto used = meant.usedSlots();
    return used == read.usedSlots() && std::ranges::all_of(used, [&](int slot) {
               Map map = *meant.find(slot);
               map.planes.resize(meant.variant.planeCount, Grid<Code>(map.width(), map.height()));
               return map == *read.find(slot);
           });
}

bool survived(const SwapFile& meant, const SwapFile& read) {
    return meant == read;
}

/// Kinds are left out of it: they are only what the reader makes of the bytes.
bool survived(const GraphicsFile& meant, const GraphicsFile& read) {
    return std::ranges::equal(meant.chunks, read.chunks, [](const GraphicsChunk& a, const GraphicsChunk& b) {
        return a.data == b.data && a.width == b.width && a.height == b.height;
    });
}

bool survived(const AudioFile& meant, const AudioFile& read) {
    return meant.chunks == read.chunks;
}

/// Wolf4SDL on Unix needs lower case, so a new file is spelled like those that are there.
std::string fileNameFor(FileRole role, const DataFiles& others, const std::string& extension) {
    const auto own = others.find(role);
    if (own != others.end() && extensionOfFile(own->second.name) == upperCased(extension))
        return own->second.name;
    const std::string name = std::string(fileStem(role)) + (extension.empty() ? "" : ".") + extension;
    const auto model = own != others.end() ? own : others.begin();
    const bool isLower = model != others.end() && model->second.name == lowerCased(model->second.name);
    return isLower ? lowerCased(name) : upperCased(name);
}

template <typename Family>
Result<DataFiles> encodeChecked(const GameSet& set, std::optional<Family> GameSet::* family, const DataFiles& others,
                                const EncodeOptions& options) {
    const Family& meant = *(set.*family);
    const std::string blamed = fileNameFor(mainFileOf(meant), others, options.extension);
    auto encoded = encodeFamily(meant, options.recompress);
    if (!encoded)
        return fail(blamed, "cannot be saved: " + encoded.error().cause);
    DataFiles files;
    for (auto& [role, bytes] : *encoded)
        files[role] = {fileNameFor(role, others, options.extension), Blob(std::move(bytes))};

    const GameSet read = decodeDataFiles(files);
    if (const auto intact = checkIntact(read); !intact)
        return fail(blamed, "cannot be saved, since it would not open again: " + intact.error().cause);
    if (!survived(meant, *(read.*family)))
        return fail(blamed, "cannot be saved, since its format cannot hold this content");
    return files;
}

/// The files of a salvaged set that decode without complaint.
DataFiles withoutDamagedFamilies(DataFiles files, const ReadReport& report) {
    for (const auto& roles : fileFamilies()) {
        const auto isBlamed = [&](FileRole role) {
            return files.contains(role) && std::ranges::any_of(report.damage, [&](const Error& error) {
                       return upperCased(error.file).starts_with(fileStem(role));
                   });
        };
        if (std::ranges::any_of(roles, isBlamed))
            std::erase_if(files, [&](const auto& file) { return std::ranges::count(roles, file.first) > 0; });
    }
    return files;
}

}  // namespace

Result<DataFiles> encodeSet(const GameSet& set, const StoredSet* before, const EncodeOptions& options) {
    const DataFiles& others = before ? before->files : DataFiles();
    DataFiles files = before ? withoutDamagedFamilies(before->files, before->own.report) : DataFiles();
    for (auto& [role, file] : files)
        file.name = fileNameFor(role, others, options.extension);

    Result<> outcome;
    forEachFamily([&]<typename Family>(std::optional<Family> GameSet::* family) {
        if (!outcome || !(set.*family))
            return;
        constexpr bool kIsCompressed = std::is_same_v<Family, MapSet> || std::is_same_v<Family, GraphicsFile>;
        const bool isAsBefore =
            before && set.*family == before->own.*family && files.contains(mainFileOf(*(set.*family)));
        if (isAsBefore && !(kIsCompressed && options.recompress))
            return;
        auto encoded = encodeChecked(set, family, others, options);
        if (!encoded) {
            outcome = Failure(encoded.error());
            return;
        }
        for (auto& [role, file] : *encoded)
            files[role] = std::move(file);
    });
    WW_CHECK(outcome);

    std::size_t total = 0;
    for (const auto& [role, file] : files)
        total += file.bytes.size();
    if (total > kMaxSetBytes)
        return fail(fmt::format("the set would have {} bytes, over the limit of {}", total, kMaxSetBytes));
    return files;
}

}  // namespace ww
