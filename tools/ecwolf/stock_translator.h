#pragma once

#include "engine/rules/definitions.h"
#include "formats/ecwolf/translator.h"

namespace ww {

constexpr std::string_view kFirstStartClass = "$Player1Start";
constexpr int kUsualPushwallSpeed = 8;
/// The direction with which a pushwall moves away from whoever pushes it.
constexpr int kAwayFromPlayer = 2;

/// One of the classes that come with ECWolf.
struct StockClass {
    std::string name;
    int number = 0;  ///< By which old levels name it.
    ObjectDef object;
};

/// Those that stand for the original's objects and actors. `game` gives them the names that it has for them.
[[nodiscard]] std::vector<StockClass> stockClasses(const Definitions& game);
/// What ECWolf makes of each code when a mod has no translator.
[[nodiscard]] Translator stockTranslator(Edition edition);

/// A wall with one picture for north and south, and another for east and west.
[[nodiscard]] Fields tileWithFaces(std::string_view northSouth, std::string_view eastWest);
/// `face` is the picture of its sheet, and `jamb` that of its ends.
[[nodiscard]] Meaning doorMeaning(Passage passage, std::string_view face, std::string_view jamb, int lock);
/// Its other fields are given as they would be written.
[[nodiscard]] Fields triggerFields(std::string_view action, Fields others, Sides sides = kEverySide);

}  // namespace ww
