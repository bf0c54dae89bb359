#include "tools/cli/sound_arguments.h"

#include "formats/exchange/wav.h"

namespace ww::cli {

Argument deviceArgument(std::string& target) {
    Argument argument{"--device", &target, "The sound device, by default " + std::string(kDefaultDeviceId)};
    const auto offer = [&](const auto& devices) {
        for (const auto& name : devices) {
            if (name.device != decltype(name.device)::Off)
                argument.choices.emplace_back(name.id);
        }
    };
    offer(kEffectDevices);
    offer(kSampleDevices);
    return argument;
}

Result<> writeMix(const WriteGate& gate, const std::string& path, StereoSamples samples) {
    WW_TRY(const Bytes wav, encodeWav({kDefaultSampleRate, 2, std::move(samples)}));
    return gate.write(pathFromUtf8(path), wav);
}

}  // namespace ww::cli
