#pragma once

#include "tools/pixels/colour_matcher.h"

namespace ww {

/// A palette as runs of one hue from dark to light. Every colour goes with one, though a stray may not be in its run.
class Ramps {
public:
    explicit Ramps(const Palette& palette);

    [[nodiscard]] int count() const { return static_cast<int>(m_ramps.size()); }
    /// The darkest first.
    [[nodiscard]] const Bytes& colours(int ramp) const { return m_ramps[ramp]; }
    /// Such as "208-223".
    [[nodiscard]] std::string describe(int ramp) const;
    [[nodiscard]] int rampOf(std::uint8_t colour) const { return m_rampOf[colour]; }

    /// Each colour's neighbour on its ramp. The last stays as it is.
    [[nodiscard]] ColourMap lighter() const { return stepped(1); }
    [[nodiscard]] ColourMap darker() const { return stepped(-1); }
    /// Has `map` send each colour of one ramp to the one that is as far along another.
    void redirect(ColourMap& map, int from, int to) const;

private:
    void findRuns();
    void placeStrays();
    void addRamp(Bytes colours);
    [[nodiscard]] ColourMap stepped(int direction) const;
    [[nodiscard]] double shareAlong(int ramp, std::uint8_t colour) const;

    std::array<LabColour, 256> m_colours;
    std::vector<Bytes> m_ramps;
    std::array<int, 256> m_rampOf{};
};

}  // namespace ww
