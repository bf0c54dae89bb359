#include "tools/starter/sounds.h"

#include "tools/starter/interpreter.h"
#include "tools/starter/noise.h"
#include "tools/starter/synthesis.h"

#include <cctype>
#include <sstream>

namespace ww::starter {
namespace {

struct Transposition {
    int semitones = 0;
};

class SoundDesk final : public Interpreter<Transposition> {
public:
    explicit SoundDesk(Sounds& sounds) : m_sounds(sounds) {}

private:
    bool perform(const std::string& name, Script& script, const Transposition& setting) override {
        if (name == "patch") {
            Patch& patch = m_patches[script.word()];
            for (std::uint8_t& value : patch)
                value = static_cast<std::uint8_t>(script.integer());
        } else if (name == "times") {
            inEach(script, std::vector(script.integer(), setting));
        } else if (name == "up") {
            statement(script, {setting.semitones + script.integer()});
        } else {
            return shapeEffect(name, script, setting) || mixSample(name, script, setting) ||
                   compose(name, script, setting);
        }
        return true;
    }

    static double hertzOf(Script& script, Transposition setting) {
        return script.number() * std::exp2(setting.semitones / 12.0);
    }

    bool shapeEffect(const std::string& name, Script& script, Transposition setting) {
        if (name == "effect") {
            const int number = script.integer();
            const int priority = script.integer();
            const Patch& patch = script.lookUp(m_patches, script.word(), "patch");
            m_curve.clear();
            statement(script, setting);
            // The speaker never sounds its last step.
            m_curve.push_back(0);
            m_sounds.audio.setSpeakerEffect(number, speakerEffectOf(m_curve, priority));
            m_sounds.audio.setAdLibEffect(number, adLibEffectOf(m_curve, patch, priority));
        } else if (name == "sweep" || name == "rattle") {
            const double from = hertzOf(script, setting);
            const double to = hertzOf(script, setting);
            for (int step = 0, steps = script.integer(); step < steps; ++step) {
                const double jolt = name == "rattle" ? scatter(static_cast<int>(m_curve.size()), steps) : 0;
                m_curve.push_back(std::lerp(from, to, 1.0 * step / steps) * std::exp2(jolt * 0.7));
            }
        } else if (name == "hush") {
            m_curve.insert(m_curve.end(), script.integer(), 0);
        } else {
            return false;
        }
        return true;
    }

    bool mixSample(const std::string& name, Script& script, Transposition setting) {
        if (name == "sample") {
            const int number = script.integer();
            m_layers.clear();
            statement(script, setting);
            if (m_layers.empty())
                script.reject("a sample needs a layer");
            m_sounds.samples[number] = mixLayers(m_layers);
        } else if (name == "layer") {
            m_layers.push_back({script.word(), script.number(), script.number(), hertzOf(script, setting),
                                hertzOf(script, setting), script.number(), script.number()});
        } else {
            return false;
        }
        return true;
    }

    bool compose(const std::string& name, Script& script, Transposition setting) {
        if (name == "song") {
            const std::vector<int> tracks = script.integers();
            m_stepTicks = script.integer();
            m_song = {};
            statement(script, setting);
            for (const int track : tracks) {
                if (const auto stored = m_sounds.audio.setMusic(track, musicOf(m_song)); !stored)
                    script.reject(stored.error().cause);
            }
        } else if (name == "part") {
            // Channel 0 belongs to the effects.
            m_next = {.channel = static_cast<int>(m_song.patches.size()) + 1};
            m_song.patches[m_next.channel] = script.lookUp(m_patches, script.word(), "patch");
            statement(script, setting);
            if (m_song.length != 0 && m_song.length != m_next.start)
                script.reject(fmt::format("this part has {} steps, and the one before {}", m_next.start / m_stepTicks,
                                          m_song.length / m_stepTicks));
            m_song.length = m_next.start;
        } else if (name == "play") {
            play(script, setting);
        } else {
            return false;
        }
        return true;
    }

    /// Each word of the phrase is one step: a note such as e3 or f+3, a dot that holds the last, or a dash for a rest.
    void play(Script& script, Transposition setting) {
        constexpr std::string_view kScale = "c d ef g a b";
        std::istringstream phrase(script.word());
        for (std::string step; phrase >> step; m_next.start += m_stepTicks) {
            if (step == "." && !m_song.notes.empty()) {
                m_song.notes.back().length += m_stepTicks;
            } else if (step != "-") {
                if (kScale.find(step.front()) == std::string_view::npos || std::isdigit(step.back()) == 0)
                    script.reject(fmt::format("\"{}\" is no note", step));
                const int key = 12 * (step.back() - '0' + 1) + static_cast<int>(kScale.find(step.front())) +
                                (step[1] == '+' ? 1 : 0);
                m_song.notes.push_back({m_next.channel, m_next.start, m_stepTicks, key + setting.semitones});
            }
        }
    }

    Sounds& m_sounds;
    std::map<std::string, Patch> m_patches;
    PitchCurve m_curve;
    std::vector<Layer> m_layers;
    Song m_song;
    Note m_next;
    int m_stepTicks = 1;
};

}  // namespace

Result<Sounds> makeSounds(const Path& folder) {
    constexpr int kEffects = 87;
    constexpr int kTracks = 27;
    Sounds sounds{AudioFile::blank(kEffects, kTracks)};
    WW_CHECK(SoundDesk(sounds).run(folder));
    return sounds;
}

}  // namespace ww::starter
