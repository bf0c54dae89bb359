#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/exchange/text_map.h"
#include "formats/gameset/set_encoder.h"
#include "formats/gameset/set_writer.h"
#include "formats/maps/map_codec.h"
#include "formats/swap/swap_codec.h"
#include "tools/definitions/listed_codes.h"
#include "tools/exchange/asset_files.h"
#include "tools/exchange/sources.h"

#include <fmt/format.h>

#include <set>

namespace ww {
namespace {

class SourceReader {
public:
    SourceReader(Path folder, const Manifest& manifest)
        : m_folder(std::move(folder)), m_sources{manifest, {}, Definitions::builtIn(manifest.edition), {}} {}

    Result<Sources> read() {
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
            setAssets(m_sources.set, kind, assets);
        }
        WW_CHECK(restoreSwapLayout());
        WW_CHECK(restoreGraphicsLayout());
        if (m_sources.set.audio)
            m_sources.set.audio->trailer = manifest().audioTrailer;
        noteUnlistedFiles();
        return std::move(m_sources);
    }

private:
    [[nodiscard]] const Manifest& manifest() const { return m_sources.manifest; }

    /// A manifest can name one large file many times.
    Result<NamedBlob> load(const std::string& name) {
        WW_TRY(NamedBlob file, pathInside(m_folder, name).and_then(readNamedFile));
        m_bytesRead += file.bytes.size();
        if (m_bytesRead > 2 * kMaxSetBytes)
            return fail(file.name, fmt::format("takes the sources over the limit of {} bytes", 2 * kMaxSetBytes));
        return file;
    }

    Result<> readCompanions() {
        for (const std::string& name : manifest().companions) {
            WW_TRY(const NamedBlob file, load(name));
            m_sources.companions[name] = file.bytes;
            if (name == kSettingsFileName) {
                WW_CHECK(parseSettings(asText(file.bytes.view()), file.name));
            } else if (name != kDefinitionsFileName) {
                WW_TRY(const CodeLists lists, parseWmc(file));
                applyCodeLists(m_sources.definitions, lists);
            }
        }
        const auto own = m_sources.companions.find(std::string(kDefinitionsFileName));
        if (own == m_sources.companions.end())
            return {};
        return m_sources.definitions.applyJson(asText(own->second.view()), toUtf8(m_folder / own->first));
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
            m_sources.set.maps = std::move(maps);
        return {};
    }

    Result<Asset> readAsset(AssetKind kind, const SourceEntry& entry) {
        if (entry.file.empty())
            return entry.asset;
        const ArtFormat format{m_sources.definitions.palette, manifest().artSize};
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
        auto& swap = m_sources.set.swap;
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
        auto& graphics = m_sources.set.graphics;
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
        std::vector<std::string_view> folders{"maps"};
        std::ranges::transform(kAssetKinds, std::back_inserter(folders), assetListName);
        for (const std::string_view folder : folders) {
            for (const Path& entry : entriesOf(m_folder / folder)) {
                const std::string name = fmt::format("{}/{}", folder, toUtf8(entry.filename()));
                if (!listed.contains(name) && !toUtf8(entry.filename()).starts_with('.'))
                    m_sources.set.report.notes.push_back(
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

Result<Path> pathInside(const Path& folder, const std::string& name) {
    namespace fs = std::filesystem;
    std::error_code error;
    Path path = folder;
    for (const Path& part : pathFromUtf8(name)) {
        path /= part;
        if (!fs::is_symlink(path, error))
            continue;
        const Path within = fs::canonical(path, error).lexically_relative(fs::canonical(folder, error));
        if (within.empty() || *within.begin() == "..")
            return fail(toUtf8(path), "is a link that leads outside its folder");
    }
    return path;
}

Result<NamedBlob> readNamedFile(const Path& path) {
    WW_TRY(Bytes bytes, readFile(path));
    return NamedBlob{toUtf8(path), Blob(std::move(bytes))};
}

Result<Sources> readSources(const Path& folder) {
    WW_TRY(const Manifest manifest, readNamedFile(folder / kManifestFileName).and_then(parseManifest));
    return SourceReader(folder, manifest).read();
}

Result<> packSources(const Sources& sources, const Path& folder) {
    const Manifest& manifest = sources.manifest;
    if (folder.empty())
        return fail("no folder was named");
    WW_TRY(const DataFiles files, encodeSet(sources.set, nullptr, {.extension = manifest.extension}));
    if (files.empty())
        return fail(std::string(kManifestFileName), "names nothing to pack");
    const SetWrite write{.target = {.container = absolutePath(folder), .extension = manifest.extension},
                         .companions = manifest.companions,
                         .overwrite = true};
    FileContents contents = sources.companions;
    for (const auto& [role, file] : files) {
        const auto spelled = std::ranges::find(manifest.dataFiles, file.name, upperCased);
        contents[spelled == manifest.dataFiles.end() ? file.name : *spelled] = file.bytes;
    }
    WW_CHECK(writeSet(write, contents));
    return {};
}

}  // namespace ww
