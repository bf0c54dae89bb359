#pragma once

#include "tools/definitions/fields.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>

namespace ww {

/// A mod's own definitions file, with what it lies over and what the two come to. Copies are cheap.
class DefinitionsFile {
public:
    /// `text` may be empty. Laid over `beneath`, it must give `game`.
    DefinitionsFile(std::string text, std::shared_ptr<const Definitions> beneath,
                    std::shared_ptr<const Definitions> game);

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] const nlohmann::ordered_json& json() const { return *m_json; }
    [[nodiscard]] const Definitions& beneath() const { return *m_beneath; }
    [[nodiscard]] const Definitions& game() const { return *m_game; }

    /// Whether the file says anything of an entry. For a step, whether its weapon has steps of its own.
    [[nodiscard]] bool states(const EntryKey& key) const;
    [[nodiscard]] bool states(const EntryKey& key, const Field& field) const;
    /// Whether the entry would be gone without the file.
    [[nodiscard]] bool adds(const EntryKey& key) const;
    [[nodiscard]] FieldValue valueOf(const EntryKey& key, const Field& field) const;
    /// Whether a form shows the field.
    [[nodiscard]] bool isRelevant(const EntryKey& key, const Field& field) const;

    /// The entry that defines this one as one of its facings, or else the entry itself.
    [[nodiscard]] EntryKey leaderOf(const EntryKey& key) const;
    /// The codes that put an entry in a map: those of its facings, or the objects that are or give it.
    [[nodiscard]] std::vector<Code> codesOf(const EntryKey& key) const;
    /// The other entries that name one of the cast.
    [[nodiscard]] std::vector<EntryKey> usersOf(const EntryKey& key) const;

    /// What another version of the file would come to.
    [[nodiscard]] Result<Definitions> tried(const nlohmann::ordered_json& json) const;

private:
    std::string m_text;
    std::shared_ptr<const nlohmann::ordered_json> m_json;
    std::shared_ptr<const Definitions> m_beneath;
    std::shared_ptr<const Definitions> m_game;
};

}  // namespace ww
