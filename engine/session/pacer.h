#pragma once

#include <chrono>

namespace ww {

using Seconds = std::chrono::duration<double>;

/// In place of a frame length: each frame is as long as the time since the last, as in the DOS game.
constexpr int kAdaptiveFrames = 0;

/// Turns elapsed time into frames of whole tics.
class Pacer {
public:
    /// No more than kMaxFrameTics count at once, so on a machine that cannot keep up the game slows down.
    void add(Seconds elapsed);
    /// The length of the next frame, or 0 if its time has not come. `frameTics` may be kAdaptiveFrames.
    [[nodiscard]] int take(int frameTics);
    /// How much of the next frame's time has passed, from 0 to 1.
    [[nodiscard]] double progress(int frameTics) const;

private:
    double m_owedTics = 0;
};

}  // namespace ww
