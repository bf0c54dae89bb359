#pragma once

#include "formats/storage/transaction.h"

#include <optional>

namespace ww {

/// The folder that a lump is looked for in. Other folders are reached only by their full paths.
enum class LumpSpace : std::uint8_t {
    Root,
    Maps,
    Textures,
    Flats,
    Sprites,
    Graphics,
    Patches,
    Hires,
    Sounds,
    Music,
    Other
};

constexpr std::size_t kLumpNameLength = 8;

struct Lump {
    std::string path;  ///< As it is spelled.
    std::string name;  ///< Without folders and extension, in capitals, and cut to eight characters.
    LumpSpace space = LumpSpace::Other;
    Blob bytes;
};

[[nodiscard]] Lump lumpOf(const std::string& path, Blob bytes);
/// "sprites/" and so on.
[[nodiscard]] std::string_view folderOf(LumpSpace space);

/// A mod's files as ECWolf finds them, whatever their letter case.
class LumpDirectory {
public:
    explicit LumpDirectory(const FileContents& files);

    /// The last of that name in the first of the spaces that has one. Null if there is none.
    [[nodiscard]] const Lump* find(std::initializer_list<LumpSpace> spaces, std::string_view name) const;
    /// By its full path, or else as the name of a root lump.
    [[nodiscard]] const Lump* findByPath(std::string_view path) const;
    /// In order of name, without those that a later one hides.
    [[nodiscard]] std::vector<const Lump*> allIn(LumpSpace space) const;
    /// Every root lump of a name, in the order in which they load.
    [[nodiscard]] std::vector<const Lump*> scriptsNamed(std::string_view name) const;

private:
    std::map<std::string, Lump> m_byPath;  ///< In small letters.
    std::map<std::pair<LumpSpace, std::string>, std::vector<std::string>> m_pathsByName;
};

}  // namespace ww
