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

/// The same for several, which come one after another. Gives the place of the first.
[[nodiscard]] Result<AssetPlace> addAssets(Project& project, Shelf shelf, const std::vector<Asset>& assets);
/// Adds a copy of an asset, with its twin or its counterpart.
[[nodiscard]] Result<AssetPlace> duplicateAsset(Project& project, AssetPlace place);

/// Whether a shelf's numbers can stand for nothing, which the chunks of VGAGRAPH cannot.
[[nodiscard]] bool canBeEmptied(Shelf shelf);
/// Takes away the content and keeps the number.
void emptyAsset(Project& project, AssetPlace place);
/// Takes assets out, so that later ones move down, and whatever names them follows. A wall goes with its twin, and an
/// effect with its counterpart. Those that the game finds by a fixed number stay, and the others move round them.
[[nodiscard]] Result<> removeAssets(Project& project, Shelf shelf, const std::vector<int>& numbers);
/// Gives an asset another number of its shelf, in the same way. Those between make room.
[[nodiscard]] Result<AssetPlace> moveAsset(Project& project, AssetPlace place, int to);

/// The same effects on the other device.
[[nodiscard]] Shelf counterpartOf(Shelf effects);

}  // namespace ww
