#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/text_map.h"

#include <map>
#include <utility>

namespace ww {
namespace {

/// Counts lines by plane and by row, so that a comment stays with its row when others come or go.
class LinePlace {
public:
    std::pair<int, int> advance(std::string_view line) {
        if (lowerCased(line.substr(0, 5)) == "plane")
            m_place = {m_place.first + 1, 0};
        ++m_place.second;
        return m_place;
    }

private:
    std::pair<int, int> m_place;
};

/// A name may hold the sign too.
std::size_t startOfComment(std::string_view line) {
    bool isQuoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '#' && !isQuoted)
            return at;
        isQuoted = isQuoted != (line[at] == '"');
        at += isQuoted && line[at] == '\\' ? 1 : 0;
    }
    return line.size();
}

struct LineComments {
    std::vector<std::string_view> above;
    std::string_view after;
};

}  // namespace

std::string formatTextMap(const Map& map, std::string_view before) {
    const std::string old = decodeText(before, {}).value_or("");
    std::map<std::pair<int, int>, LineComments> comments;
    std::vector<std::string_view> pending;
    TextLines lines({}, old);
    for (LinePlace place; const auto line = lines.next();) {
        if (line->starts_with('#'))
            pending.push_back(*line);
        else
            comments[place.advance(*line)] = {std::exchange(pending, {}), line->substr(startOfComment(*line))};
    }

    std::string text;
    const auto add = [&, lineEnd = old.find("\r\n") == std::string::npos ? "\n" : "\r\n"](std::string_view line) {
        text.append(line).append(lineEnd);
    };
    const std::string fresh = formatTextMap(map);
    LinePlace place;
    for (std::string_view rest = fresh; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(line.size() + 1);
        const auto found = line.empty() ? decltype(comments)::node_type() : comments.extract(place.advance(line));
        const LineComments kept = found ? found.mapped() : LineComments();
        std::ranges::for_each(kept.above, add);
        const std::string_view content = line.substr(0, startOfComment(line));
        add(kept.after.empty()
                ? std::string(line)
                : std::string(content.substr(0, content.find_last_not_of(' ') + 1)).append("  ").append(kept.after));
    }
    for (const auto& [row, kept] : comments) {
        std::ranges::for_each(kept.above, add);
        if (!kept.after.empty())
            add(kept.after);
    }
    std::ranges::for_each(pending, add);
    return text;
}

}  // namespace ww
