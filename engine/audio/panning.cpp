#include "engine/audio/panning.h"

#include <string_view>

namespace ww {
namespace {

constexpr int kLeftmostPanTile = -15;
constexpr int kRightmostPanTile = 14;

/// A digit for each tile from left to right.
struct PanRow {
    std::string_view leftEar;
    std::string_view rightEar;
};

/// By whole tiles ahead or behind. The last row holds for any greater distance.
constexpr std::array<PanRow, 9> kPanRows{{
    {"888888885310000067777778888888", "888888877777760000013588888888"},
    {"888888886420000046777778888888", "888888877777640000024688888888"},
    {"888888886421000146677778888888", "888888877776641000124688888888"},
    {"888888887532101245677778888888", "888888877776542101235788888888"},
    {"888888888653322345677788888888", "888888887776543223356888888888"},
    {"888888888765444456677788888888", "888888887776654444567888888888"},
    {"888888888876655566777888888888", "888888888777665556678888888888"},
    {"888888888888776677788888888888", "888888888887776677888888888888"},
    {"888888888888888888888888888888", "888888888888888888888888888888"},
}};

}  // namespace

Attenuation attenuationAt(const Eye& listener, Point source) {
    const auto ahead = static_cast<std::size_t>(std::abs(listener.forwardTo(source) >> 16));
    const int side = std::clamp(listener.acrossTo(source) >> 16, kLeftmostPanTile, kRightmostPanTile);
    const PanRow& row = kPanRows[std::min(ahead, kPanRows.size() - 1)];
    return {row.leftEar[side - kLeftmostPanTile] - '0', row.rightEar[side - kLeftmostPanTile] - '0'};
}

Stereo gainsOf(Attenuation attenuation) {
    const auto gain = [](int steps) {
        const int decibels = -4 * (steps / 2);
        return std::pow(10.0F, static_cast<float>(decibels) / 20);
    };
    return {gain(attenuation.left), gain(attenuation.right)};
}

}  // namespace ww
