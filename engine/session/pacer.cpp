#include "engine/session/pacer.h"

#include "engine/sim/simulation.h"

namespace ww {

void Pacer::add(Seconds elapsed) {
    m_owedTics += std::clamp<double>(elapsed.count() * kTicsPerSecond, 0, kMaxFrameTics);
}

int Pacer::take(int frameTics) {
    // A tic's time, added up in floating point, may fall just short of a tic.
    constexpr double kRounding = 1e-6;
    const int whole = static_cast<int>(m_owedTics + kRounding);
    const int tics = frameTics == kAdaptiveFrames ? std::min(whole, kMaxFrameTics) : frameTics;
    if (tics > whole)
        return 0;
    m_owedTics -= tics;
    return tics;
}

double Pacer::progress(int frameTics) const {
    return std::clamp(m_owedTics / std::max(frameTics, 1), 0.0, 1.0);
}

}  // namespace ww
