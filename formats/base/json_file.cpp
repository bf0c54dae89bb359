#include "formats/base/json_file.h"

#include "formats/base/text_file.h"

#include <nlohmann/json.hpp>

namespace ww {
namespace {

/// Goes through a text without building anything, and stops at a mistake or where it nests too deeply.
class JsonScout final : public nlohmann::json::json_sax_t {
public:
    [[nodiscard]] std::optional<std::size_t> mistake() const { return m_mistake; }

    bool start_object(std::size_t /*size*/) override { return ++m_depth <= kDeepest; }
    bool start_array(std::size_t /*size*/) override { return ++m_depth <= kDeepest; }
    bool end_object() override { return m_depth-- > 0; }
    bool end_array() override { return m_depth-- > 0; }
    bool parse_error(std::size_t bytesRead, const string_t& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        m_mistake = bytesRead - 1;
        return false;
    }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& /*name*/) override { return true; }

private:
    static constexpr int kDeepest = 65;

    int m_depth = 0;
    std::optional<std::size_t> m_mistake;
};

}  // namespace

std::string jsonTextOf(std::string_view bytes) {
    std::string text = decodeText(bytes, {}).value_or(std::string(bytes));
    text.erase(text.find_last_not_of(kDosEndOfFile) + 1);
    return text;
}

Result<nlohmann::json> parseJsonFile(const NamedBlob& file, std::size_t maxBytes) {
    WW_TRY(std::string text, decodeTextFile(file, maxBytes));
    text.erase(text.find_last_not_of(kDosEndOfFile) + 1);
    JsonScout scout;
    if (nlohmann::json::sax_parse(std::string_view(text), &scout, nlohmann::json::input_format_t::json, true, true))
        return jsonFrom(text);
    if (const auto offset = scout.mistake())
        return failAtByte(file.name, text, *offset, "this is not valid JSON");
    return fail(file.name, "nests its values too deeply");
}

nlohmann::json jsonFrom(std::string_view text) {
    return nlohmann::json::parse(text, nullptr, false, true);
}

nlohmann::ordered_json orderedJsonFrom(std::string_view text) {
    return nlohmann::ordered_json::parse(text, nullptr, false, true);
}

std::string printedJson(const nlohmann::json& value, int indent) {
    return value.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string printedJson(const nlohmann::ordered_json& value, int indent) {
    return value.dump(indent, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace ww
