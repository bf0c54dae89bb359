#include "tools/pixels/lab_colour.h"

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

namespace ww {
namespace {

using LcmsTransform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

LcmsTransform makeTransformToLab() {
    using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const Profile screen(cmsCreate_sRGBProfile(), cmsCloseProfile);
    const Profile lab(cmsCreateLab4Profile(nullptr), cmsCloseProfile);
    // With no cache, any thread may use it.
    return {cmsCreateTransform(screen.get(), TYPE_RGB_8, lab.get(), TYPE_Lab_DBL, INTENT_RELATIVE_COLORIMETRIC,
                               cmsFLAGS_NOCACHE | cmsFLAGS_NOOPTIMIZE),
            cmsDeleteTransform};
}

}  // namespace

double LabColour::chroma() const {
    return std::hypot(a, b);
}

double LabColour::hueDegrees() const {
    return 180 + std::atan2(-b, -a) * 180 / std::numbers::pi;
}

LabColour labOf(Rgb colour) {
    static const LcmsTransform kToLab = makeTransformToLab();
    const std::array channels{colour.red, colour.green, colour.blue};
    cmsCIELab lab{};
    cmsDoTransform(kToLab.get(), channels.data(), &lab, 1);
    return {lab.L, lab.a, lab.b};
}

std::array<LabColour, 256> labOf(const Palette& palette) {
    std::array<LabColour, 256> colours;
    std::ranges::transform(palette, colours.begin(), [](Rgb colour) { return labOf(colour); });
    return colours;
}

double colourDifference(const LabColour& one, const LabColour& other) {
    const cmsCIELab first{one.lightness, one.a, one.b};
    const cmsCIELab second{other.lightness, other.a, other.b};
    return cmsCIE2000DeltaE(&first, &second, 1, 1, 1);
}

}  // namespace ww
