#include "formats/exchange/palette_search.h"

#include "formats/exchange/palette_file.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace ww {
namespace {

constexpr std::size_t kTableColours = Palette().size();
/// Of 255. A colour that is no further than this from the one before continues a ramp of shades.
constexpr int kLargestRampStep = 32;

struct TableLayout {
    std::size_t stride = 3;
    int brightest = 255;

    [[nodiscard]] std::size_t bytes() const { return stride * kTableColours; }
};

constexpr std::array<TableLayout, 4> kTableLayouts{{{3, kBrightestOnVga}, {4, kBrightestOnVga}, {3, 255}, {4, 255}}};

struct TablePlace {
    std::size_t offset = 0;
    TableLayout layout;
    double score = 0;      ///< Against other tables.
    double alignment = 0;  ///< Against other starts of the same table.
};

int colourDistance(Rgb a, Rgb b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

/// A fourth byte is unused or is the opacity.
bool isColourAt(ByteView data, std::size_t at, TableLayout layout) {
    return (data[at] | data[at + 1] | data[at + 2]) <= layout.brightest &&
           (layout.stride == 3 || data[at + 3] == 0 || data[at + 3] == 255);
}

/// How well a palette suits some pictures.
class PictureFit {
public:
    explicit PictureFit(const std::vector<IndexedImage>& pictures) {
        constexpr std::size_t kMostPairs = 1024;
        std::vector<int> counts(kTableColours * kTableColours);
        for (const IndexedImage& picture : pictures) {
            for (std::size_t at = 1; at < picture.pixels.size(); ++at) {
                const auto [low, high] = std::minmax(picture.pixels[at - 1], picture.pixels[at]);
                counts[low * kTableColours + high] += low != high && at % picture.width != 0 ? 1 : 0;
            }
        }
        for (std::size_t pair = 0; pair < counts.size(); ++pair) {
            if (counts[pair] > 0)
                m_pairs.push_back({pair / kTableColours, pair % kTableColours, counts[pair]});
        }
        std::ranges::stable_sort(m_pairs, std::greater(), &Pair::count);
        m_pairs.resize(std::min(m_pairs.size(), kMostPairs));
    }

    /// From 0 for a table that has nothing to do with the pictures, towards 1 as neighbours get closer colours than
    /// strangers have.
    [[nodiscard]] double of(const Palette& palette) const {
        // Chance alone can get a little under 1.
        constexpr double kUnrelated = 0.7;
        double neighbours = 1;
        double strangers = 1;
        for (std::size_t at = 0; at < m_pairs.size(); ++at) {
            const auto& [low, high, count] = m_pairs[at];
            const Pair& other = m_pairs[(at + m_pairs.size() / 2) % m_pairs.size()];
            neighbours += 1.0 * count * colourDistance(palette[low], palette[high]);
            strangers += 1.0 * count * colourDistance(palette[low], palette[other.high]);
        }
        return std::max(0.0, 1 - neighbours / strangers / kUnrelated);
    }

private:
    struct Pair {
        std::size_t low = 0;
        std::size_t high = 0;
        int count = 0;
    };

    std::vector<Pair> m_pairs;
};

/// Whether three colours in a row change a little, and in the same way both times.
bool isRamp(Rgb first, Rgb second, Rgb third) {
    constexpr int kLargestBend = 9;
    int agreement = 0;
    for (const auto component : {&Rgb::red, &Rgb::green, &Rgb::blue}) {
        const int before = second.*component - first.*component;
        const int after = third.*component - second.*component;
        if (std::abs(after) > kLargestRampStep || std::abs(after - before) > kLargestBend)
            return false;
        agreement += before * after;
    }
    return agreement > 0;
}

/// Tables that only count up or down, such as those of letters, would pass for one long ramp of greys.
bool isCounting(Rgb before, Rgb colour) {
    const std::array levels{before.blue, colour.red, colour.green, colour.blue};
    return colour.red != colour.blue &&
           (std::ranges::is_sorted(levels) || std::ranges::is_sorted(levels, std::greater()));
}

struct TableTraits {
    int distinct = 0;
    int rampSteps = 0;
    int jumps = 0;
    int blacks = 0;
    bool hasOnlyVgaLevels = true;
    bool spansEachComponent = true;
    bool hasDarkColour = false;
};

TableTraits traitsOf(const Palette& table) {
    constexpr int kLeastSpan = 96;
    constexpr std::ptrdiff_t kLeastLevels = 20;
    TableTraits traits;
    std::array<int, kTableColours> packed{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        const Rgb colour = table[index];
        packed[index] = colour.red << 16 | colour.green << 8 | colour.blue;
        if (index > 1 && isRamp(table[index - 2], table[index - 1], colour) && !isCounting(table[index - 1], colour))
            ++traits.rampSteps;
        traits.jumps += index > 0 && colourDistance(table[index - 1], colour) > kLargestRampStep ? 1 : 0;
        traits.blacks += colour == Rgb() ? 1 : 0;
        traits.hasDarkColour = traits.hasDarkColour || colourDistance(colour, {}) <= 2 * kLargestRampStep;
    }
    std::ranges::sort(packed);
    traits.distinct = static_cast<int>(std::unique(packed.begin(), packed.end()) - packed.begin());
    for (const auto component : {&Rgb::red, &Rgb::green, &Rgb::blue}) {
        std::array<bool, kBrightestOnVga + 1> levels{};
        for (const Rgb& colour : table) {
            const int level = colour.*component;
            levels[level / 4] = true;
            traits.hasOnlyVgaLevels &= level % 4 == 0 || level == level / 4 * 255 / kBrightestOnVga;
        }
        const auto [darkest, lightest] = std::ranges::minmax(table, {}, component);
        traits.spansEachComponent &=
            lightest.*component - darkest.*component >= kLeastSpan && std::ranges::count(levels, true) >= kLeastLevels;
    }
    return traits;
}

/// A palette is made of ramps. One in no order is still known if it keeps to VGA's levels, as few other tables do.
bool looksLikePalette(const TableTraits& traits) {
    constexpr int kLeastDistinct = 48;
    constexpr int kLeastDistinctInNoOrder = 208;
    const int leastRampSteps = traits.hasOnlyVgaLevels ? 64 : 128;
    const bool isRamped = traits.distinct >= kLeastDistinct && traits.rampSteps >= leastRampSteps;
    return traits.spansEachComponent && traits.hasDarkColour &&
           (isRamped || (traits.hasOnlyVgaLevels && traits.distinct >= kLeastDistinctInNoOrder));
}

class PaletteSearch {
public:
    PaletteSearch(ByteView data, const PaletteClues& clues)
        : m_data(data), m_usual(clues.usual), m_fit(clues.pictures) {}

    [[nodiscard]] std::vector<Palette> run() const {
        constexpr std::size_t kMostExamined = 16;
        constexpr std::size_t kMostFound = 8;
        std::vector<TablePlace> places;
        for (const TableLayout layout : kTableLayouts)
            addRoughPlaces(layout, places);
        std::ranges::stable_sort(places, std::greater(), &TablePlace::score);
        places = withoutOverlaps(places, kMostExamined);
        for (TablePlace& place : places)
            place = exactPlace(place);
        std::ranges::stable_sort(places, std::greater(), &TablePlace::score);

        std::vector<Palette> found;
        for (const TablePlace& place : withoutOverlaps(places, kMostFound)) {
            if (const Palette palette = asOnVga(tableAt(place)); std::ranges::find(found, palette) == found.end())
                found.push_back(palette);
        }
        return found;
    }

private:
    [[nodiscard]] Palette tableAt(const TablePlace& place) const {
        return inEightBits(paletteAt(m_data, place.offset, place.layout.stride));
    }

    /// Empty if it cannot be a palette.
    [[nodiscard]] std::optional<TablePlace> judged(std::size_t offset, TableLayout layout) const {
        constexpr double kBlackFirstWeight = 16;
        constexpr double kFitWeight = 600;
        for (std::size_t at = offset; at < offset + layout.bytes(); at += layout.stride) {
            if (!isColourAt(m_data, at, layout))
                return std::nullopt;
        }
        const Palette table = tableAt({offset, layout});
        const TableTraits traits = traitsOf(table);
        if (!looksLikePalette(traits))
            return std::nullopt;
        int kept = 0;
        for (std::size_t index = 0; m_usual && index < table.size(); ++index)
            kept += colourDistance(table[index], (*m_usual)[index]) <= 3 ? 1 : 0;
        const double evidence =
            traits.rampSteps + kept + (table.front() == Rgb() ? kBlackFirstWeight : 0) + kFitWeight * m_fit.of(table);
        // A start in the middle of a colour makes two jumps of each, and one that is too early takes in padding.
        return TablePlace{offset, layout, evidence + traits.distinct, evidence - 2 * traits.jumps - 4 * traits.blacks};
    }

    /// A point for a colour that differs from the one before, and another if it continues a ramp.
    [[nodiscard]] int pointsAt(std::size_t at, TableLayout layout) const {
        const auto colourAt = [&](std::size_t start) {
            return Rgb{m_data[start], m_data[start + 1], m_data[start + 2]};
        };
        const int step = colourDistance(colourAt(at), colourAt(at - layout.stride));
        return step == 0 ? 0 : step * 255 <= kLargestRampStep * layout.brightest ? 2 : 1;
    }

    /// Slides over all the data with running totals, and looks closely only at the best place of each stretch.
    void addRoughPlaces(TableLayout layout, std::vector<TablePlace>& places) const {
        constexpr std::size_t kStretchBytes = 256;
        // Any bytes at all can be read as eight-bit colours, so there it takes some ramps to be worth a look.
        const int leastPoints = layout.stride == 3 && layout.brightest == 255 ? 320 : 96;
        std::vector<TablePlace> best(m_data.size() / kStretchBytes + 1);
        for (std::size_t phase = 0; phase < layout.stride; ++phase) {
            std::size_t colours = 0;
            int points = 0;
            for (std::size_t at = phase; at + layout.stride <= m_data.size(); at += layout.stride) {
                colours = isColourAt(m_data, at, layout) ? colours + 1 : 0;
                points = colours > 1 ? points + pointsAt(at, layout) : 0;
                if (colours < kTableColours)
                    continue;
                const std::size_t offset = at + layout.stride - layout.bytes();
                points -= colours > kTableColours ? pointsAt(offset, layout) : 0;
                if (TablePlace& place = best[offset / kStretchBytes]; points > place.score)
                    place = {offset, layout, static_cast<double>(points)};
            }
        }
        for (const TablePlace& place : best) {
            if (const auto close = place.score >= leastPoints ? judged(place.offset, layout) : std::nullopt)
                places.push_back(*close);
        }
    }

    /// The bytes on either side of a palette may pass for colours too.
    [[nodiscard]] TablePlace exactPlace(const TablePlace& rough) const {
        const std::size_t reach = rough.layout.bytes() / 2;
        const std::size_t last = std::min(rough.offset + reach, m_data.size() - rough.layout.bytes());
        TablePlace best = rough;
        for (std::size_t offset = rough.offset - std::min(rough.offset, reach); offset <= last; ++offset) {
            if (const auto place = judged(offset, rough.layout); place && place->alignment > best.alignment)
                best = *place;
        }
        return best;
    }

    /// Of places that share most of their bytes, keeps the first.
    [[nodiscard]] static std::vector<TablePlace> withoutOverlaps(const std::vector<TablePlace>& places,
                                                                 std::size_t most) {
        std::vector<TablePlace> kept;
        for (const TablePlace& place : places) {
            const auto overlaps = [&](const TablePlace& other) {
                return std::max(place.offset, other.offset) - std::min(place.offset, other.offset) <
                       other.layout.bytes() * 7 / 8;
            };
            if (kept.size() < most && std::ranges::none_of(kept, overlaps))
                kept.push_back(place);
        }
        return kept;
    }

    ByteView m_data;
    std::optional<Palette> m_usual;
    PictureFit m_fit;
};

}  // namespace

std::vector<Palette> searchForPalettes(ByteView data, const PaletteClues& clues) {
    return PaletteSearch(data, clues).run();
}

}  // namespace ww
