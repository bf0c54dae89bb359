#include "engine/rules/json_entry.h"

#include "formats/base/text.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace ww {

void JsonEntry::blame(std::string_view cause) const {
    throw std::invalid_argument(fmt::format("{}: {}", m_place.empty() ? "the top level" : m_place, cause));
}

void JsonEntry::reject(std::string_view key, std::string_view wanted) const {
    blame(fmt::format("\"{}\" must be {}", key, wanted));
}

void JsonEntry::rejectOtherFields() const {
    for (const auto& [key, value] : m_json->items()) {
        if (!m_asked.contains(key))
            blame(fmt::format("there is no field \"{}\". The fields are {}", key, fmt::join(m_asked, ", ")));
    }
}

const JsonEntry::Json* JsonEntry::find(const char* key) const {
    m_asked.insert(key);
    const auto field = m_json->find(key);
    return field == m_json->end() ? nullptr : &*field;
}

int JsonEntry::required(const char* key, int least, int most) const {
    static const Json kAbsent;
    const Json* field = find(key);
    return numberFrom(field != nullptr ? *field : kAbsent, key, least, most);
}

void JsonEntry::read(const char* key, int& value, int least, int most) const {
    if (const Json* field = find(key))
        value = numberFrom(*field, key, least, most);
}

void JsonEntry::read(const char* key, bool& value) const {
    if (const Json* field = find(key); field != nullptr && field->is_boolean())
        value = field->get<bool>();
    else if (field != nullptr)
        reject(key, "true or false");
}

void JsonEntry::read(const char* key, std::string& value) const {
    if (const Json* field = find(key); field != nullptr && field->is_string())
        value = field->get<std::string>();
    else if (field != nullptr)
        reject(key, "text");
}

std::vector<int> JsonEntry::numbers(const char* key, int least, int most) const {
    if (const Json* field = find(key); field != nullptr && !field->is_array())
        return {numberFrom(*field, key, least, most)};
    std::vector<int> found;
    for (const Json& item : list(key))
        found.push_back(numberFrom(item, key, least, most));
    return found;
}

std::vector<int> JsonEntry::choices(const char* key, Names names) const {
    std::vector<int> found;
    for (const Json& item : list(key))
        found.push_back(choiceFrom(item, key, names));
    return found;
}

std::vector<JsonEntry> JsonEntry::entries(const char* key) const {
    constexpr std::size_t kLongestQuotedId = 40;
    std::vector<JsonEntry> found;
    for (const Json& item : list(key)) {
        if (!item.is_object())
            reject(key, "a list of objects");
        std::string place = fmt::format("entry {} of \"{}\"", found.size() + 1, key);
        const auto id = item.find("id");
        if (id != item.end() && id->is_string() && id->get_ref<const std::string&>().size() <= kLongestQuotedId)
            place += fmt::format(" ({})", id->get_ref<const std::string&>());
        found.emplace_back(item, placeOfPart(place));
    }
    return found;
}

JsonEntry JsonEntry::part(const char* key) const {
    const Json* field = find(key);
    if (field == nullptr || !field->is_object())
        reject(key, "an object");
    return {*field, placeOfPart(fmt::format("\"{}\"", key))};
}

bool JsonEntry::isNone(const Json& value) {
    return value.is_null() || (value.is_string() && value.get_ref<const std::string&>() == "none");
}

int JsonEntry::numberFrom(const Json& value, const char* key, int least, int most) const {
    if (!value.is_number_integer() || value.get<double>() < least || value.get<double>() > most)
        reject(key, fmt::format("a whole number from {} to {}", least, most));
    return value.get<int>();
}

int JsonEntry::choiceFrom(const Json& value, const char* key, Names names) const {
    const std::string given = value.is_string() ? value.get<std::string>() : "";
    auto name = std::ranges::find(names, given);
    if (name == names.end())
        name = std::ranges::find(names, lowerCased(given), [](std::string_view each) { return lowerCased(each); });
    if (name == names.end()) {
        reject(key, fmt::format("one of {}{}", fmt::join(names, ", "),
                                given.empty() ? "" : fmt::format(", and not \"{}\"", given)));
    }
    return static_cast<int>(name - names.begin());
}

const JsonEntry::Json& JsonEntry::list(const char* key) const {
    static const Json kEmpty = Json::array();
    const Json* field = find(key);
    if (field != nullptr && !field->is_array())
        reject(key, "a list");
    return field != nullptr ? *field : kEmpty;
}

std::string JsonEntry::placeOfPart(const std::string& part) const {
    return m_place.empty() ? part : fmt::format("{}, {}", m_place, part);
}

}  // namespace ww
