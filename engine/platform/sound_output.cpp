#include "engine/platform/sound_output.h"

#include "engine/audio/sound_system.h"

#include <SDL.h>
#include <fmt/format.h>

namespace ww {
namespace {

/// About 11 ms. Half of it underruns on a busy desktop, and twice it makes a shot feel late.
constexpr Uint16 kBufferFrames = 512;

void SDLCALL fillSoundBuffer(void* system, Uint8* stream, int byteCount) {
    static_cast<SoundSystem*>(system)->render(
        {reinterpret_cast<std::int16_t*>(stream), static_cast<std::size_t>(byteCount) / sizeof(std::int16_t)});
}

/// Takes the device's own rate where that is a usual one, as the mixer resamples better than SDL does.
SDL_AudioDeviceID openSoundDevice(SoundSystem& system, SDL_AudioSpec& obtained) {
    SDL_AudioSpec wanted{};
    wanted.freq = kDefaultSampleRate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 2;
    wanted.samples = kBufferFrames;
    wanted.callback = fillSoundBuffer;
    wanted.userdata = &system;
    const auto device = SDL_OpenAudioDevice(nullptr, 0, &wanted, &obtained, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (device == 0 || (obtained.freq >= 44100 && obtained.freq <= kHighestSampleRate))
        return device;
    SDL_CloseAudioDevice(device);
    return SDL_OpenAudioDevice(nullptr, 0, &wanted, &obtained, 0);
}

Failure noSoundDevice() {
    return fail(fmt::format("No sound device, so playing in silence ({}).", SDL_GetError()));
}

}  // namespace

Result<std::unique_ptr<SoundOutput>> SoundOutput::open(SoundSystem& system) {
    // Otherwise SDL turns Ctrl+C into an event, which the editor never reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Wolfwright");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return noSoundDevice();

    SDL_AudioSpec obtained{};
    const auto device = openSoundDevice(system, obtained);
    if (device == 0) {
        auto failure = noSoundDevice();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return failure;
    }
    system.reset(obtained.freq);
    SDL_PauseAudioDevice(device, 0);
    return std::unique_ptr<SoundOutput>(
        new SoundOutput(system, device, static_cast<double>(obtained.samples) / obtained.freq));
}

SoundOutput::SoundOutput(SoundSystem& system, std::uint32_t device, double bufferSeconds)
    : m_system(system), m_device(device), m_bufferSeconds(bufferSeconds) {}

SoundOutput::~SoundOutput() {
    SDL_CloseAudioDevice(m_device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    m_system.reset(m_system.sampleRate());
}

}  // namespace ww
