#include "engine/audio/speaker.h"

namespace ww {
namespace {

constexpr int kTimerChipHertz = 1193182;
constexpr int kDivisorPerTone = 60;
constexpr float kConeTravel = 0.125F;

}  // namespace

void Speaker::setTone(std::uint8_t tone) {
    if (tone == m_tone)
        return;
    rest();
    m_tone = tone;
    if (tone != 0)
        m_halfWaves.emplace(kTimerChipHertz, tone * kDivisorPerTone / 2);
}

void Speaker::setCone(bool isOut) {
    rest();
    m_cone = isOut ? 1 : -1;
}

void Speaker::rest() {
    m_tone = 0;
    m_halfWaves.reset();
    m_cone = 0;
}

SliceFrames Speaker::run(const Slice& slice) {
    const auto move = [&](double position) { m_line.setLevel(position, static_cast<float>(m_cone) * kConeTravel); };
    move(slice.start);
    if (m_halfWaves) {
        m_halfWaves->run(slice, [&](double position) {
            m_cone = m_cone > 0 ? -1 : 1;
            move(position);
        });
    }
    return m_line.take(slice);
}

}  // namespace ww
