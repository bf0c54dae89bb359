#pragma once

#include "tools/edit/brush.h"

namespace ww {

/// One thing that a palette offers.
struct CatalogueEntry {
    Plane plane = Plane::Walls;
    Code code = 0;
    std::string name;
    std::string category;
    CellPart part = CellPart::Whole;

    [[nodiscard]] Brush brush() const { return {.plane = plane, .code = code, .part = part}; }

    bool operator==(const CatalogueEntry&) const = default;
};

/// What can be painted in a plane, by category. When assisted, each kind of door and of enemy comes once.
/// `extraCodes` are offered even if they have no definition: those that the set's maps use, or that it has art for.
[[nodiscard]] std::vector<CatalogueEntry> catalogueOf(const Definitions& game, Plane plane,
                                                      const std::set<Code>& extraCodes, Assistance assistance);

/// The code under which the catalogue lists `code`.
[[nodiscard]] Code catalogueCode(const Definitions& game, Plane plane, Code code, Assistance assistance);
/// The brush of the entry that stands for this one.
[[nodiscard]] Brush listedBrush(const Definitions& game, const Brush& brush, Assistance assistance);

/// True if each word of `search` is the entry's code, or occurs in its name or category in any letter case.
[[nodiscard]] bool matchesSearch(const CatalogueEntry& entry, std::string_view search);

/// The entry that a search most likely means: the one with that code or name, else the first whose name begins with
/// it, else the first that matches. Null if none matches.
[[nodiscard]] const CatalogueEntry* bestMatch(const std::vector<CatalogueEntry>& entries, std::string_view search);

}  // namespace ww
