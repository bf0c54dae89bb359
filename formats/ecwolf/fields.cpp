#include "formats/ecwolf/fields.h"

#include "formats/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace ww {
namespace {

bool isTrueByDefault(std::string_view key) {
    return key.starts_with("blocking") || key.starts_with("activate");
}

bool isKnownKey(std::string_view key) {
    constexpr std::array<std::string_view, 14> kStems{"offset", "mapped",  "dontoverlay", "angle",     "ambush",
                                                      "patrol", "skill",   "arg",         "playeruse", "playercross",
                                                      "secret", "monster", "repeatable",  "holowall"};
    return key == "z" || std::ranges::any_of(kStems, [&](std::string_view stem) { return key.starts_with(stem); });
}

}  // namespace

const TriggerAction* findTriggerAction(std::string_view name) {
    const std::string wanted = lowerCased(name);
    const auto found = std::ranges::find_if(kTriggerActions, [&](const TriggerAction& action) {
        return lowerCased(action.name) == wanted || numberIn<int>(name) == action.number;
    });
    return found == kTriggerActions.end() ? nullptr : &*found;
}

void readFields(Scanner& scanner, Fields& fields) {
    constexpr std::size_t kMostFields = 200;
    scanner.expect("{");
    while (scanner.inBlock()) {
        const Token key = scanner.expect(Token::Kind::Word, "the name of a field");
        if (fields.size() == kMostFields)
            scanner.reject(key, fmt::format("a block can have no more than {} fields", kMostFields));
        scanner.expect("=");
        fields[lowerCased(key.text)] = scanner.literal();
        scanner.expect(";");
    }
}

std::string formatFields(const Fields& fields, std::string_view indent) {
    // What a block is and where it is come first.
    std::vector<std::pair<std::string, std::string>> ordered(fields.begin(), fields.end());
    std::ranges::stable_sort(ordered, {}, [](const auto& field) {
        return field.first == "type" || field.first == "action" ? 0 : field.first.size() == 1 ? 1 : 2;
    });
    std::string text = fmt::format("{}{{\n", indent);
    for (const auto& [key, value] : ordered)
        text += fmt::format("{}\t{} = {};\n", indent, key, value);
    return fmt::format("{}{}}}\n", text, indent);
}

std::string textIn(const Fields& fields, const std::string& key) {
    const auto found = fields.find(key);
    return found == fields.end() ? "" : textOfLiteral(found->second);
}

double numberIn(const Fields& fields, const std::string& key, double usual) {
    const auto found = fields.find(key);
    return found == fields.end() ? usual : numberOfLiteral(found->second);
}

int integerIn(const Fields& fields, const std::string& key) {
    return static_cast<int>(numberIn(fields, key));
}

bool flagIn(const Fields& fields, const std::string& key, bool usual) {
    const auto found = fields.find(key);
    return found == fields.end() ? usual : found->second == "true";
}

std::string sideKey(std::string_view stem, std::size_t side) {
    return fmt::format("{}{}", stem, kSideWords[side]);
}

std::string argumentKey(std::size_t number) {
    return fmt::format("arg{}", number);
}

Fields inUsualForm(Fields fields) {
    std::erase_if(fields, [](const auto& field) {
        const auto& [key, value] = field;
        return isTrueByDefault(key) ? value == "true" : isKnownKey(key) && (value == "false" || value == "0");
    });
    for (auto& [key, value] : fields) {
        if (key.starts_with("texture"))
            value = upperCased(value);
        if (const TriggerAction* action = key == "action" ? findTriggerAction(textOfLiteral(value)) : nullptr)
            value = scriptString(action->name);
    }
    return fields;
}

}  // namespace ww
