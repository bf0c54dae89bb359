#include "engine/audio/sound_system.h"

#include "engine/audio/handover.h"
#include "engine/audio/mixer.h"

namespace ww {
namespace {

/// All that lasts from one call to the next. It is handed over whole, so none of it is lost however late the mixer is.
struct MixerOrders {
    std::shared_ptr<const SoundBank> bank;
    AudioSettings settings;
    Eye listener = Eye::behind({}, 0);
    int track = -1;
    bool musicPaused = false;
    // A change in either count is an order.
    std::uint32_t musicStarts = 0;
    std::uint32_t effectStops = 0;
};

struct SoundRequest {
    SoundEvent event;
    bool isSampleEntry = false;
    std::uint32_t effectStops = 0;  ///< A later stop cancels the request.
};

/// The rendering thread's side: a mixer, and the orders that it has carried out.
class OrderedMixer {
public:
    explicit OrderedMixer(int sampleRate) : m_mixer(sampleRate) {}

    void follow(const MixerOrders& orders) {
        const bool isNewBank = orders.bank.get() != m_bank;
        if (isNewBank)
            m_mixer.setBank(orders.bank.get());
        if (orders.effectStops != m_effectStops)
            m_mixer.stopEffects();
        if (isNewBank || orders.musicStarts != m_musicStarts)
            m_mixer.playMusic(orders.track);
        m_mixer.setSettings(orders.settings);
        m_mixer.setListener(orders.listener);
        m_mixer.setMusicPaused(orders.musicPaused);
        m_bank = orders.bank.get();
        m_musicStarts = orders.musicStarts;
        m_effectStops = orders.effectStops;
    }

    void serve(const SoundRequest& request) {
        if (request.effectStops != m_effectStops)
            return;
        if (request.isSampleEntry)
            m_mixer.playSample(request.event.sound);
        else
            m_mixer.play(request.event);
    }

    [[nodiscard]] Mixer& mixer() { return m_mixer; }

private:
    Mixer m_mixer;
    const SoundBank* m_bank = nullptr;
    std::uint32_t m_musicStarts = 0;
    std::uint32_t m_effectStops = 0;
};

}  // namespace

struct SoundSystem::Parts {
    // The game's thread.
    int sampleRate = 0;
    MixerOrders orders;
    std::uint32_t requestsUpToLastEffect = 0;  ///< The last, that is, for the synthesized voice.

    // Both threads. A bank is freed only when its slot is written, which is never by the rendering thread.
    LatestValue<MixerOrders> sentOrders;
    BoundedQueue<SoundRequest, 256> requests;
    std::atomic<std::uint32_t> requestsServed = 0;
    std::atomic<bool> isRendering = false;
    std::atomic<bool> isVoiceBusy = false;

    // The rendering thread.
    std::optional<OrderedMixer> output;

    void send() { sentOrders.write(orders); }
    /// Here, because the rendering thread must not decode.
    void prepareTrack(const SoundBank* earlier) const {
        if (const RecordedTrack* recorded = orders.bank ? orders.bank->recording(orders.track) : nullptr)
            recorded->prepare(earlier != nullptr ? earlier->recording(orders.track) : nullptr);
    }
    [[nodiscard]] SoundRoute route(int sound) const {
        return orders.bank ? orders.bank->route(sound, orders.settings) : SoundRoute();
    }
};

SoundSystem::SoundSystem(int sampleRate) : m_parts(std::make_unique<Parts>()) {
    reset(sampleRate);
}

SoundSystem::~SoundSystem() = default;

void SoundSystem::reset(int sampleRate) {
    Parts& parts = *m_parts;
    parts.sampleRate = std::clamp(sampleRate, kLowestSampleRate, kHighestSampleRate);
    parts.output.emplace(parts.sampleRate);
    parts.requests.popUpTo(parts.requests.pushed(), [](const SoundRequest&) {});
    parts.requestsServed = parts.requests.pushed();
    parts.isRendering = false;
    parts.isVoiceBusy = false;
    parts.send();
}

int SoundSystem::sampleRate() const {
    return m_parts->sampleRate;
}

void SoundSystem::setBank(std::shared_ptr<const SoundBank> bank) {
    if (bank == m_parts->orders.bank)
        return;
    const auto earlier = std::exchange(m_parts->orders.bank, std::move(bank));
    m_parts->prepareTrack(earlier.get());
    stopEffects();
}

void SoundSystem::setSettings(const AudioSettings& settings) {
    m_parts->orders.settings = settings;
    m_parts->send();
}

const AudioSettings& SoundSystem::settings() const {
    return m_parts->orders.settings;
}

void SoundSystem::setListener(Point player, int angle) {
    m_parts->orders.listener = Eye::behind(player, angle);
    m_parts->send();
}

void SoundSystem::play(const SoundEvent& event) {
    Parts& parts = *m_parts;
    const bool isQueued = parts.requests.push({event, false, parts.orders.effectStops});
    if (isQueued && parts.route(event.sound).voice == SoundRoute::Voice::Synthesized)
        parts.requestsUpToLastEffect = parts.requests.pushed();
}

void SoundSystem::playFrame(const GameState& state, const Events& events) {
    setListener(state.player.position, state.player.angle);
    for (const SoundEvent& event : events.sounds)
        play(event);
}

void SoundSystem::playSample(int entry) {
    m_parts->requests.push({{entry}, true, m_parts->orders.effectStops});
}

void SoundSystem::stopEffects() {
    ++m_parts->orders.effectStops;
    m_parts->send();
}

void SoundSystem::playMusic(int track) {
    m_parts->orders.track = track;
    m_parts->orders.musicPaused = false;
    ++m_parts->orders.musicStarts;
    m_parts->prepareTrack(nullptr);
    m_parts->send();
}

void SoundSystem::stopMusic() {
    playMusic(-1);
}

void SoundSystem::setMusicPaused(bool paused) {
    m_parts->orders.musicPaused = paused;
    m_parts->send();
}

bool SoundSystem::isVoiceBusy() const {
    const Parts& parts = *m_parts;
    const bool isWaiting = static_cast<std::int32_t>(parts.requestsUpToLastEffect - parts.requestsServed) > 0;
    return parts.isRendering && (isWaiting || parts.isVoiceBusy);
}

int SoundSystem::voiceTics(int sound) const {
    constexpr int kStepsPerTic = kEffectStepsPerSecond / kTicsPerSecond;
    const SoundRoute route = m_parts->route(sound);
    if (route.voice != SoundRoute::Voice::Synthesized)
        return 0;
    return (static_cast<int>(route.data.size()) + kStepsPerTic - 1) / kStepsPerTic;
}

void SoundSystem::render(std::span<std::int16_t> samples) {
    Parts& parts = *m_parts;
    OrderedMixer& output = *parts.output;
    // Counted first, so that no request is served before the orders that preceded it.
    const std::uint32_t requestCount = parts.requests.pushed();
    if (const MixerOrders* orders = parts.sentOrders.read())
        output.follow(*orders);
    parts.requests.popUpTo(requestCount, [&](const SoundRequest& request) { output.serve(request); });

    output.mixer().render(samples);
    parts.isVoiceBusy = output.mixer().synthesizedSound().has_value();
    parts.requestsServed = requestCount;
    parts.isRendering = true;
}

}  // namespace ww
