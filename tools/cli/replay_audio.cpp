#include "tools/bundled/starter_set.h"
#include "tools/cli/replay_output.h"
#include "tools/cli/sound_arguments.h"

namespace ww::cli {
namespace {

class AudioOutput final : public ReplayOutput {
public:
    std::vector<Argument> arguments() override {
        return {
            {"--audio", &m_file, "Write the run's music and effects to this WAV file"},
            deviceArgument(m_device),
            {"--no-music", &m_noMusic, "Leave the music out of --audio"},
            {"--mix-samples", &m_mixSamples, "Let --audio play several samples at once"},
        };
    }

    Result<bool> begin(const Project& project, const Map& /*map*/, const Recording& recording) override {
        if (m_file.empty())
            return false;
        AudioSettings settings = *settingsForDeviceId(m_device);
        settings.music = !m_noMusic;
        settings.mixSamples = m_mixSamples;
        m_soundtrack.emplace(playedSounds(project), settings,
                             project.definitions().level(recording.options.slot).music);
        m_frames = recording.frames;
        return true;
    }

    void addFrame(int frame, const GameState& state, const Events& events) override {
        m_soundtrack->addFrame(state, events, frame == 0 ? 0 : m_frames[frame - 1].tics);
    }

    Result<> finish(const GameState& /*last*/, const WriteGate& gate) override {
        return writeMix(gate, m_file, std::move(*m_soundtrack).finish());
    }

private:
    std::string m_file;
    std::string m_device{kDefaultDeviceId};
    bool m_noMusic = false;
    bool m_mixSamples = false;
    std::span<const RecordedFrame> m_frames;
    std::optional<Soundtrack> m_soundtrack;
};

}  // namespace

std::unique_ptr<ReplayOutput> makeAudioOutput() {
    return std::make_unique<AudioOutput>();
}

}  // namespace ww::cli
