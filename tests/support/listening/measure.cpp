#include "tests/support/listening/measure.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

namespace ww::test {

Signal::Signal(std::span<const std::int16_t> stereo, Side side, int sampleRate) : m_sampleRate(sampleRate) {
    for (std::size_t i = side == Side::Left ? 0 : 1; i < stereo.size(); i += 2)
        m_levels.push_back(stereo[i] / 32768.0);
}

Signal Signal::between(double from, double to) const {
    const auto at = [&](double time) {
        return m_levels.begin() + std::lround(std::min(time, seconds()) * m_sampleRate);
    };
    return {{at(from), at(to)}, m_sampleRate};
}

double Signal::seconds() const {
    return static_cast<double>(m_levels.size()) / m_sampleRate;
}

double Signal::peak() const {
    double peak = 0;
    for (const double level : m_levels)
        peak = std::max(peak, std::abs(level));
    return peak;
}

double Signal::rms() const {
    return std::sqrt(std::inner_product(m_levels.begin(), m_levels.end(), m_levels.begin(), 0.0) /
                     static_cast<double>(m_levels.size()));
}

double Signal::steepestStep() const {
    double steepest = 0;
    for (std::size_t i = 1; i < m_levels.size(); ++i)
        steepest = std::max(steepest, std::abs(m_levels[i] - m_levels[i - 1]));
    return steepest;
}

double Signal::hertz() const {
    const double low = -peak() / 2;
    std::vector<double> crossings;
    bool wasLow = false;
    for (std::size_t i = 0; i < m_levels.size(); ++i) {
        if (wasLow && m_levels[i] >= 0) {
            crossings.push_back(static_cast<double>(i) - m_levels[i] / (m_levels[i] - m_levels[i - 1]));
            wasLow = false;
        }
        wasLow = wasLow || m_levels[i] < low;
    }
    if (crossings.size() < 2)
        return 0;
    return static_cast<double>(crossings.size() - 1) * m_sampleRate / (crossings.back() - crossings.front());
}

double Signal::strengthAt(double hertz) const {
    const auto count = static_cast<double>(m_levels.size());
    std::complex<double> sum;
    for (std::size_t i = 0; i < m_levels.size(); ++i) {
        const double turn = 2 * std::numbers::pi * static_cast<double>(i);
        const double hannWindow = 1 - std::cos(turn / count);
        sum += m_levels[i] * std::polar(hannWindow, turn * hertz / m_sampleRate);
    }
    return 2 * std::abs(sum) / count;
}

std::vector<double> Signal::onsets(double threshold) const {
    std::vector<double> moments;
    double lastLoud = -1;
    for (std::size_t i = 0; i < m_levels.size(); ++i) {
        if (std::abs(m_levels[i]) <= threshold)
            continue;
        const double now = static_cast<double>(i) / m_sampleRate;
        if (now - lastLoud > 0.02)
            moments.push_back(now);
        lastLoud = now;
    }
    return moments;
}

double Signal::soundingSeconds(double threshold) const {
    const auto isLoud = [&](double level) { return std::abs(level) > threshold; };
    const auto first = std::find_if(m_levels.begin(), m_levels.end(), isLoud);
    const auto end = std::find_if(m_levels.rbegin(), m_levels.rend(), isLoud).base();
    return std::max(0.0, static_cast<double>(end - first) / m_sampleRate);
}

double decibels(double ratio) {
    return 20 * std::log10(ratio);
}

}  // namespace ww::test
