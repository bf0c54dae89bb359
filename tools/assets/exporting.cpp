#include "tools/assets/exporting.h"

#include "engine/audio/held_sound.h"
#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "tools/assets/figures.h"
#include "tools/assets/importing.h"
#include "tools/assets/listing.h"
#include "tools/assets/sound_preview.h"
#include "tools/assets/text_screen.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::string_view kBareCellsExtension = "b800";

Result<> writePlayed(const WriteGate& gate, const Path& path, AssetPlace place, const Asset& sound,
                     const std::stop_token& stop) {
    constexpr int kLongestMinutes = 30;
    if (secondsOf(place.shelf, sound) == 0)
        return fail(fmt::format("{} is in a form that the game does not play", describe(place)));
    if (secondsOf(place.shelf, sound) > kLongestMinutes * 60)
        return fail(fmt::format("{} lasts over {} minutes, too long for a WAV", describe(place), kLongestMinutes));
    const Wave wave = renderSound(place.shelf, sound, 0, stop);
    if (stop.stop_requested())
        return {};
    WW_TRY(const Bytes wav, encodeWav(wave));
    return gate.write(path, wav);
}

}  // namespace

std::vector<ExportForm> exportFormsOf(Shelf shelf) {
    constexpr ExportForm kRawForm{kRawExtension, "Raw data"};
    constexpr ExportForm kWavForm{"wav", "WAV sound"};
    if (shelf == Shelf::Sprites)
        return {{"png", "PNG picture"}, {"gif", "GIF of its animation"}, kRawForm};
    if (shelf <= Shelf::Tiles)
        return {{"png", "PNG picture"}, kRawForm};
    if (shelf == Shelf::Screens)
        return {kRawForm, {kBareCellsExtension, "Text art with no header"}};
    if (shelf == Shelf::Texts)
        return {{"txt", "Text"}, kRawForm};
    if (shelf == Shelf::Music)
        return {{"wlf", "IMF music at 700 Hz"}, kWavForm, kRawForm};
    if (shelf == Shelf::Samples)
        return {kWavForm, kRawForm};
    return isEffect(shelf) ? std::vector{kRawForm, kWavForm} : std::vector{kRawForm};
}

std::string extensionOf(const Path& path) {
    const std::string dotted = lowerCased(toUtf8(path.extension()));
    return dotted.empty() ? dotted : dotted.substr(1);
}

Path withUsualExtension(const Path& path, std::string_view extension) {
    const Path whole = Path(path).replace_extension(extension);
    return path.has_extension() || isThere(whole) ? path : whole;
}

std::string exportName(AssetPlace place, std::string_view wanted) {
    const std::vector<ExportForm> forms = exportFormsOf(place.shelf);
    const bool known = std::ranges::count(forms, wanted, &ExportForm::extension) > 0;
    return fmt::format("{}-{:03}.{}", infoOf(place.shelf).prefix, place.number,
                       known ? wanted : forms.front().extension);
}

Result<> exportTo(const WriteGate& gate, const Path& path, const Project& project, AssetPlace place,
                  const std::stop_token& stop) {
    const auto asset = assetAt(project.set(), place);
    if (!asset || isVacant(place.shelf, *asset))
        return fail(fmt::format("{} is empty", describe(place)));
    const std::string extension = extensionOf(path);
    const std::string_view form = heldFormOf(place.shelf, *asset);
    if (form == "MIDI" && extension.starts_with("mid"))
        return gate.write(
            path, asset->data.view().subspan(std::min(asText(asset->data.view()).find("MThd"), asset->data.size())));
    if (!form.empty() && extension == lowerCased(form))
        return gate.write(path, recordingIn(asset->data).view());
    if (extension == "wav" && isSound(place.shelf) && place.shelf != Shelf::Samples)
        return writePlayed(gate, path, place, *asset, stop);
    if (extension == "gif" && place.shelf == Shelf::Sprites) {
        WW_TRY(const Bytes gif, gifShowing(project, place.number));
        return gate.write(path, gif);
    }
    if (extension == kBareCellsExtension && place.shelf == Shelf::Screens)
        return gate.write(path, bareCellsOf(asset->data.view()));
    const AssetFile file = exportAsset(infoOf(place.shelf).kind, *asset, formatAt(project, place));
    if (extension == file.extension)
        return gate.write(path, file.bytes.view());
    const bool isRawAlready =
        file.bytes == asset->data && takesFile(place.shelf, path) && extension != "png" && form.empty();
    if (extension == kRawExtension || extension == "raw" || isRawAlready)
        return gate.write(path, asset->data.view());
    return fail(toUtf8(path.filename()), fmt::format("{} cannot be written as such a file; end the name in .{}",
                                                     describe(place), file.extension));
}

}  // namespace ww
