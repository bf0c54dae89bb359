#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ww {

/// What plays the synthesized version of an effect.
enum class EffectDevice : std::uint8_t { Off, Speaker, AdLib };

/// What plays an effect that has a sample.
enum class SampleDevice : std::uint8_t { Off, SoundBlasterPro, SoundBlaster, SoundSource, Speaker };

constexpr int kFullVolume = 100;

struct AudioSettings {
    EffectDevice effects = EffectDevice::AdLib;
    SampleDevice samples = SampleDevice::SoundBlasterPro;
    bool music = true;
    int musicVolume = kFullVolume;   ///< From 0.
    int effectVolume = kFullVolume;  ///< From 0; for samples too.
    bool muted = false;              ///< Everything goes on, unheard.
    bool mixSamples = false;         ///< Several samples at once, where the original plays one.

    bool operator==(const AudioSettings&) const = default;
};

template <typename Device>
struct DeviceName {
    Device device;
    std::string_view id;     ///< For settings files and the command line.
    std::string_view label;  ///< For menus.
};

/// Both lists are in the order of their enums.
constexpr std::array<DeviceName<EffectDevice>, 3> kEffectDevices{{
    {EffectDevice::Off, "off", "Off"},
    {EffectDevice::Speaker, "speaker", "PC speaker"},
    {EffectDevice::AdLib, "adlib", "AdLib"},
}};

constexpr std::array<DeviceName<SampleDevice>, 5> kSampleDevices{{
    {SampleDevice::Off, "off", "Off"},
    {SampleDevice::SoundBlasterPro, "sbpro", "Sound Blaster Pro (stereo)"},
    {SampleDevice::SoundBlaster, "sb", "Sound Blaster"},
    {SampleDevice::SoundSource, "disney", "Disney Sound Source"},
    {SampleDevice::Speaker, "speaker-pcm", "PC speaker (1-bit)"},
}};

[[nodiscard]] constexpr const DeviceName<EffectDevice>& nameOf(EffectDevice device) {
    return kEffectDevices[static_cast<std::size_t>(device)];
}

[[nodiscard]] constexpr const DeviceName<SampleDevice>& nameOf(SampleDevice device) {
    return kSampleDevices[static_cast<std::size_t>(device)];
}

/// The device with this id in kEffectDevices or kSampleDevices.
template <typename Device, std::size_t Count>
[[nodiscard]] constexpr std::optional<Device> findDevice(const std::array<DeviceName<Device>, Count>& devices,
                                                         std::string_view id) {
    for (const auto& name : devices) {
        if (name.id == id)
            return name.device;
    }
    return std::nullopt;
}

/// Settings under which effects are heard on this device alone.
[[nodiscard]] AudioSettings settingsFor(EffectDevice device);
/// The same, except that an effect with no sample falls back to AdLib, or from the speaker to the speaker's tones.
[[nodiscard]] AudioSettings settingsFor(SampleDevice device);
/// The same for a device of either kind, by its id.
[[nodiscard]] std::optional<AudioSettings> settingsForDeviceId(std::string_view id);

}  // namespace ww
