#pragma once

#include "tools/assets/shelf.h"

namespace ww {

/// Puts an asset in a place that the set has. A link to a source file stays.
void storeAsset(Project& project, AssetPlace place, Asset asset);
/// The same, for content that does not come from the place's linked file, if it has one. The link ends.
void replaceAsset(Project& project, AssetPlace place, Asset asset);

/// Adds an asset after the others of its shelf. A wall takes two pages, before the doors, and a sprite goes
/// before the weapons. An effect gets a silent counterpart on the other device.
[[nodiscard]] Result<AssetPlace> addAsset(Project& project, Shelf shelf, const Asset& asset);

/// Whether a shelf's numbers can stand for nothing, which the chunks of VGAGRAPH cannot.
[[nodiscard]] bool canBeEmptied(Shelf shelf);
/// Takes away the content and keeps the number.
void emptyAsset(Project& project, AssetPlace place);
/// Takes assets out, so that later ones move down, along with their links. A wall goes with its twin, and an effect
/// with its counterpart.
[[nodiscard]] Result<> removeAssets(Project& project, Shelf shelf, const std::vector<int>& numbers);

/// A wall as its east and west faces show it.
[[nodiscard]] Asset darkened(const Asset& wall, const Palette& palette);

}  // namespace ww
