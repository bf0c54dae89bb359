#pragma once

#include "tools/ecwolf/class_writer.h"

namespace ww {

/// Says in ECWolf's terms what each code that a mod's maps use means under its own definitions.
class CodeWriter {
public:
    /// `legend` is what the codes mean under the `known` definitions, and `translator` what binary levels have.
    CodeWriter(ClassWriter& classes, const Definitions& known, const Definitions& game, CodeLegend legend,
               Translator translator);

    /// Call it for every map before asking anything else.
    void noteCodesOf(const Map& map, bool flatsArePages);
    void writeCodes(const ClassTable& table);

    [[nodiscard]] const Translator& translator() const { return m_translator; }
    [[nodiscard]] bool hasChangedTranslator() const { return m_hasChangedTranslator; }
    [[nodiscard]] const CodeLegend& legend() const { return m_legend; }
    /// Whether any of its codes now means something else.
    [[nodiscard]] bool affects(const Map& map) const { return usesAny(map, m_changed); }
    /// Whether it has something that no translator can say.
    [[nodiscard]] bool needsUwmf(const Map& map) const { return usesAny(map, m_untranslatable); }
    /// Gives its teleporters and switches their triggers and tags.
    [[nodiscard]] Map withDevices(Map map, int slot, Codebook& codes) const;
    [[nodiscard]] const std::set<std::string>& errors() const { return m_errors; }

private:
    using Codes = std::set<std::pair<Plane, Code>>;

    [[nodiscard]] static bool usesAny(const Map& map, const Codes& codes);
    [[nodiscard]] std::string wallName(int page) const;
    [[nodiscard]] Meaning meaningOfTile(Code code);
    void writeTile(Code code);
    void writeObject(Code code, const ClassTable& table);
    [[nodiscard]] ThingEntry entryFor(const ObjectDef& object);
    /// Gives false if the codes that its facing calls for are in use.
    bool putEntry(Code code, const ThingEntry& entry, int index);

    ClassWriter& m_classes;
    const Definitions& m_known;
    const Definitions& m_game;
    CodeLegend m_legend;
    Translator m_translator;
    bool m_hasChangedTranslator = false;
    Codes m_used;
    Codes m_changed;
    Codes m_untranslatable;
    std::set<std::string> m_errors;
};

}  // namespace ww
