#include "tools/check/finding.h"

namespace ww {

bool Fix::fits(const Map& map) const {
    return std::ranges::all_of(edit.changes(), [&](const CellChange& change) {
        return map.contains(change.pos) && map.at(change.plane, change.pos) == change.before;
    });
}

void Fix::applyTo(Map& map) const {
    if (replacement)
        map = *replacement;
    else
        edit.applyTo(map);
}

}  // namespace ww
