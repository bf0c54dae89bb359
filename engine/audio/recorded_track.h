#pragma once

#include "engine/audio/filters.h"
#include "formats/base/blob.h"

#include <atomic>
#include <mutex>

namespace ww {

struct Wave;

/// Music in an Ogg or WAV file. A mod may have an hour of it, so each is decoded only when it is first played.
class RecordedTrack {
public:
    explicit RecordedTrack(Blob file) : m_file(std::move(file)) {}

    /// Decodes it, unless that is done, or `earlier` has the same file and has done it. Any thread may call this.
    void prepare(const RecordedTrack* earlier = nullptr) const;
    /// Null until it is prepared. A damaged file has no samples. This never waits.
    [[nodiscard]] const Wave* wave() const { return m_ready; }

private:
    Blob m_file;
    mutable std::once_flag m_decoding;
    mutable std::shared_ptr<const Wave> m_wave;
    mutable std::atomic<const Wave*> m_ready = nullptr;
};

/// Steps through a wave at the mixer's rate, and repeats it.
class RecordingPlayer {
public:
    explicit RecordingPlayer(int sampleRate) : m_sampleRate(sampleRate) {}

    /// The wave must outlive its playing. Null is silence.
    void start(const Wave* wave);
    [[nodiscard]] bool isPlaying() const { return m_wave != nullptr; }
    [[nodiscard]] Stereo next();

private:
    [[nodiscard]] Stereo frameAt(std::size_t frame) const;

    int m_sampleRate;
    const Wave* m_wave = nullptr;
    std::int64_t m_position = 0;  ///< In frames of the wave, times m_sampleRate.
};

}  // namespace ww
