#include "tools/pixels/ramps.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ww {
namespace {

constexpr int kNoRamp = -1;
constexpr double kLeastChroma = 6;

bool continuesRamp(const LabColour& last, const LabColour& next, double direction) {
    constexpr double kLargestStep = 16;
    constexpr double kLargestTurn = 25;
    const double turn = std::abs(std::remainder(next.hueDegrees() - last.hueDegrees(), 360));
    const bool hasHues = std::min(last.chroma(), next.chroma()) > kLeastChroma;
    return (next.lightness - last.lightness) * direction >= 0 && colourDifference(last, next) < kLargestStep &&
           (!hasHues || turn < kLargestTurn);
}

}  // namespace

Ramps::Ramps(const Palette& palette) : m_colours(labOf(palette)) {
    m_rampOf.fill(kNoRamp);
    findRuns();
    placeStrays();
}

/// Palettes are laid out in rows of sixteen, and two ramps that meet there may look like one.
void Ramps::findRuns() {
    constexpr int kRow = 16;
    constexpr std::size_t kShortestRun = 5;
    for (int first = 0; first + 1 < std::ssize(m_colours);) {
        const double direction = m_colours[first + 1].lightness > m_colours[first].lightness ? 1 : -1;
        Bytes run{static_cast<std::uint8_t>(first)};
        for (int next = first + 1; next % kRow != 0 && continuesRamp(m_colours[next - 1], m_colours[next], direction);
             ++next)
            run.push_back(static_cast<std::uint8_t>(next));
        first += run.size() >= kShortestRun ? static_cast<int>(run.size()) : 1;
        if (run.size() >= kShortestRun)
            addRamp(std::move(run));
    }
}

/// A stray goes with a ramp that has a colour like it. The rest, which in an unsorted palette are all, go by hue.
void Ramps::placeStrays() {
    constexpr double kNear = 12;
    constexpr int kHues = 12;
    Bytes inRuns;
    for (const Bytes& ramp : m_ramps)
        inRuns.insert(inRuns.end(), ramp.begin(), ramp.end());
    std::map<int, Bytes> byHue;
    for (const std::uint8_t index : unchangedColours()) {
        if (m_rampOf[index] != kNoRamp)
            continue;
        const LabColour& colour = m_colours[index];
        const auto difference = [&](std::uint8_t other) { return colourDifference(colour, m_colours[other]); };
        if (const auto like = std::ranges::min_element(inRuns, {}, difference);
            like != inRuns.end() && difference(*like) < kNear)
            m_rampOf[index] = m_rampOf[*like];
        else
            byHue[colour.chroma() < kLeastChroma ? -1 : static_cast<int>(colour.hueDegrees() * kHues / 360) % kHues]
                .push_back(index);
    }
    for (auto& [hue, colours] : byHue)
        addRamp(std::move(colours));
}

void Ramps::addRamp(Bytes colours) {
    std::ranges::stable_sort(colours, {}, [&](std::uint8_t index) { return m_colours[index].lightness; });
    for (const std::uint8_t index : colours)
        m_rampOf[index] = count();
    m_ramps.push_back(std::move(colours));
}

std::string Ramps::describe(int ramp) const {
    std::vector<int> indices(colours(ramp).begin(), colours(ramp).end());
    std::ranges::sort(indices);
    return describeRuns(indices, ",");
}

ColourMap Ramps::stepped(int direction) const {
    constexpr double kLeastStep = 0.1;
    ColourMap map = unchangedColours();
    for (std::uint8_t& index : map) {
        Bytes ramp = colours(rampOf(index));
        if (direction < 0)
            std::ranges::reverse(ramp);
        const auto next = std::ranges::find_if(ramp, [&](std::uint8_t other) {
            return (m_colours[other].lightness - m_colours[index].lightness) * direction > kLeastStep;
        });
        index = next == ramp.end() ? index : *next;
    }
    return map;
}

double Ramps::shareAlong(int ramp, std::uint8_t colour) const {
    const double darkest = m_colours[colours(ramp).front()].lightness;
    const double range = m_colours[colours(ramp).back()].lightness - darkest;
    return range > 0 ? (m_colours[colour].lightness - darkest) / range : 0.5;
}

void Ramps::redirect(ColourMap& map, int from, int to) const {
    // Outlines are black whatever they surround.
    constexpr double kBlack = 2;
    for (const std::uint8_t index : unchangedColours()) {
        if (rampOf(index) != from)
            continue;
        const auto distance = [&](std::uint8_t other) {
            return std::abs(shareAlong(to, other) - shareAlong(from, index));
        };
        map[index] =
            from == to || m_colours[index].lightness < kBlack ? index : std::ranges::min(colours(to), {}, distance);
    }
}

}  // namespace ww
