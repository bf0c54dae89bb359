#include "formats/audio/audio_file.h"

#include "formats/base/byte_io.h"

namespace ww {
namespace {

bool endsWithMark(const Blob& chunk) {
    return asText(chunk.view()).ends_with(kIdMark);
}

Blob marked(ByteView chunk) {
    Bytes bytes(chunk.begin(), chunk.end());
    appendBytes(bytes, asBytes(kIdMark));
    return Blob(std::move(bytes));
}

void replaceKeepingMark(Blob& chunk, Bytes bytes) {
    chunk = endsWithMark(chunk) ? marked(bytes) : Blob(std::move(bytes));
}

/// id's stub: no events, and too long for ECWolf to take it for the end of the unused section.
Blob silentTrack() {
    return Blob(Bytes(88));
}

}  // namespace

AudioFile AudioFile::blank(int effectCount, int musicCount) {
    AudioFile file{.chunks = std::vector<Blob>(musicCount, silentTrack())};
    file.setEffectCount(effectCount);
    return file;
}

std::optional<SpeakerEffect> AudioFile::speakerEffect(int index) const {
    return index >= 0 && index < effectCount ? decodeSpeakerEffect(chunks[index].view()) : std::nullopt;
}

std::optional<AdLibEffect> AudioFile::adLibEffect(int index) const {
    return index >= 0 && index < effectCount ? decodeAdLibEffect(chunks[effectCount + index].view()) : std::nullopt;
}

std::optional<Music> AudioFile::music(int track) const {
    return track >= 0 && track < musicCount() ? decodeMusic(chunks[firstMusicChunk() + track].view()) : std::nullopt;
}

void AudioFile::setSpeakerEffect(int index, const SpeakerEffect& effect) {
    setEffectCount(std::max(effectCount, index + 1));
    replaceKeepingMark(chunks[index], encodeSpeakerEffect(effect));
}

void AudioFile::setAdLibEffect(int index, const AdLibEffect& effect) {
    setEffectCount(std::max(effectCount, index + 1));
    replaceKeepingMark(chunks[effectCount + index], encodeAdLibEffect(effect));
}

Result<> AudioFile::setMusic(int track, const Music& music) {
    WW_TRY(Bytes bytes, encodeMusic(music));
    if (track >= musicCount())
        chunks.resize(static_cast<std::size_t>(firstMusicChunk()) + track + 1, silentTrack());
    chunks[firstMusicChunk() + track] = Blob(std::move(bytes));
    return {};
}

void AudioFile::setEffectCount(int count) {
    if (count == effectCount)
        return;
    std::vector<Blob> resized;
    for (int section = 0; section < 3; ++section) {
        for (int index = 0; index < count; ++index) {
            Blob chunk = index < effectCount ? chunks[section * effectCount + index] : Blob();
            if (index == effectCount - 1 && endsWithMark(chunk))
                chunk = chunk.slice(0, chunk.size() - kIdMark.size());
            resized.push_back(index == count - 1 ? marked(chunk.view()) : chunk);
        }
    }
    resized.insert(resized.end(), chunks.begin() + firstMusicChunk(), chunks.end());
    chunks = std::move(resized);
    effectCount = count;
}

}  // namespace ww
