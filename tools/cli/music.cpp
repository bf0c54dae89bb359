#include "engine/audio/make_sound_bank.h"
#include "engine/audio/sound_bank.h"
#include "formats/exchange/midi.h"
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
        if (bank->secondsOfTrack(m_track) == 0)
            return fail(toUtf8(m_set.path()), whySilent(project.set(), *bank));
        if (const auto minutes = static_cast<long>(bank->secondsOfTrack(m_track) / 60);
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
        if (m_track >= 0 && m_track < set.audio->musicCount()) {
            const Blob& chunk = set.audio->chunks[set.audio->firstMusicChunk() + m_track];
            if (const auto song = decodeMidi({{}, chunk}); isMidiFile(chunk.view()) && !song)
                return fmt::format("track {} is MIDI that cannot be played: {}", m_track, song.error().cause);
            if (bank.recording(m_track) != nullptr)
                return fmt::format("track {} is a damaged recording", m_track);
        }
        std::vector<int> present;
        for (int track = 0; track < std::ssize(bank.tracks); ++track) {
            if (!bank.track(track).empty() || bank.recording(track) != nullptr)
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
