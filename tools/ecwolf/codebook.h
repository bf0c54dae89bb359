#pragma once

#include "formats/ecwolf/translator.h"
#include "tools/ecwolf/classes.h"

namespace ww {

constexpr Code kFirstAddedCode = 2000;
constexpr Code kLastAddedCode = 20'000;

/// What a code stands for, or null. `plane` is that of walls or of objects.
[[nodiscard]] const Meaning* findMeaning(const CodeLegend& legend, Plane plane, Code code);
/// Each of a translator's codes.
[[nodiscard]] CodeLegend legendOf(const Translator& translator, const ClassTable& classes);
/// In its usual form, with its class spelled as that is declared.
[[nodiscard]] Fields usualThing(Fields thing, const ClassTable& classes);

/// Finds codes by what they stand for, and adds those that a legend lacks.
class Codebook {
public:
    /// Codes that are `reserved` are never added, since some level uses them for nothing that is known.
    explicit Codebook(CodeLegend legend, std::set<std::pair<Plane, Code>> reserved = {});

    [[nodiscard]] const CodeLegend& legend() const { return m_legend; }
    /// 0 for a meaning that is empty.
    [[nodiscard]] std::optional<Code> find(Plane plane, const Meaning& meaning) const;
    /// A new one is `preferred` if that is free. Gives 0 once there are none left.
    Code codeFor(Plane plane, const Meaning& meaning, Code preferred = 0);
    /// Likewise for a byte of the third plane, where 0 is no picture.
    Code flatFor(CellPart part, const std::string& name);
    [[nodiscard]] bool hasOverflowed() const { return m_hasOverflowed; }

private:
    CodeLegend m_legend;
    std::set<std::pair<Plane, Code>> m_reserved;
    std::map<Plane, std::map<Meaning, Code>> m_codes;
    std::map<Plane, Code> m_lastAdded;
    bool m_hasOverflowed = false;
};

[[nodiscard]] std::string flatNameOf(const CodeLegend& legend, CellPart part, Code byte);

/// Gives a map the codes that another legend has for the same things. A binary level keeps those of its translator,
/// whatever they have come to mean.
void recode(Map& map, const CodeLegend& from, Codebook& to, bool isText);

}  // namespace ww
