#pragma once

#include "tools/ecwolf/codebook.h"

namespace ww {

/// All that it takes to say what a meaning is among our definitions.
struct CodeInterpreter {
    const ClassTable& classes;
    const LumpShelf& shelf;
    const CodeLegend& stock;  ///< What ECWolf's own translator says.
    std::map<int, int> slotsByLevelNumber;
    /// Told of what is not known or not played, by its name and in a sentence.
    std::function<void(const std::string& subject, const std::string& sentence)> remark;

    [[nodiscard]] Trigger triggerOf(const Fields& fields) const;
    /// Replaces the tiles, objects and flats of `game`. A code that still has its stock meaning keeps its name.
    void defineCodes(const CodeLegend& legend, Definitions& game) const;
};

}  // namespace ww
