#pragma once

#include "formats/base/blob.h"
#include "formats/maps/map.h"

#include <optional>

namespace ww {

enum class MapLayout : std::uint8_t {
    Ted5,        ///< id's: three planes, 16-bit lengths.
    WdcPlanes,   ///< WDC's TED6v1.0: MAPHEAD gives the number of planes.
    WdcLengths,  ///< WDC's TED6v1.2: it also gives the length of names, and all lengths have 32 bits.
    Lumps,       ///< An ECWolf mod's, in which each map has a size and a number of planes of its own.
};

/// How a set of maps is stored. It is saved the way that it came. The defaults suit every engine.
struct MapVariant {
    MapLayout layout = MapLayout::Ted5;
    bool carmack = true;  ///< False for MAPTEMP, which has RLEW alone.
    int planeCount = 3;
    int nameBytes = 16;
    std::uint16_t runTag = 0xABCD;
    int headSlots = 100;          ///< MAPHEAD grows past this only to hold a map.
    std::uint32_t emptySlot = 0;  ///< Or 0xFFFFFFFF.
    Blob signature{asBytes("TED5v1.0")};
    Blob trailer;   ///< After the last map.
    Blob headTail;  ///< After MAPHEAD's last slot.

    bool operator==(const MapVariant&) const = default;
};

/// A map's bytes as they were read, written again for whatever of it has not changed.
struct StoredMap {
    Blob nameField;
    std::vector<Blob> planes;  ///< Empty where the file had no plane of its own.
};

/// MAPHEAD with GAMEMAPS or MAPTEMP.
struct MapSet {
    std::vector<std::optional<Map>> maps;  ///< By slot. Empty slots at the end may be left out.
    MapVariant variant;
    std::vector<StoredMap> stored;  ///< By slot. Only a hint to the writer, so edits need not touch it.

    /// Null for an empty slot, or one out of range.
    [[nodiscard]] const Map* find(int slot) const;
    [[nodiscard]] Map* find(int slot);
    [[nodiscard]] std::vector<int> usedSlots() const;
    /// Fills, replaces or empties a slot.
    void set(int slot, std::optional<Map> map);

    /// Compares maps and variant.
    bool operator==(const MapSet& other) const;
};

}  // namespace ww
