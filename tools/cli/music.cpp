#include "engine/audio/make_sound_bank.h"
#include "engine/audio/music_player.h"
#include "engine/audio/sound_bank.h"
#include "engine/audio/timer.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/sound_arguments.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ww::cli {
namespace {

/// The delays of a damaged track can add up to weeks.
constexpr int kLongestTrackMinutes = 30;

class MusicCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "music"; }
    [[nodiscard]] std::string summary() const override { return "Render one loop of a music track to a WAV file"; }

    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({
            {"N", &m_track, "The track's number, from 0", true},
            outputArgument(m_output, "The WAV file to write"),
        });
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(const Project project, m_set.open());
        const auto bank = makeSoundBank(project.set(), project.definitions());
        if (bank->track(m_track).empty())
            return fail(toUtf8(m_set.path()), whySilent(project.set(), *bank));
        if (const auto minutes = loopTicks(bank->track(m_track)) / kMusicTicksPerSecond / 60;
            minutes > kLongestTrackMinutes) {
            return fail(toUtf8(m_set.path()), fmt::format("track {} lasts {} minutes, over the limit of {}", m_track,
                                                          minutes, kLongestTrackMinutes));
        }
        WW_CHECK(writeMix(project.gate(), m_output, mixTrack(*bank, m_track)));
        return ExitStatus::Done;
    }

private:
    [[nodiscard]] std::string whySilent(const GameSet& set, const SoundBank& bank) const {
        if (!set.audio)
            return "has no AUDIOT file, and so no music; name its base game with --base";
        if (m_track >= 0 && m_track < set.audio->musicCount() &&
            isMidi(set.audio->chunks[set.audio->firstMusicChunk() + m_track].view()))
            return fmt::format("track {} is MIDI, and only IMF music can be played", m_track);
        std::vector<int> present;
        for (int track = 0; track < std::ssize(bank.tracks); ++track) {
            if (!bank.track(track).empty())
                present.push_back(track);
        }
        if (present.empty())
            return "has no music";
        return fmt::format("has no music in track {}; its tracks are {}", m_track, fmt::join(present, ", "));
    }

    SetArguments m_set;
    int m_track = 0;
    std::string m_output;
};

}  // namespace

std::unique_ptr<Command> makeMusicCommand() {
    return std::make_unique<MusicCommand>();
}

}  // namespace ww::cli
