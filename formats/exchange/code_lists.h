#pragma once

#include "formats/base/blob.h"
#include "formats/base/result.h"
#include "formats/maps/map.h"

#include <map>

namespace ww {

constexpr std::size_t kMaxCodeListBytes = std::size_t{4} << 20;

/// What another editor's definitions say about one code.
struct ListedCode {
    std::string name;
    std::string type;  ///< WDC's letters in upper case, such as "W" or "3M2". Empty if the file gives none.
    int picture = -1;  ///< A wall page or a sprite, or -1.

    bool operator==(const ListedCode&) const = default;
};

struct CodeLists {
    std::map<Code, ListedCode> tiles;
    std::map<Code, ListedCode> objects;
    std::map<int, std::string> soundNames;
    std::map<int, std::string> musicNames;
    std::map<int, std::string> flatNames;  ///< Of the codes of the third plane.

    bool operator==(const CodeLists&) const = default;
};

/// Reads WDC's .wmc. Sections that Wolfwright has no use for are passed over.
[[nodiscard]] Result<CodeLists> parseWmc(const NamedBlob& file);

/// The plane that a MapEdit definitions file describes, which only its name tells: MAPDATA or OBJDATA.
[[nodiscard]] std::optional<Plane> planeOfMapEditFile(std::string_view fileName);
[[nodiscard]] Result<CodeLists> parseMapEditCodes(const NamedBlob& file, Plane plane);

}  // namespace ww
