#include "tools/starter/shading.h"

#include "formats/base/grid.h"

namespace ww::starter {
namespace {

struct Fragment {
    const Solid* solid = nullptr;
    Surface surface;
};

using Fragments = Grid<Fragment>;

int wrapped(int value, int size) {
    return (value % size + size) % size;
}

void addSolid(Fragments& fragments, const Solid& solid, bool tiles) {
    const auto reach = [&](int axis) {
        const auto& axes = solid.frame.axes;
        return (std::abs(axes[0][axis]) + std::abs(axes[1][axis]) + std::abs(axes[2][axis])) *
               std::max(1.0, solid.taper);
    };
    const auto pixelAt = [&](double side) {
        return TilePos{static_cast<int>(std::floor(solid.frame.origin[0] + side * reach(0))),
                       static_cast<int>(std::floor(solid.frame.origin[1] + side * reach(1)))};
    };
    const SolidProbe probe(solid);
    for (const TilePos pixel : TileRect{pixelAt(-1), pixelAt(1)}) {
        const TilePos target{tiles ? wrapped(pixel.x, fragments.width()) : pixel.x, pixel.y};
        if (!fragments.contains(target))
            continue;
        // Just off the middle, so that an edge through the middle of a pixel is on one side of it only.
        const auto surface = probe.at(pixel.x + 0.501, pixel.y + 0.501);
        Fragment& fragment = fragments[target];
        if (surface && (fragment.solid == nullptr || surface->depth >= fragment.surface.depth))
            fragment = {&solid, *surface};
    }
}

/// Soft blotches under fine specks. It repeats every 64 pixels, as a wall must.
double mottle(TilePos pixel) {
    double sum = 0.5 * scatter(pixel.x, pixel.y);
    for (const int cell : {4, 16}) {
        const auto corner = [&](int right, int up) {
            return scatter((pixel.x / cell + right) % (64 / cell) + 100 * cell, pixel.y / cell + up);
        };
        const double across = (pixel.x % cell + 0.5) / cell;
        sum += 0.6 * std::lerp(std::lerp(corner(0, 0), corner(1, 0), across),
                               std::lerp(corner(0, 1), corner(1, 1), across), (pixel.y % cell + 0.5) / cell);
    }
    return sum;
}

/// Whether another solid stands proud of this pixel, toward the light.
bool isInShadow(const Fragments& fragments, TilePos pixel, bool tiles) {
    const Fragment& here = fragments[pixel];
    for (int step = 1; step <= 2; ++step) {
        const Fragment other = fragments.valueOr(
            {tiles ? wrapped(pixel.x - step, fragments.width()) : pixel.x - step, pixel.y + step}, {});
        if (other.solid != nullptr && other.solid != here.solid && !other.solid->paint->glows &&
            other.surface.depth > here.surface.depth + 1.6 * step)
            return true;
    }
    return false;
}

double brightnessAt(const Fragments& fragments, TilePos pixel, const Canvas& canvas) {
    static const Vector kLight = unit({-0.45, 0.6, 0.66});
    static const Vector kHighlight = unit(kLight + Vector{0, 0, 1});
    const auto& [solid, surface] = fragments[pixel];
    const Paint& paint = *solid->paint;
    const double own = solid->tone + paint.grain * mottle(pixel);
    if (paint.glows)
        return own + surface.normal[2] * surface.normal[2];

    double brightness = own + 0.14 + 0.68 * std::max(0.0, dot(surface.normal, kLight));
    brightness += paint.shine * std::pow(std::max(0.0, dot(surface.normal, kHighlight)), 24);
    if (isInShadow(fragments, pixel, canvas.tiles))
        brightness *= 0.6;
    const auto isOpen = [&](TilePos step) {
        return fragments.contains(pixel + step) && fragments[pixel + step].solid == nullptr;
    };
    if (canvas.transparent && (isOpen({1, 0}) || isOpen({0, -1})))
        brightness *= 0.65;
    return brightness * canvas.light;
}

}  // namespace

double scatter(int a, int b) {
    std::uint32_t bits = static_cast<std::uint32_t>(a) * 0x9E3779B1U + static_cast<std::uint32_t>(b) * 0x7FEB352DU + 1;
    for (int round = 0; round < 2; ++round)
        bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return (bits >> 16) / 32767.5 - 1;
}

IndexedImage paintSolids(const std::vector<Solid>& solids, const Canvas& canvas) {
    Fragments fragments(canvas.width, canvas.height);
    for (const Solid& solid : solids)
        addSolid(fragments, solid, canvas.tiles);

    auto image = canvas.transparent ? IndexedImage::transparent(canvas.width, canvas.height)
                                    : IndexedImage::filled(canvas.width, canvas.height);
    for (const TilePos pixel : fragments.tiles()) {
        if (const Solid* solid = fragments[pixel].solid) {
            const Bytes& ramp = solid->paint->ramp;
            const double step =
                std::clamp(brightnessAt(fragments, pixel, canvas), 0.0, 1.0) * static_cast<double>(ramp.size() - 1);
            image.set(pixel.x, canvas.height - 1 - pixel.y, ramp[std::lround(step)]);
        }
    }
    return image;
}

}  // namespace ww::starter
