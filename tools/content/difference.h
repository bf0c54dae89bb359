#pragma once

#include "tools/content/assets.h"
#include "tools/content/content.h"

namespace ww {

enum class Change : std::uint8_t { Changed, Added, Removed };

[[nodiscard]] std::string_view nameOf(Change change);

struct CellDifference {
    int plane = 0;
    TilePos tile;
    Code before = 0;
    Code after = 0;

    bool operator==(const CellDifference&) const = default;
};

/// A map that was added or removed lists no cells. One that only has another name or size may list none either.
struct MapChange {
    int slot = 0;
    Change change = Change::Changed;
    std::vector<CellDifference> cells;  ///< By plane, in reading order.
};

struct AssetChange {
    AssetKind kind = AssetKind::Wall;
    int number = 0;
    Change change = Change::Changed;

    bool operator==(const AssetChange&) const = default;
};

/// A family of files that only one of two sets has. What it holds is not listed.
struct FamilyChange {
    std::string_view fileName;
    Change change = Change::Added;
};

/// How the content of two sets differs, however each is laid out and compressed.
struct Difference {
    std::vector<FamilyChange> families;
    std::vector<MapChange> maps;
    std::vector<AssetChange> assets;
    std::vector<std::string> definitions;  ///< Such as "objects 300", "limits doors" and "wmc".
    std::vector<std::string> settings;     ///< The names of fields.

    [[nodiscard]] bool empty() const {
        return families.empty() && maps.empty() && assets.empty() && definitions.empty() && settings.empty();
    }
};

[[nodiscard]] Difference compareSets(const GameSet& before, const GameSet& after);
/// The same with definitions and settings. Comments do not count, nor where the base game lies: what it gives does.
[[nodiscard]] Difference compareContent(const ModContent& before, const ModContent& after);

/// 0 outside the map, and in a plane that it lacks.
[[nodiscard]] Code codeOrZero(const Map& map, int plane, TilePos tile);
/// Like comparing the two, except that a plane of zeros is as good as none.
[[nodiscard]] bool isSameMap(const Map* a, const Map* b);

}  // namespace ww
