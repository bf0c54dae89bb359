#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "formats/exchange/text_map.h"
#include "formats/graphics/graphics_codec.h"
#include "formats/swap/sound_pages.h"
#include "formats/swap/swap_codec.h"
#include "tools/content/asset_files.h"
#include "tools/content/map_matching.h"
#include "tools/sources/sources.h"

#include <fmt/format.h>

#include <set>

namespace ww {
namespace {

/// What each chunk would be if it were compressed afresh with the file's own dictionary. Empty if that cannot be done.
std::vector<GraphicsChunk> freshlyCompressed(GraphicsFile graphics) {
    for (GraphicsChunk& chunk : graphics.chunks)
        chunk.stored = {};
    ReadReport report;
    const auto read = writeGraphics(graphics).and_then([&](const GraphicsFiles& files) {
        return readGraphics({"", Blob(files.dictionary)}, {"", Blob(files.head)}, {"", Blob(files.graph)}, report);
    });
    return read ? read->chunks : std::vector<GraphicsChunk>();
}

/// A graphic's kind is left out: that is only what a reader makes of its bytes.
bool holdsTheSame(const Asset& a, const Asset& b) {
    return a.data == b.data && a.width == b.width && a.height == b.height && a.absentLength == b.absentLength;
}

class SourceWriter {
public:
    SourceWriter(const SourcesRequest& request, const Sources& before)
        : m_set(request.set),
          m_before(before),
          m_format{request.palette, m_set.swap ? m_set.swap->artSize : kOriginalArtSize},
          m_manifest(request.heading),
          m_files(request.companions) {
        m_manifest.companions.clear();
        for (const auto& [name, bytes] : m_files)
            m_manifest.companions.push_back(name);
        for (const std::string& name : before.manifest.sourceNames())
            ++m_uses[name];
        for (const auto& [name, bytes] : before.files)
            m_takenNames.insert(lowerCased(name));
    }

    Result<FileContents> write() {
        if (m_set.maps)
            addMaps(*m_set.maps);
        for (const AssetKind kind : kAssetKinds) {
            if (holdsKind(m_set, kind))
                addAssets(kind);
        }
        if (m_set.swap)
            WW_CHECK(describeSwap(*m_set.swap));
        if (m_set.graphics)
            describeGraphics(*m_set.graphics);
        if (m_set.audio)
            m_manifest.audioTrailer = m_set.audio->trailer;
        addManifest();
        return std::move(m_files);
    }

private:
    std::string keep(const std::string& name) {
        if (!name.empty())
            m_files[name] = m_before.files.at(name);
        return name;
    }

    /// In place of the file `old` if that is of the same type and nothing else needs it, and else under a new name.
    std::string add(const std::string& stem, std::string_view extension, Blob bytes, const std::string& old = {}) {
        std::string name = old;
        if (!lowerCased(old).ends_with(fmt::format(".{}", extension)) || m_uses[old] > 1 || m_files.contains(old)) {
            name = fmt::format("{}.{}", stem, extension);
            for (int copy = 2; isTaken(name); ++copy)
                name = fmt::format("{}-{}.{}", stem, copy, extension);
        }
        m_takenNames.insert(lowerCased(name));
        m_files[name] = std::move(bytes);
        return name;
    }

    [[nodiscard]] bool isTaken(const std::string& name) const {
        return m_takenNames.contains(lowerCased(name)) ||
               (!m_before.folder.empty() && isThere(m_before.folder / pathFromUtf8(name)));
    }

    /// A map that moves keeps its file, so that git still merges other people's edits into the right one.
    void addMaps(const MapSet& maps) {
        m_manifest.mapVariant = maps.variant;
        const MapSet old = m_before.content.set.maps.value_or(MapSet());
        const std::map<int, int> moves = matchMaps(old, maps);
        std::map<int, int> origins;
        for (const auto& [from, to] : moves)
            origins[to] = from;
        for (const int slot : maps.usedSlots()) {
            const Map& map = *maps.find(slot);
            const std::string stem = fmt::format("maps/{:02}", slot);
            const int origin = origins.contains(slot) ? origins.at(slot) : moves.contains(slot) ? -1 : slot;
            if (!m_before.manifest.maps.contains(origin)) {
                m_manifest.maps[slot] = add(stem, "txt", Blob(asBytes(formatTextMap(map))));
                continue;
            }
            const std::string& name = m_before.manifest.maps.at(origin);
            m_manifest.maps[slot] =
                *old.find(origin) == map
                    ? keep(name)
                    : add(stem, "txt", Blob(asBytes(formatTextMap(map, asText(m_before.files.at(name).view())))), name);
        }
    }

    /// Pictures are read by their colours, so under another palette each must be written again.
    [[nodiscard]] bool readsAsBefore(AssetKind kind) const {
        const bool hasPictures = kind == AssetKind::Wall || kind == AssetKind::Sprite || kind == AssetKind::Graphic;
        return !hasPictures || (m_format.palette == m_before.palette && m_format.artSize == m_before.manifest.artSize);
    }

    void addAssets(AssetKind kind) {
        const std::vector<Asset> assets = assetsOf(m_set, kind);
        const auto listed = m_before.manifest.assets.find(kind);
        const auto oldEntries = listed == m_before.manifest.assets.end() ? std::vector<SourceEntry>() : listed->second;
        std::vector<Asset> old = assetsOf(m_before.content.set, kind);
        old.resize(readsAsBefore(kind) ? std::min(old.size(), oldEntries.size()) : 0);
        const auto staysAt = [&](std::size_t number) {
            return number < std::min(old.size(), assets.size()) && holdsTheSame(old[number], assets[number]);
        };
        std::multimap<std::string_view, std::size_t> displaced;
        for (std::size_t number = 0; number < old.size(); ++number) {
            if (!staysAt(number) && !old[number].data.empty())
                displaced.emplace(asText(old[number].data.view()), number);
        }

        std::vector<SourceEntry>& entries = m_manifest.assets[kind];
        entries.resize(assets.size());
        std::vector<std::size_t> changed;
        for (std::size_t number = 0; number < assets.size(); ++number) {
            const auto moved = displaced.find(asText(assets[number].data.view()));
            if (staysAt(number)) {
                entries[number] = oldEntries[number];
            } else if (moved != displaced.end() && holdsTheSame(old[moved->second], assets[number])) {
                entries[number] = oldEntries[displaced.extract(moved).mapped()];
            } else {
                changed.push_back(number);
            }
            for (const std::string& name : {entries[number].file, entries[number].original, entries[number].compressed})
                keep(name);
        }
        for (const std::size_t number : changed) {
            entries[number] = addAsset(kind, fmt::format("{}/{:03}", assetListName(kind), number), assets[number],
                                       number < oldEntries.size() ? oldEntries[number] : SourceEntry());
        }
    }

    /// Converts the asset back again, so that whatever would not come out the same is kept as it is.
    SourceEntry addAsset(AssetKind kind, const std::string& stem, const Asset& asset, const SourceEntry& old) {
        constexpr std::size_t kLongestStub = 88;
        if (asset.data.empty())
            return {.asset = asset};
        const AssetFile file = exportAsset(kind, asset, m_format);
        const bool isRaw = file.extension == kRawExtension;
        if (isRaw && kind >= AssetKind::Spare && asset.data.size() <= kLongestStub)
            return {.asset = asset};

        const auto again = importAsset(kind, asset.chunkKind, {"." + file.extension, file.bytes}, m_format);
        if (again == asset)
            return {.file = add(stem, file.extension, file.bytes, old.file), .asset = {.chunkKind = asset.chunkKind}};
        const Asset shape{.chunkKind = asset.chunkKind, .width = asset.width, .height = asset.height};
        if (!again || isRaw)
            return {.file = add(stem, kRawExtension, asset.data, old.file), .asset = shape};
        return {.file = add(stem, file.extension, file.bytes, old.file),
                .original = add("originals/" + stem, kRawExtension, asset.data, old.original),
                .asset = shape};
    }

    Result<> describeSwap(const SwapFile& swap) {
        m_manifest.artSize = swap.artSize;
        m_manifest.pageAlignment = swap.pageAlignment;
        m_manifest.padsEnd = swap.padsEnd;
        if (const auto& old = m_before.content.set.swap; old && old->sounds == swap.sounds) {
            m_manifest.soundPages = keep(m_before.manifest.soundPages);
        } else if (!swap.storedSoundPages.empty() && swap.storedSoundPages != splitIntoSoundPages(swap.sounds)) {
            WW_TRY(Bytes pages,
                   writeSwap({.sounds = swap.sounds, .pageAlignment = 1, .storedSoundPages = swap.storedSoundPages}));
            m_manifest.soundPages =
                add("originals/sound-pages", kRawExtension, Blob(std::move(pages)), m_before.manifest.soundPages);
        }
        return {};
    }

    void describeGraphics(const GraphicsFile& graphics) {
        // These only make packing give the very same bytes again, which an edit ends anyway.
        if (m_before.content.set.graphics) {
            m_manifest.dictionary = keep(m_before.manifest.dictionary);
            return;
        }
        if (!graphics.dictionary.empty())
            m_manifest.dictionary = add("originals/dictionary", kRawExtension, graphics.dictionary);
        const auto fresh = freshlyCompressed(graphics);
        for (std::size_t number = 0; number < graphics.chunks.size(); ++number) {
            const Blob& stored = graphics.chunks[number].stored;
            if (!stored.empty() && (number >= fresh.size() || fresh[number].stored != stored)) {
                m_manifest.assets[AssetKind::Graphic][number].compressed =
                    add(fmt::format("originals/compressed/{:03}", number), kRawExtension, stored);
            }
        }
    }

    void addManifest() {
        const std::string name(kManifestFileName);
        m_files[name] = Blob(asBytes(formatManifest(m_manifest, companionText(m_before.files, name))));
    }

    const GameSet& m_set;
    const Sources& m_before;
    ArtFormat m_format;
    Manifest m_manifest;
    FileContents m_files;
    std::map<std::string, int> m_uses;   ///< How many entries named each of the old files.
    std::set<std::string> m_takenNames;  ///< In lower case, since on some systems that makes no difference.
};

}  // namespace

Result<FileContents> formatSources(const SourcesRequest& request, const Sources* before) {
    const Sources nothing;
    return SourceWriter(request, before != nullptr ? *before : nothing).write();
}

bool isNumberedSource(const std::string& name) {
    const Path path = pathFromUtf8(name);
    const std::string stem = toUtf8(path.stem());
    return path.has_parent_path() && (name.starts_with("originals/") || numberIn<int>(stem.substr(0, stem.find('-'))));
}

}  // namespace ww
