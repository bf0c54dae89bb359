#include "tools/definitions/definitions_merge.h"

#include "engine/rules/definition_names.h"
#include "formats/base/json_edit.h"
#include "formats/base/json_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace ww {
namespace {

using Part = nlohmann::ordered_json;

/// The fields of an object, or the entries of a list, each under a name that is the same in every version of the file.
class NamedParts {
public:
    explicit NamedParts(const Part* whole) {
        if (whole == nullptr || !whole->is_structured())
            return;
        std::map<std::string, int> seen;
        for (const auto& [field, part] : whole->items()) {
            std::string name = whole->is_array() ? numberOf(part) : field;
            name.append(static_cast<std::size_t>(seen[name]++), ' ');
            m_parts[name] = &part;
            m_names.push_back(std::move(name));
        }
    }

    [[nodiscard]] const Part* find(const std::string& name) const {
        const auto found = m_parts.find(name);
        return found == m_parts.end() ? nullptr : found->second;
    }
    /// These names, and then those that only `other` has.
    [[nodiscard]] std::vector<std::string> namesWith(const NamedParts& other) const {
        std::vector<std::string> all = m_names;
        std::ranges::copy_if(other.m_names, std::back_inserter(all), [&](const auto& name) { return !find(name); });
        return all;
    }

private:
    static std::string numberOf(const Part& entry) {
        for (const char* field : {"code", "slot", "number", "first", "id"}) {
            if (entry.contains(field))
                return printedJson(entry[field]);
        }
        return printedJson(entry);
    }

    std::vector<std::string> m_names;
    std::map<std::string, const Part*> m_parts;
};

bool isSamePart(const Part* a, const Part* b) {
    return a != nullptr && b != nullptr ? nlohmann::json(*a) == nlohmann::json(*b) : a == b;
}

Result<Part> partsOfFile(std::string_view text) {
    return text.empty() ? Part{{"version", kDefinitionsVersion}} : parseOrderedJson(text, "the mod's definitions");
}

class PartMerger {
public:
    explicit PartMerger(bool theirsWins) : m_theirsWins(theirsWins) {}

    [[nodiscard]] bool hadConflict() const { return m_hadConflict; }

    /// `depth` is 0 for the file, 1 for its lists and 2 for their entries, whose fields are not taken apart.
    std::optional<Part> merged(const Part* ancestor, const Part* ours, const Part* theirs, int depth) {
        const auto copyOf = [](const Part* part) {
            return part != nullptr ? std::optional<Part>(std::in_place, *part) : std::nullopt;
        };
        if (isSamePart(ours, theirs) || isSamePart(theirs, ancestor))
            return copyOf(ours);
        if (isSamePart(ours, ancestor))
            return copyOf(theirs);
        const Part& model = ours != nullptr ? *ours : *theirs;
        // Two new entries for one code are two meanings, which must not be mixed.
        const bool hasParts = depth < 2 || (depth == 2 && ancestor != nullptr && ours != nullptr && theirs != nullptr);
        if (!hasParts || !model.is_structured() || (theirs != nullptr && theirs->type() != model.type())) {
            m_hadConflict = true;
            return copyOf(m_theirsWins ? theirs : ours);
        }
        const NamedParts was(ancestor);
        const NamedParts mine(ours);
        const NamedParts other(theirs);
        Part whole(model.type());
        for (const std::string& name : mine.namesWith(other)) {
            auto part = merged(was.find(name), mine.find(name), other.find(name), depth + 1);
            if (part && whole.is_array())
                whole.push_back(std::move(*part));
            else if (part)
                whole[name] = std::move(*part);
        }
        return std::optional<Part>(std::in_place, std::move(whole));
    }

private:
    bool m_theirsWins;
    bool m_hadConflict = false;
};

}  // namespace

std::vector<std::string> differingDefinitions(std::string_view a, std::string_view b) {
    const Part one = partsOfFile(a).value_or(Part());
    const Part other = partsOfFile(b).value_or(Part());
    const NamedParts lists(&one);
    const NamedParts otherLists(&other);
    std::vector<std::string> parts;
    for (const std::string& list : lists.namesWith(otherLists)) {
        const NamedParts entries(lists.find(list));
        const NamedParts otherEntries(otherLists.find(list));
        for (const std::string& name : entries.namesWith(otherEntries)) {
            if (!isSamePart(entries.find(name), otherEntries.find(name)))
                parts.push_back(fmt::format("{} {}", list, name.substr(0, name.find_last_not_of(' ') + 1)));
        }
    }
    return parts;
}

Result<MergedDefinitions> mergeDefinitions(std::string_view ancestor, std::string_view ours, std::string_view theirs,
                                           bool theirsWins) {
    if (ours == theirs || theirs == ancestor || ours == ancestor)
        return MergedDefinitions{std::string(ours == ancestor ? theirs : ours)};
    WW_TRY(const Part was, partsOfFile(ancestor));
    WW_TRY(const Part mine, partsOfFile(ours));
    WW_TRY(const Part other, partsOfFile(theirs));
    PartMerger merger(theirsWins);
    const Part whole = *merger.merged(&was, &mine, &other, 0);

    // The text is that of the side which has worked on the comments. If both have, the other's new ones go at the end.
    const auto oldComments = commentsOfJson(ancestor);
    const bool usesTheirs = ours.empty() || (!theirs.empty() && commentsOfJson(ours) == oldComments &&
                                             commentsOfJson(theirs) != oldComments);
    std::string json = editedJson(usesTheirs ? theirs : ours, whole);
    const auto comments = commentsOfJson(json);
    std::set<std::string> known(comments.begin(), comments.end());
    known.insert(oldComments.begin(), oldComments.end());
    std::string missing;
    for (const std::string& comment : commentsOfJson(usesTheirs ? ours : theirs))
        missing += known.contains(comment) ? "" : "\n" + comment + "\n";
    return MergedDefinitions{missing.empty() ? std::move(json) : jsonTextOf(json) + missing, merger.hadConflict()};
}

}  // namespace ww
