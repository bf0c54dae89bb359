// Each edit gives the new text of the file, with its comments and layout kept. Reading that text finds any mistake.
#pragma once

#include "tools/definitions/definitions_file.h"

namespace ww {

/// Writes one field, along with any other that must change for it to mean what it says.
[[nodiscard]] Result<std::string> withField(const DefinitionsFile& file, const EntryKey& key, const Field& field,
                                            const FieldValue& value);
/// Lets a field have its inherited value again.
[[nodiscard]] Result<std::string> withoutField(const DefinitionsFile& file, const EntryKey& key, const Field& field);
/// The value that withoutField would leave. Empty if the entry cannot do without the field.
[[nodiscard]] std::optional<FieldValue> inheritedValue(const DefinitionsFile& file, const EntryKey& key,
                                                       const Field& field);

/// Adds a copy of a state under another name, or of a step after it.
[[nodiscard]] Result<std::string> withPartCopied(const DefinitionsFile& file, const EntryKey& key,
                                                 const std::string& stateName = {});
/// Takes a state or step away. Whatever led to it then leads to what it did.
[[nodiscard]] Result<std::string> withoutPart(const DefinitionsFile& file, const EntryKey& key);
/// Drops all that the file says of the states of an actor, or the steps of a weapon.
[[nodiscard]] Result<std::string> withPartsReverted(const DefinitionsFile& file, const EntryKey& owner);

/// Gives a name to a number in a list such as "music" or "wallNames". An empty name takes the file's away.
[[nodiscard]] Result<std::string> withName(std::string_view json, const char* list, int number,
                                           const std::string& name);

}  // namespace ww
