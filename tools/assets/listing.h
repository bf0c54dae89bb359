#pragma once

#include "tools/assets/shelf.h"

namespace ww {

struct AssetEntry {
    AssetPlace place;
    std::string name;  ///< What it is for. Empty where that is not known.
    Asset asset;

    bool operator==(const AssetEntry&) const = default;
};

[[nodiscard]] std::vector<AssetEntry> listShelf(const Project& project, Shelf shelf);

/// The palette and size of art that go with a place.
[[nodiscard]] ArtFormat formatAt(const Project& project, AssetPlace place);

/// The figures of an asset in a line, such as "24×32, 768 bytes".
[[nodiscard]] std::string summaryOf(const Project& project, Shelf shelf, const Asset& asset);

}  // namespace ww
