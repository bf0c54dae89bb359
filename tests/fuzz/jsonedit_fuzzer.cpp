#include "formats/base/json_edit.h"
#include "tests/fuzz/fuzz.h"

#include <nlohmann/json.hpp>

using namespace ww;

// The input is a text, a form feed, and what the text is to say instead.
WW_FUZZ_TARGET(jsonedit) {
    const std::string_view both = asText(input);
    const std::string_view before = both.substr(0, both.find('\f'));
    const auto wanted = parseOrderedJson(both.substr(std::min(both.size(), before.size() + 1)), "wanted");
    if (!wanted || !parseOrderedJson(before, "before"))
        return;
    const auto after = parseOrderedJson(editedJson(before, *wanted), "after");
    fuzz::require(after && nlohmann::json(*after) == nlohmann::json(*wanted));
}
