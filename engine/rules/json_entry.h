#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace ww {

/// One object of a definitions file. A field that is absent keeps its value. A wrong one throws
/// std::invalid_argument, which names the entry, the field and what it must be.
class JsonEntry {
public:
    static constexpr int kLargestNumber = 0xFFFF;
    using Json = nlohmann::json;
    using Names = std::span<const std::string_view>;

    JsonEntry(const Json& json, std::string place) : m_json(&json), m_place(std::move(place)) {}

    [[noreturn]] void reject(std::string_view key, std::string_view wanted) const;
    [[noreturn]] void blame(std::string_view cause) const;
    /// Refuses any field that nothing has asked for, since it is likely to be misspelt.
    void rejectOtherFields() const;

    /// Null if it is absent.
    [[nodiscard]] const Json* find(const char* key) const;
    [[nodiscard]] bool has(const char* key) const { return find(key) != nullptr; }
    [[nodiscard]] int required(const char* key, int least, int most) const;
    void read(const char* key, int& value, int least, int most = kLargestNumber) const;
    void read(const char* key, bool& value) const;
    void read(const char* key, std::string& value) const;
    template <typename Enum>
    void read(const char* key, Enum& value, Names names) const {
        if (const Json* field = find(key))
            value = static_cast<Enum>(choiceFrom(*field, key, names));
    }
    /// Like read, but "none" gives nothing.
    template <typename Enum>
    void readOptional(const char* key, std::optional<Enum>& value, Names names) const {
        if (const Json* field = find(key))
            value = isNone(*field) ? std::nullopt : std::optional(static_cast<Enum>(choiceFrom(*field, key, names)));
    }
    /// A list of numbers, or one alone.
    [[nodiscard]] std::vector<int> numbers(const char* key, int least, int most) const;
    /// A list of names, as their places among `names`.
    [[nodiscard]] std::vector<int> choices(const char* key, Names names) const;
    [[nodiscard]] std::vector<JsonEntry> entries(const char* key) const;
    /// The object in a field, which must be there.
    [[nodiscard]] JsonEntry part(const char* key) const;

private:
    [[nodiscard]] static bool isNone(const Json& value);
    [[nodiscard]] int numberFrom(const Json& value, const char* key, int least, int most) const;
    [[nodiscard]] int choiceFrom(const Json& value, const char* key, Names names) const;
    [[nodiscard]] const Json& list(const char* key) const;
    [[nodiscard]] std::string placeOfPart(const std::string& part) const;

    const Json* m_json;
    std::string m_place;  ///< Empty for the whole file.
    mutable std::set<std::string_view> m_asked;
};

/// The ids of a list of the Cast, which must outlive them.
template <typename Info>
[[nodiscard]] std::vector<std::string_view> idsOf(const std::vector<Info>& list) {
    std::vector<std::string_view> ids;
    ids.reserve(list.size());
    for (const Info& info : list)
        ids.emplace_back(info.id);
    return ids;
}

}  // namespace ww
