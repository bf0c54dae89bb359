#pragma once

#include "tests/tools/check/checking.h"

namespace ww::test {

/// A small mod of the registered game, made to show one fault. Each method returns a changed copy.
class Specimen {
public:
    Specimen() = default;
    /// A sketch padded to 64x64, which is judged for DOS in slot 0 and has a copy in slot 1 to lead to.
    Specimen(std::initializer_list<std::string_view> rows) : m_map(sketch(rows, 64)) {}
    explicit Specimen(Map map) : m_map(std::move(map)) {}

    [[nodiscard]] Specimen wall(TilePos tile, Code code) const;
    [[nodiscard]] Specimen object(TilePos tile, Code code) const;
    /// Adds `count` sealed tiles below row 20, each with these codes.
    [[nodiscard]] Specimen stocked(int count, Code wall, Code object) const;
    [[nodiscard]] Specimen judgedIn(int slot, std::vector<int> usedSlots) const;
    [[nodiscard]] Specimen madeFor(std::string target) const;
    [[nodiscard]] Specimen withSet(std::function<void(GameSet&)> change) const;
    [[nodiscard]] Specimen definedBy(std::string json) const;
    /// As the level MAP01 of an ECWolf mod that has these other lumps.
    [[nodiscard]] Specimen amongLumps(FileContents lumps) const;
    [[nodiscard]] Specimen after(const Fix& fix) const;

    /// Those of the map, then those of the art and sound.
    [[nodiscard]] std::vector<Finding> findings() const;

private:
    Map m_map;
    int m_slot = 0;
    std::vector<int> m_usedSlots{0, 1};
    std::string m_target = "dos";
    std::string m_definitions;
    FileContents m_lumps;
    std::function<void(GameSet&)> m_changeSet;
};

/// One rule's fault, and a twin that differs just enough to be clean.
struct RulePair {
    /// The rule's finding as "rule x,y", then after "; " any other error or warning that the same fault brings.
    QString expected;
    Specimen faulty;
    Specimen clean;

    [[nodiscard]] QString rule() const { return expected.section(';', 0, 0).section(' ', 0, 0); }
};

/// To add a rule, add a pair to its family in rule_pairs.cpp.
[[nodiscard]] std::vector<RulePair> rulePairs();

}  // namespace ww::test
