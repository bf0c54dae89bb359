#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/text_map.h"
#include "formats/gameset/identify.h"
#include "formats/graphics/graphics_codec.h"
#include "formats/swap/sound_pages.h"
#include "formats/swap/swap_codec.h"
#include "tools/exchange/asset_files.h"
#include "tools/exchange/sources.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// Keeps git from changing line ends in the files that only look like text.
constexpr std::string_view kGitAttributes = "*.bin binary\n*.wlf binary\n";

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

class Unpacker {
public:
    Unpacker(const Project& project, const GameSet& set)
        : m_project(project),
          m_set(set),
          m_format{project.definitions().palette, set.swap ? set.swap->artSize : kOriginalArtSize} {}

    Result<FileContents> unpack() {
        describeSet();
        for (const int slot : m_set.usedSlots())
            m_manifest.maps[slot] = add(fmt::format("maps/{:02}.txt", slot), formatTextMap(*m_set.findMap(slot)));
        for (const AssetKind kind : kAssetKinds) {
            if (!holdsKind(m_set, kind))
                continue;
            auto& entries = m_manifest.assets[kind];
            for (const Asset& asset : assetsOf(m_set, kind))
                entries.push_back(addAsset(kind, fmt::format("{}/{:03}", assetListName(kind), entries.size()), asset));
        }
        if (m_set.swap)
            WW_CHECK(describeSwap(*m_set.swap));
        if (m_set.graphics)
            describeGraphics(*m_set.graphics);
        add(std::string(kManifestFileName), formatManifest(m_manifest));
        return std::move(m_files);
    }

private:
    std::string add(const std::string& name, Blob bytes) {
        m_files[name] = std::move(bytes);
        return name;
    }
    std::string add(const std::string& name, std::string_view text) { return add(name, Blob(asBytes(text))); }

    void describeSet() {
        const SetLocation* location = m_project.location();
        m_manifest.extension = location ? location->extension : usualExtension(m_set.release);
        m_manifest.dataFiles = location ? location->fileNames : std::vector<std::string>();
        m_manifest.edition = m_project.definitions().edition();
        if (m_set.maps)
            m_manifest.mapVariant = m_set.maps->variant;
        if (m_set.audio)
            m_manifest.audioTrailer = m_set.audio->trailer;
        if (m_project.settings() != ProjectSettings())
            m_manifest.companions.push_back(add(std::string(kSettingsFileName), formatSettings(m_project.settings())));
        if (!m_project.definitionsJson().empty())
            m_manifest.companions.push_back(add(std::string(kDefinitionsFileName), m_project.definitionsJson()));
        if (const NamedBlob& wmc = m_project.wmcFile(); !wmc.name.empty())
            m_manifest.companions.push_back(add(wmc.name, wmc.bytes));
    }

    /// Converts the asset back again, so that whatever would not come out the same is kept as it is.
    SourceEntry addAsset(AssetKind kind, const std::string& stem, const Asset& asset) {
        constexpr std::size_t kLongestStub = 88;
        if (asset.data.empty())
            return {.asset = asset};
        const AssetFile file = exportAsset(kind, asset, m_format);
        const std::string name = fmt::format("{}.{}", stem, file.extension);
        const std::string rawName = fmt::format("{}.{}", stem, kRawExtension);
        if (name == rawName && kind >= AssetKind::Spare && asset.data.size() <= kLongestStub)
            return {.asset = asset};

        const auto again = importAsset(kind, asset.chunkKind, {name, file.bytes}, m_format);
        if (again == asset)
            return {.file = add(name, file.bytes), .asset = {.chunkKind = asset.chunkKind}};
        const Asset shape{.chunkKind = asset.chunkKind, .width = asset.width, .height = asset.height};
        if (!again || name == rawName)
            return {.file = add(rawName, asset.data), .asset = shape};
        return {.file = add(name, file.bytes), .original = add("originals/" + rawName, asset.data), .asset = shape};
    }

    Result<> describeSwap(const SwapFile& swap) {
        m_manifest.artSize = swap.artSize;
        m_manifest.pageAlignment = swap.pageAlignment;
        m_manifest.padsEnd = swap.padsEnd;
        if (!swap.storedSoundPages.empty() && swap.storedSoundPages != splitIntoSoundPages(swap.sounds)) {
            WW_TRY(Bytes pages,
                   writeSwap({.sounds = swap.sounds, .pageAlignment = 1, .storedSoundPages = swap.storedSoundPages}));
            m_manifest.soundPages = add("originals/sound-pages.bin", Blob(std::move(pages)));
        }
        return {};
    }

    void describeGraphics(const GraphicsFile& graphics) {
        if (!graphics.dictionary.empty())
            m_manifest.dictionary = add("originals/dictionary.bin", graphics.dictionary);
        const auto fresh = freshlyCompressed(graphics);
        for (std::size_t number = 0; number < graphics.chunks.size(); ++number) {
            const Blob& stored = graphics.chunks[number].stored;
            if (!stored.empty() && (number >= fresh.size() || fresh[number].stored != stored)) {
                m_manifest.assets[AssetKind::Graphic][number].compressed =
                    add(fmt::format("originals/compressed/{:03}.bin", number), stored);
            }
        }
    }

    const Project& m_project;
    const GameSet& m_set;
    ArtFormat m_format;
    Manifest m_manifest;
    FileContents m_files;
};

/// Whether unpack could have written it. A file that the mapper named is theirs to remove.
bool isSourceName(const std::string& name) {
    const Path path = pathFromUtf8(name);
    return path.has_parent_path() && (name.starts_with("originals/") || numberIn<int>(toUtf8(path.stem())));
}

Result<> writeMakingFolders(const Path& path, ByteView bytes) {
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (error)
        return fail(toUtf8(path.parent_path()), "cannot be made: " + error.message());
    return writeFile(path, bytes);
}

}  // namespace

Result<FileContents> unpackSet(const Project& project, const GameSet& set) {
    return Unpacker(project, set).unpack();
}

Result<> writeSources(const Path& folder, const FileContents& files) {
    const auto old = readNamedFile(folder / kManifestFileName).and_then(parseManifest);
    std::error_code error;
    std::vector<std::pair<Path, Blob>> changed;
    for (const auto& [name, bytes] : files) {
        WW_TRY(const Path path, pathInside(folder, name));
        const auto there = readNamedFile(path);
        if (there && there->bytes == bytes)
            continue;
        if (there && !old)
            return fail(toUtf8(path), "is in the way, in a folder with no readable manifest; unpack to another");
        // The manifest goes first, so that the folder is known as ours if this is interrupted.
        changed.emplace(name == kManifestFileName ? changed.begin() : changed.end(), path, bytes);
    }
    WW_TRY(const Path attributes, pathInside(folder, ".gitattributes"));
    if (!std::filesystem::exists(attributes, error))
        changed.emplace_back(attributes, Blob(asBytes(kGitAttributes)));
    for (const auto& [path, bytes] : changed)
        WW_CHECK(writeMakingFolders(path, bytes.view()));

    for (const std::string& name : old ? old->sourceNames() : std::vector<std::string>()) {
        if (const auto path = pathInside(folder, name); path && !files.contains(name) && isSourceName(name))
            std::filesystem::remove(*path, error);
    }
    return {};
}

}  // namespace ww
