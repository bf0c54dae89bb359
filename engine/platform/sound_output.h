#pragma once

#include "formats/base/result.h"

#include <cstdint>
#include <memory>

namespace ww {

class SoundSystem;

/// Plays a SoundSystem on the default sound device for as long as it lives.
class SoundOutput {
public:
    /// `system` must outlive the output. With no device, the error is a sentence to show the player, and `system`
    /// can still be used, in silence.
    [[nodiscard]] static Result<std::unique_ptr<SoundOutput>> open(SoundSystem& system);

    ~SoundOutput();
    SoundOutput(const SoundOutput&) = delete;
    SoundOutput& operator=(const SoundOutput&) = delete;

    /// The length of one of the device's buffers. A request waits for at most one, and then behind one other.
    [[nodiscard]] double bufferSeconds() const { return m_bufferSeconds; }

private:
    SoundOutput(SoundSystem& system, std::uint32_t device, double bufferSeconds);

    SoundSystem& m_system;
    std::uint32_t m_device;
    double m_bufferSeconds;
};

}  // namespace ww
