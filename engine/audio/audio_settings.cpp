#include "engine/audio/audio_settings.h"

namespace ww {

AudioSettings settingsFor(EffectDevice device) {
    return {.effects = device, .samples = SampleDevice::Off};
}

AudioSettings settingsFor(SampleDevice device) {
    return {.effects = device == SampleDevice::Speaker ? EffectDevice::Speaker : EffectDevice::AdLib,
            .samples = device};
}

std::optional<AudioSettings> settingsForDeviceId(std::string_view id) {
    if (const auto device = findDevice(kEffectDevices, id))
        return settingsFor(*device);
    if (const auto device = findDevice(kSampleDevices, id))
        return settingsFor(*device);
    return std::nullopt;
}

}  // namespace ww
