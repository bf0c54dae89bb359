#pragma once

#include "engine/audio/sound_bank.h"

namespace ww {

class FmCard;
class Speaker;

/// The one voice for synthesized effects, on the speaker or on channel 0 of the FM chip.
class EffectVoice {
public:
    EffectVoice(FmCard& card, Speaker& speaker) : m_card(card), m_speaker(speaker) {}

    /// Replaces whatever is playing. The route's bank must outlive its playing.
    void start(int sound, const SoundRoute& route, EffectDevice device);
    void stop();
    /// The timer's job, 140 times a second.
    void step();

    [[nodiscard]] std::optional<int> sound() const { return m_steps.empty() ? std::nullopt : std::optional(m_sound); }
    /// 0 when nothing is playing.
    [[nodiscard]] int priority() const { return m_priority; }

private:
    void play(std::uint8_t step);

    FmCard& m_card;
    Speaker& m_speaker;
    EffectDevice m_device = EffectDevice::Off;
    ByteView m_steps;
    int m_sound = 0;
    int m_priority = 0;
    std::uint8_t m_keyAndBlock = 0;
};

}  // namespace ww
