#include "engine/audio/make_sound_bank.h"
#include "engine/audio/sound_bank.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/cli/sound_arguments.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

class SoundCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "sound"; }
    [[nodiscard]] std::string summary() const override { return "Render a sound effect to a WAV file"; }

    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({
            {"N", &m_number, "The effect's number, from 0", true},
            deviceArgument(m_device),
            {"--ahead", &m_ahead, "For sbpro: how many tiles ahead of the listener the sound is"},
            {"--right", &m_right, "For sbpro: how many tiles to the right; negative is to the left"},
            outputArgument(m_output, "The WAV file to write"),
        });
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(const Project project, m_set.open());
        const auto bank = makeSoundBank(project.set(), project.definitions());
        const AudioSettings settings = *settingsForDeviceId(m_device);
        const SoundRoute::Voice voice = bank->route(m_number, settings).voice;
        if (voice == SoundRoute::Voice::None)
            return fail(toUtf8(m_set.path()), whySilent(project.set()));
        if (voice == SoundRoute::Voice::Synthesized && settings.samples != SampleDevice::Off) {
            printMessage(fmt::format("Effect {} has no sample, so its {} version plays, as in the game.", m_number,
                                     nameOf(settings.effects).label));
        }
        WW_CHECK(writeMix(project.gate(), m_output, mixEffect(*bank, settings, {m_number, source()})));
        return ExitStatus::Done;
    }

private:
    [[nodiscard]] std::optional<Point> source() const {
        if (!m_ahead && !m_right)
            return std::nullopt;
        const auto units = [](std::optional<int> tiles) {
            constexpr int kFarEnough = 1000;
            return std::clamp(tiles.value_or(0), -kFarEnough, kFarEnough) * kTileUnits + kTileUnits / 2;
        };
        return Point{units(m_right), -units(m_ahead)};
    }

    [[nodiscard]] std::string whySilent(const GameSet& set) const {
        if (!set.audio)
            return fmt::format("has no AUDIOT file, and so no effect {}; name its base game with --base", m_number);
        if (m_number < 0 || m_number >= set.audio->effectCount)
            return fmt::format("has no effect {}; its effects are 0 to {}", m_number, set.audio->effectCount - 1);
        return fmt::format("effect {} has nothing to play on device {}", m_number, m_device);
    }

    SetArguments m_set;
    int m_number = 0;
    std::string m_device{kDefaultDeviceId};
    std::optional<int> m_ahead;
    std::optional<int> m_right;
    std::string m_output;
};

}  // namespace

std::unique_ptr<Command> makeSoundCommand() {
    return std::make_unique<SoundCommand>();
}

}  // namespace ww::cli
