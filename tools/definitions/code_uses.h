#pragma once

#include "tools/definitions/fields.h"

#include <span>

namespace ww {

/// How often each tile and object code stands in each map of a set.
class CodeUses {
public:
    void addMap(int slot, const Map& map);

    /// From each slot whose map has any of the codes, to how many.
    [[nodiscard]] std::map<int, int> bySlot(Plane plane, std::span<const Code> codes) const;
    [[nodiscard]] int total(Plane plane, std::span<const Code> codes) const;
    [[nodiscard]] bool has(Plane plane, Code code) const { return m_counts.contains({plane, code}); }
    /// The codes in use that are unknown: the objects, and then the tiles.
    [[nodiscard]] std::vector<EntryKey> unknownTo(const Definitions& game) const;

private:
    std::map<std::pair<Plane, Code>, std::map<int, int>> m_counts;
};

/// Whether nothing says what a code does. A name alone explains no object, and nor does a fault of the original's.
[[nodiscard]] bool isUnknownCode(const Definitions& game, Plane plane, Code code);

}  // namespace ww
