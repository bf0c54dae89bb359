#include "tools/pixels/matching.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

namespace ww {

Result<ColourSet> parseColourSet(std::string_view text) {
    std::string spaced;
    for (std::string_view rest = text; !rest.empty();) {
        constexpr std::string_view kEnDash = "–";
        const bool isDash = rest.starts_with('-') || rest.starts_with(kEnDash);
        spaced += isDash ? " - " : rest.front() == ',' || rest.front() == ';' ? " " : rest.substr(0, 1);
        rest.remove_prefix(rest.starts_with(kEnDash) ? kEnDash.size() : 1);
    }
    ColourSet colours;
    std::string_view words = spaced;
    for (std::string_view word = takeWord(words); !word.empty();) {
        const auto first = numberIn<std::uint8_t>(word);
        auto last = first;
        if (word = takeWord(words); word == "-") {
            last = numberIn<std::uint8_t>(takeWord(words));
            word = takeWord(words);
        }
        if (!first || !last)
            return fail(
                fmt::format("{} is not a list of colours from 0 to 255, such as 0,240-255", quotedExcerpt(text)));
        for (int index = std::min(*first, *last); index <= std::max(*first, *last); ++index)
            colours.set(index);
    }
    if (colours.all())
        return fail("reserving all 256 colours leaves none to draw with");
    return colours;
}

Dither ditherNamed(std::string_view name) {
    const auto* found = std::ranges::find(kDitherNames, name);
    return found == kDitherNames.end() ? Dither::None : static_cast<Dither>(found - kDitherNames.begin());
}

std::string describeColourSet(const ColourSet& colours) {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(colours); ++index) {
        if (colours[index])
            indices.push_back(index);
    }
    return describeRuns(indices, ",");
}

std::string describeRuns(const std::vector<int>& numbers, std::string_view separator) {
    std::string text;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        text += fmt::format("{}{}", first == 0 ? "" : separator, numbers[first]);
        if (last > first)
            text += fmt::format("-{}", numbers[last]);
    }
    return text;
}

}  // namespace ww
