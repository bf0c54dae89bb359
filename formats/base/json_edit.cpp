#include "formats/base/json_edit.h"

#include "formats/base/json_file.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace ww {
namespace {

using EditedJson = nlohmann::ordered_json;

constexpr std::string_view kJsonBlanks = " \t\r\n";

/// The length of the string, comment, word or single sign that a valid text starts with.
std::size_t tokenLength(std::string_view text) {
    std::size_t end = 1;
    if (text.starts_with('"')) {
        while (end < text.size() && text[end] != '"')
            end += text[end] == '\\' ? 2 : 1;
        ++end;
    } else if (text.starts_with("//")) {
        end = text.find_first_of("\r\n");
    } else if (text.starts_with("/*")) {
        end = std::min(text.find("*/", 2), text.size()) + 2;
    } else if (text.substr(0, 1).find_first_of(" \t\r\n,:[]{}") != 0) {
        end = text.find_first_of(std::string_view(" \t\r\n,:[]{}/\0", 12), 1);
    }
    return std::min(end, text.size());
}

std::string_view takeToken(std::string_view& text) {
    const std::string_view token = text.substr(0, tokenLength(text));
    text.remove_prefix(token.size());
    return token;
}

/// Takes blanks, comments and `sign`. Gives them without the sign.
std::string takeGap(std::string_view& text, char sign = ' ') {
    std::string gap;
    while (!text.empty() &&
           (kJsonBlanks.find(text[0]) != std::string_view::npos || text[0] == '/' || text[0] == sign)) {
        if (const std::string_view token = takeToken(text); sign == ' ' || token[0] != sign)
            gap += token;
    }
    return gap;
}

std::string_view takeValue(std::string_view& text) {
    const std::string_view start = text;
    for (int depth = 0; !text.empty();) {
        const char first = takeToken(text)[0];
        depth += first == '[' || first == '{' ? 1 : first == ']' || first == '}' ? -1 : 0;
        if (depth == 0)
            break;
    }
    return start.substr(0, start.size() - text.size());
}

/// The same for equal values, whatever the order of their fields.
std::string fingerprintOf(std::string_view text) {
    return printedJson(jsonFrom(text));
}

std::vector<std::string> commentsIn(std::string_view text) {
    std::vector<std::string> comments;
    while (!text.empty()) {
        if (const std::string_view token = takeToken(text); token[0] == '/')
            comments.emplace_back(token);
    }
    return comments;
}

/// One entry of a list, or field of an object.
struct JsonItem {
    std::string gap;         ///< The blanks and comments before it.
    std::string_view label;  ///< A field's name, up to its value.
    std::string_view value;
    std::string name;
};

/// Writes a list or object again, from the items that stay and those that are new.
class JsonRewriter {
public:
    JsonRewriter(std::string_view text, std::string_view lineEnd) : m_lineEnd(lineEnd), m_out(takeToken(text)) {
        for (m_lastGap = takeGap(text); text.size() > 1; m_lastGap = takeGap(text, ',')) {
            JsonItem& item = m_items.emplace_back(JsonItem{.gap = m_lastGap});
            if (const std::string_view start = text; m_out == "{") {
                item.name = jsonFrom(takeToken(text)).get<std::string>();
                takeGap(text, ':');
                item.label = start.substr(0, start.size() - text.size());
            }
            item.value = takeValue(text);
        }
        m_closer = text;
        const std::string& model = m_items.empty() ? m_lastGap : m_items.back().gap;
        const auto lineStart = model.find_last_of("\r\n");
        m_isOneLine = lineStart == std::string::npos && m_lastGap.find("//") == std::string::npos;
        if (lineStart != std::string::npos)
            m_indent = model.substr(lineStart + 1, model.find_first_not_of(" \t", lineStart + 1) - lineStart - 1);
        m_indent += m_items.empty() ? "  " : "";
    }

    static std::string edited(std::string_view text, const EditedJson& wanted, std::string_view lineEnd) {
        if (fingerprintOf(text) == fingerprintOf(printedJson(wanted)))
            return std::string(text);
        if (text.starts_with('{') && wanted.is_object())
            return JsonRewriter(text, lineEnd).withFields(wanted);
        if (text.starts_with('[') && wanted.is_array())
            return JsonRewriter(text, lineEnd).withEntries(wanted);
        std::string replaced;
        for (const std::string& comment : commentsIn(text))
            replaced.append(comment).append(lineEnd);
        return replaced + printedJson(wanted);
    }

private:
    std::string withFields(const EditedJson& wanted) {
        std::map<std::string_view, const EditedJson*> fields;
        for (const auto& [name, value] : wanted.get_ref<const EditedJson::object_t&>())
            fields[name] = &value;
        for (const JsonItem& item : m_items) {
            if (const auto field = fields.extract(item.name))
                keep(item, *field.mapped());
            else
                drop(item);
        }
        for (const auto& [name, value] : wanted.get_ref<const EditedJson::object_t&>()) {
            if (fields.contains(name))
                add(m_lastGap, printedJson(EditedJson(name)) + ": " + laidOut(value));
        }
        return finish();
    }

    std::string withEntries(const EditedJson& wanted) {
        std::vector<std::string> was;
        std::vector<std::string> will;
        for (const JsonItem& item : m_items)
            was.push_back(fingerprintOf(item.value));
        for (const EditedJson& entry : wanted)
            will.push_back(fingerprintOf(printedJson(entry)));
        std::multiset<std::string_view> oldLeft(was.begin(), was.end());
        std::multiset<std::string_view> newLeft(will.begin(), will.end());
        for (std::size_t old = 0, next = 0; old < was.size() || next < will.size();) {
            const bool both = old < was.size() && next < will.size();
            const bool goes = old < was.size() && !newLeft.contains(was[old]);
            const bool comes = next < will.size() && !oldLeft.contains(will[next]);
            const bool stays = both && (was[old] == will[next] ||
                                        (goes && comes && (was.size() == will.size() || isAkin(old, wanted[next]))));
            const bool isDropped = !stays && (goes || next == will.size());
            if (stays)
                keep(m_items[old], wanted[next]);
            else if (isDropped)
                drop(m_items[old]);
            else
                add(old < was.size() ? m_items[old].gap : m_lastGap, printedJson(wanted[next]));
            if (stays || isDropped)
                oldLeft.erase(oldLeft.find(was[old++]));
            if (!isDropped)
                newLeft.erase(newLeft.find(will[next++]));
        }
        return finish();
    }

    /// An entry's first field says which one it is.
    [[nodiscard]] bool isAkin(std::size_t old, const EditedJson& entry) const {
        const auto was = jsonFrom(m_items[old].value);
        return was.is_object() && entry.is_object() && !entry.empty() && was.contains(entry.begin().key()) &&
               printedJson(was[entry.begin().key()]) == printedJson(entry.front());
    }

    [[nodiscard]] std::string laidOut(const EditedJson& value) const {
        if (m_isOneLine || !value.is_array() || value.empty())
            return printedJson(value);
        std::string text;
        for (const EditedJson& entry : value)
            text += fmt::format("{}{}{}  {}", text.empty() ? '[' : ',', m_lineEnd, m_indent, printedJson(entry));
        return fmt::format("{}{}{}]", text, m_lineEnd, m_indent);
    }

    static std::string_view withoutLastBlanks(std::string_view gap) {
        return gap.substr(0, gap.find_last_not_of(kJsonBlanks) + 1);
    }

    /// A comment that runs to the end of its line must get one.
    void appendGap(std::string_view gap) {
        if (m_isInComment && !gap.starts_with('\r') && !gap.starts_with('\n'))
            m_out.append(m_lineEnd).append(m_indent);
        m_out += gap;
        const auto comments = commentsIn(gap);
        m_isInComment = !comments.empty() && comments.back().starts_with("//") && gap.ends_with(comments.back());
    }

    void appendItem(std::string_view text) {
        if (m_isInComment)
            appendGap("");
        if (m_itemEnd != 0)
            m_out.insert(m_itemEnd, 1, ',');
        m_out += text;
        m_itemEnd = m_out.size();
    }

    void keep(const JsonItem& item, const EditedJson& wanted) {
        appendGap(item.gap);
        appendItem(std::string(item.label) + edited(item.value, wanted, m_lineEnd));
    }

    void drop(const JsonItem& item) {
        if (const std::string_view remarks = withoutLastBlanks(item.gap); !remarks.empty())
            appendGap(remarks);
        for (const std::string_view part : {item.label, item.value}) {
            for (const std::string& comment : commentsIn(part))
                appendGap(fmt::format("{}{}{}", m_lineEnd, m_indent, comment));
        }
    }

    /// A comment on the line of the item before stays there.
    void add(std::string& nextGap, std::string_view text) {
        const std::size_t length = &nextGap == &m_lastGap ? withoutLastBlanks(nextGap).size() : sameLineLength(nextGap);
        if (length > 0)
            appendGap(std::string_view(nextGap).substr(0, length));
        nextGap.erase(0, length);
        appendGap(!m_isOneLine ? fmt::format("{}{}", m_lineEnd, m_indent) : m_itemEnd != 0 ? " " : "");
        appendItem(text);
    }

    static std::size_t sameLineLength(std::string_view gap) {
        std::string_view rest = gap;
        while (!rest.empty() && rest[0] != '\r' && rest[0] != '\n')
            takeToken(rest);
        return withoutLastBlanks(gap.substr(0, gap.size() - rest.size())).size();
    }

    std::string finish() {
        appendGap(m_lastGap);
        if (m_isInComment)
            appendGap("");
        return m_out.append(m_closer);
    }

    std::string_view m_lineEnd;
    std::string m_out;
    std::vector<JsonItem> m_items;
    std::string m_lastGap;
    std::string_view m_closer;
    std::string m_indent;
    bool m_isOneLine = false;
    bool m_isInComment = false;
    std::size_t m_itemEnd = 0;
};

}  // namespace

Result<nlohmann::ordered_json> parseOrderedJson(std::string_view text, const std::string& fileName) {
    WW_CHECK(parseJsonFile({fileName, Blob(asBytes(text))}, kMaxTextFileBytes));
    return orderedJsonFrom(jsonTextOf(text));
}

std::string editedJson(std::string_view text, const nlohmann::ordered_json& wanted) {
    const std::string decoded = jsonTextOf(text);
    std::string_view rest = decoded;
    rest.remove_prefix(rest.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    const std::string before = takeGap(rest);
    const std::string_view value = takeValue(rest);
    const std::string changed =
        JsonRewriter::edited(value, wanted, decoded.find("\r\n") == std::string::npos ? "\n" : "\r\n");
    return changed == value ? std::string(text) : before + changed + std::string(rest);
}

std::vector<std::string> commentsOfJson(std::string_view text) {
    return commentsIn(jsonTextOf(text));
}

}  // namespace ww
