#include "formats/ecwolf/lumps.h"

#include "formats/base/text.h"

#include <array>

namespace ww {
namespace {

constexpr std::array<std::string_view, 10> kLumpFolders{"",          "maps/",    "textures/", "flats/",  "sprites/",
                                                        "graphics/", "patches/", "hires/",    "sounds/", "music/"};

}  // namespace

Lump lumpOf(const std::string& path, Blob bytes) {
    const std::string folder = lowerCased(path.substr(0, path.find('/') + 1));
    std::string name = upperCased(path.substr(path.rfind('/') + 1));
    name.resize(std::min({name.rfind('.'), name.size(), kLumpNameLength}));
    const auto space = static_cast<LumpSpace>(std::ranges::find(kLumpFolders, folder) - kLumpFolders.begin());
    if (space == LumpSpace::Sprites)
        std::ranges::replace(name, '^', '\\');
    return {path, std::move(name), space, std::move(bytes)};
}

std::string_view folderOf(LumpSpace space) {
    return space == LumpSpace::Other ? "" : kLumpFolders[static_cast<std::size_t>(space)];
}

LumpDirectory::LumpDirectory(const FileContents& files) {
    for (const auto& [path, bytes] : files)
        m_byPath[lowerCased(path)] = lumpOf(path, bytes);
    for (const auto& [path, lump] : m_byPath)
        m_pathsByName[{lump.space, lump.name}].push_back(path);
}

const Lump* LumpDirectory::find(std::initializer_list<LumpSpace> spaces, std::string_view name) const {
    for (const LumpSpace space : spaces) {
        const auto found = m_pathsByName.find({space, upperCased(name.substr(0, kLumpNameLength))});
        if (found != m_pathsByName.end())
            return &m_byPath.at(found->second.back());
    }
    return nullptr;
}

const Lump* LumpDirectory::findByPath(std::string_view path) const {
    if (const auto found = m_byPath.find(lowerCased(path)); found != m_byPath.end())
        return &found->second;
    return path.find_first_of("./") == std::string_view::npos ? find({LumpSpace::Root}, path) : nullptr;
}

std::vector<const Lump*> LumpDirectory::allIn(LumpSpace space) const {
    std::vector<const Lump*> lumps;
    for (auto entry = m_pathsByName.lower_bound({space, ""});
         entry != m_pathsByName.end() && entry->first.first == space; ++entry)
        lumps.push_back(&m_byPath.at(entry->second.back()));
    return lumps;
}

std::vector<const Lump*> LumpDirectory::scriptsNamed(std::string_view name) const {
    std::vector<const Lump*> lumps;
    if (const auto found = m_pathsByName.find({LumpSpace::Root, std::string(name)}); found != m_pathsByName.end()) {
        for (const std::string& path : found->second)
            lumps.push_back(&m_byPath.at(path));
    }
    return lumps;
}

}  // namespace ww
