#include "formats/audio/audio_codec.h"
#include "formats/base/disk.h"
#include "formats/base/json_edit.h"
#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/exchange/code_lists.h"
#include "formats/exchange/palette_file.h"
#include "formats/exchange/text_map.h"
#include "formats/maps/map_codec.h"
#include "formats/swap/swap_codec.h"
#include "tools/content/asset_files.h"
#include "tools/sources/sources.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

namespace ww {
namespace {

constexpr std::size_t kMaxSourceBytes = 2 * kMaxSetBytes;

Failure overTheLimit(const std::string& fileName) {
    return fail(fileName, fmt::format("takes the sources over the limit of {} bytes", kMaxSourceBytes));
}

/// The other definitions may rest on a base mod's, and are checked on packing.
Result<std::string> paletteAlone(const std::string& json) {
    if (json.empty())
        return json;
    WW_TRY(auto file, parseOrderedJson(json, std::string(kDefinitionsFileName)));
    if (file.is_object()) {
        for (const char* list : {"tiles", "objects", "actors", "weapons", "pickups", "ammunition", "levels"})
            file.erase(list);
    }
    return printedJson(file);
}

class SourceReader {
public:
    SourceReader(const Path& folder, FileContents files) : m_folder(folder), m_sources{folder, std::move(files)} {}

    Result<Sources> read() {
        WW_TRY(m_sources.manifest, load(std::string(kManifestFileName)).and_then(parseManifest));
        WW_CHECK(readCompanions());
        WW_CHECK(readMaps());
        for (const auto& [kind, entries] : manifest().assets) {
            std::vector<Asset> assets;
            for (const SourceEntry& entry : entries) {
                WW_TRY(assets.emplace_back(), readAsset(kind, entry));
                m_assetBytes += assets.back().data.size();
                if (m_assetBytes > kMaxSetBytes)
                    return fail(toUtf8(m_folder), fmt::format("its assets pass the limit of {} bytes", kMaxSetBytes));
            }
            setAssets(m_sources.content.set, kind, assets);
        }
        WW_CHECK(restoreSwapLayout());
        WW_CHECK(restoreGraphicsLayout());
        if (auto& audio = m_sources.content.set.audio) {
            audio->trailer = manifest().audioTrailer;
            adoptUnlistedChunks(*audio);
        }
        noteUnlistedFiles();
        return std::move(m_sources);
    }

private:
    [[nodiscard]] const Manifest& manifest() const { return m_sources.manifest; }

    /// A manifest can name one large file many times.
    Result<NamedBlob> load(const std::string& name) {
        const auto found = m_sources.files.find(name);
        const std::string path = toUtf8(m_folder / pathFromUtf8(name));
        if (found == m_sources.files.end())
            return fail(path, "cannot be read: there is no such file");
        NamedBlob file{path, found->second};
        m_bytesRead += file.bytes.size();
        if (m_bytesRead > kMaxSourceBytes)
            return overTheLimit(file.name);
        return file;
    }

    Result<> readCompanions() {
        ModContent& content = m_sources.content;
        content.folder = pathFrom(m_folder, manifest().home);
        for (const std::string& name : manifest().companions)
            WW_CHECK(load(name));
        // As beside game files, they count whether or not they are listed.
        if (const auto text = companionText(m_sources.files, kSettingsFileName); !text.empty()) {
            WW_TRY(content.settings, parseSettings(text, toUtf8(m_folder / kSettingsFileName)));
        }
        content.definitionsJson = companionText(m_sources.files, kDefinitionsFileName);
        std::vector<std::string> notes;
        content.wmc = chooseWmc(m_sources.files, manifest().extension, notes);
        for (const std::string& name : wmcNamesIn(m_sources.files)) {
            if (std::ranges::count(manifest().companions, name) > 0)
                WW_CHECK(load(name).and_then(parseWmc));
        }
        content.paletteFile = choosePaletteFile(m_sources.files, manifest().extension, notes);
        WW_TRY(const NamedBlob paletteFile, listedPaletteFile());
        Definitions definitions = Definitions::builtIn(manifest().edition);
        const ByteView rgb = manifest().palette.view();
        for (std::size_t at = 0; at < rgb.size(); at += 3)
            definitions.palette[at / 3] = {rgb[at], rgb[at + 1], rgb[at + 2]};
        WW_TRY(const std::string json,
               content.settings.base.empty() ? content.definitionsJson : paletteAlone(content.definitionsJson));
        const ModContent defining{.definitionsJson = json, .wmc = content.wmc, .paletteFile = paletteFile};
        WW_CHECK(applyDefinitionsOf(defining, definitions).map_error([&](Error error) {
            error.file = toUtf8(m_folder / kDefinitionsFileName);
            return error;
        }));
        m_sources.palette = definitions.palette;
        return {};
    }

    /// One that the manifest does not list came after the pictures were written, and must not change how they are read.
    Result<NamedBlob> listedPaletteFile() {
        for (const std::string& name : manifest().companions) {
            if (!isPaletteNameFor(name, manifest().extension))
                continue;
            WW_TRY(NamedBlob file, load(name));
            WW_CHECK(decodePaletteFile(file));
            return file;
        }
        return NamedBlob();
    }

    Result<> readMaps() {
        MapAllowance allowance;
        MapSet maps{.variant = manifest().mapVariant};
        for (const auto& [slot, name] : manifest().maps) {
            WW_TRY(const NamedBlob file, load(name));
            WW_TRY(Map map, parseTextMap(file));
            const int planeCount = std::max(map.planeCount(), maps.variant.planeCount);
            const auto fits = allowance.take(map.width(), map.height(), planeCount).and_then([&] {
                return checkMapFits(map, maps.variant);
            });
            if (!fits)
                return fail(file.name, fits.error().cause);
            map.planes.resize(maps.variant.planeCount, Grid<Code>(map.width(), map.height()));
            maps.set(slot, std::move(map));
        }
        if (!manifest().maps.empty())
            m_sources.content.set.maps = std::move(maps);
        return {};
    }

    Result<Asset> readAsset(AssetKind kind, const SourceEntry& entry) {
        if (entry.file.empty())
            return entry.asset;
        const ArtFormat format{m_sources.palette, manifest().artSize};
        WW_TRY(const NamedBlob file, load(entry.file));
        WW_TRY(Asset asset, importAsset(kind, entry.asset.chunkKind, file, format));
        if (asset.width == 0) {
            asset.width = entry.asset.width;
            asset.height = entry.asset.height;
        }
        if (entry.original.empty())
            return asset;

        Asset original = entry.asset;
        WW_TRY(const NamedBlob kept, load(entry.original));
        original.data = kept.bytes;
        const AssetFile unpacked = exportAsset(kind, original, format);
        const auto unedited = importAsset(kind, original.chunkKind, {"." + unpacked.extension, unpacked.bytes}, format);
        return unedited == asset ? original : asset;
    }

    /// The writers use stored bytes only as long as those still say the same as the assets.
    Result<> restoreSwapLayout() {
        auto& swap = m_sources.content.set.swap;
        if (!swap)
            return {};
        swap->artSize = manifest().artSize;
        swap->pageAlignment = manifest().pageAlignment;
        swap->padsEnd = manifest().padsEnd;
        if (!manifest().soundPages.empty()) {
            ReadReport report;
            WW_TRY(const NamedBlob file, load(manifest().soundPages));
            WW_TRY(const SwapFile pages, readSwap(file, report));
            swap->storedSoundPages = pages.storedSoundPages;
        }
        return {};
    }

    Result<> restoreGraphicsLayout() {
        auto& graphics = m_sources.content.set.graphics;
        if (!graphics || manifest().dictionary.empty())
            return {};
        WW_TRY(const NamedBlob dictionary, load(manifest().dictionary));
        graphics->dictionary = dictionary.bytes;
        const auto& entries = manifest().assets.at(AssetKind::Graphic);
        for (std::size_t number = 0; number < entries.size(); ++number) {
            if (entries[number].compressed.empty())
                continue;
            WW_TRY(const NamedBlob compressed, load(entries[number].compressed));
            graphics->chunks[number].stored = compressed.bytes;
        }
        return {};
    }

    void noteUnlistedFiles() {
        const auto names = manifest().sourceNames();
        const std::set<std::string> listed(names.begin(), names.end());
        std::erase_if(m_sources.files, [&](const auto& file) {
            return !listed.contains(file.first) && file.first != kManifestFileName && !isCompanionFile(file.first);
        });
        std::vector<std::string_view> folders{"maps"};
        std::ranges::transform(kAssetKinds, std::back_inserter(folders), assetListName);
        for (const std::string_view folder : folders) {
            for (const Path& entry : entriesOf(m_folder / folder)) {
                const std::string name = fmt::format("{}/{}", folder, toUtf8(entry.filename()));
                if (!listed.contains(name) && !toUtf8(entry.filename()).starts_with('.'))
                    m_sources.content.set.report.notes.push_back(
                        fmt::format("{} is left out, since the manifest does not name it.", name));
            }
        }
    }

    Path m_folder;
    Sources m_sources;
    std::size_t m_bytesRead = 0;
    std::size_t m_assetBytes = 0;
};

}  // namespace

Result<FileContents> readSourceFiles(const Path& folder) {
    const FileOperations disk;
    const LockedFolder locked(folder, disk);
    WW_TRY(const auto present, locked.files());
    FileContents files;
    std::size_t total = 0;
    const auto read = [&](const std::string& name) -> Result<> {
        WW_TRY(Path path, pathInside(folder, name));
        if (const auto staged = present.find(name); staged != present.end())
            path = staged->second;
        if (files.contains(name) || !isThere(path))
            return {};
        WW_TRY(const NamedBlob file, readNamedFile(path));
        files[name] = file.bytes;
        total += file.bytes.size();
        return total > kMaxSourceBytes ? overTheLimit(file.name) : Result<>();
    };
    for (const auto& [name, path] : present) {
        if (name == kManifestFileName || isCompanionFile(name))
            WW_CHECK(read(name));
    }
    const auto manifest = parseManifest({{}, Blob(asBytes(companionText(files, kManifestFileName)))});
    for (const std::string& name : manifest ? manifest->sourceNames() : std::vector<std::string>())
        WW_CHECK(read(name));
    return files;
}

Result<Sources> parseSources(const Path& folder, FileContents files) {
    return SourceReader(folder, std::move(files)).read();
}

Result<Sources> readSources(const Path& folder) {
    WW_TRY(FileContents files, readSourceFiles(folder));
    return parseSources(folder, std::move(files));
}

}  // namespace ww
