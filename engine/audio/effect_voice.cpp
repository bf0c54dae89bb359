#include "engine/audio/effect_voice.h"

#include "engine/audio/fm_chip.h"
#include "engine/audio/speaker.h"

namespace ww {

void EffectVoice::start(int sound, const SoundRoute& route, EffectDevice device) {
    stop();
    m_device = device;
    m_steps = route.data;
    m_sound = sound;
    m_priority = route.priority;
    if (device != EffectDevice::AdLib)
        return;

    // The game first zeroes these same registers. All that does is click, by turning a dying note up to full.
    const AdLibEffect& effect = route.effect->adLib;
    m_card.write(FmCard::Writer::Effect, fm::kKeyAndBlock, 0);
    for (std::size_t i = 0; i < fm::kOperatorRegisters.size(); ++i)
        m_card.write(FmCard::Writer::Effect, fm::kOperatorRegisters[i], effect.instrument[i]);
    // Not the instrument's own feedback byte, which the game never reads.
    m_card.write(FmCard::Writer::Effect, fm::kFeedback, 0);
    m_keyAndBlock = static_cast<std::uint8_t>(fm::kKeyOn | (effect.block & 7) << 2);
}

void EffectVoice::stop() {
    play(0);
    m_device = EffectDevice::Off;
    m_steps = {};
    m_priority = 0;
}

void EffectVoice::step() {
    if (m_steps.empty())
        return;
    play(m_steps.front());
    m_steps = m_steps.subspan(1);
    // In the same step, so the last byte is not heard.
    if (m_steps.empty())
        stop();
}

void EffectVoice::play(std::uint8_t step) {
    if (m_device == EffectDevice::Speaker) {
        m_speaker.setTone(step);
    } else if (m_device == EffectDevice::AdLib) {
        if (step != 0)
            m_card.write(FmCard::Writer::Effect, fm::kFrequency, step);
        m_card.write(FmCard::Writer::Effect, fm::kKeyAndBlock, step != 0 ? m_keyAndBlock : 0);
    }
}

}  // namespace ww
