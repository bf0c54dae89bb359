#pragma once

#include "formats/ecwolf/fields.h"
#include "formats/maps/map.h"

#include <optional>
#include <set>

namespace ww {

/// What a code of the wall plane or the object plane stands for, in the terms of UWMF.
struct Meaning {
    std::optional<Fields> tile;
    int area = -1;  ///< One more than the number of its zone. Area 0 is the floor of the secret exit.
    /// A thing's `x` and `y` are counted from its tile's corner, and are left out at its centre.
    std::vector<Fields> things;
    std::vector<Fields> triggers;

    // What only a translator can say.
    bool isAmbush = false;
    bool fillsZone = false;
    std::string changedAction;  ///< Of the triggers beside it, which give way to `changedTo`.
    Fields changedTo;
    bool isLiftStop = false;

    [[nodiscard]] bool needsTranslator() const { return isAmbush || fillsZone || !changedAction.empty() || isLiftStop; }
    auto operator<=>(const Meaning&) const = default;
};

/// The codes of one plane.
struct CodeMeanings {
    std::map<Code, Meaning> byCode;
    std::set<Code> added;  ///< Those that the mod's translator does not give.

    bool operator==(const CodeMeanings&) const = default;
};

/// What every code in the maps of an ECWolf mod stands for. A UWMF level has no codes of its own, so whatever in it
/// the translator has no code for is given one.
struct CodeLegend {
    CodeMeanings tiles;
    CodeMeanings objects;
    std::vector<std::string> floors;  ///< The picture of each byte of the third plane, or none for the level's own.
    std::vector<std::string> ceilings;

    bool operator==(const CodeLegend&) const = default;
};

}  // namespace ww
