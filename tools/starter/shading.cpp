#include "tools/starter/shading.h"

#include "tools/starter/noise.h"

namespace ww::starter {
namespace {

struct Fragment {
    const Solid* solid = nullptr;
    Surface surface;
    double wash = 0;
};

TileRect pixelsUnder(const Frame& frame, double swell) {
    const auto edge = [&](int axis, double side) {
        const auto& axes = frame.axes;
        const double reach = std::abs(axes[0][axis]) + std::abs(axes[1][axis]) + std::abs(axes[2][axis]);
        return static_cast<int>(std::floor(frame.origin[axis] + side * reach * swell));
    };
    return {{edge(0, -1), edge(1, -1)}, {edge(0, 1), edge(1, 1)}};
}

/// Just off the middle, so that an edge through the middle of a pixel is on one side of it only.
Vector middleOf(TilePos pixel) {
    return {pixel.x + 0.501, pixel.y + 0.501, 0};
}

/// A threshold from 0 to 1, in the usual ordered pattern of four pixels by four.
double ditherAt(TilePos pixel) {
    const auto level = [&](int bit) { return 2 * ((pixel.x ^ pixel.y) >> bit & 1) + (pixel.y >> bit & 1); };
    return (4 * level(0) + level(1) + 0.5) / 16;
}

/// Finds the nearest surface at each pixel, and then lights it.
class Easel {
public:
    explicit Easel(const Canvas& canvas) : m_canvas(canvas), m_fragments(canvas.width, canvas.height) {}

    void add(const Solid& solid) {
        const SolidProbe probe(solid);
        const auto& eye = m_canvas.eye;
        for (const TilePos pixel : eye ? m_fragments.tiles() : pixelsUnder(solid.frame, std::max(1.0, solid.taper))) {
            if (!m_fragments.contains(wrapped(pixel)))
                continue;
            const Vector point = middleOf(pixel);
            const auto surface = probe.at(point, eye ? (*eye - point) * (1 / (*eye)[2]) : Vector{0, 0, 1});
            Fragment& fragment = m_fragments[wrapped(pixel)];
            if (surface && (fragment.solid == nullptr || surface->depth >= fragment.surface.depth))
                fragment = {&solid, *surface};
        }
    }

    /// Washes go on after all the solids.
    void add(const Wash& wash) {
        const auto axes = wash.frame.reciprocalAxes();
        for (const TilePos pixel : pixelsUnder(wash.frame, 1)) {
            Vector offset = middleOf(pixel) - wash.frame.origin;
            offset[2] = 0;
            const double left = 1 - std::hypot(dot(axes[0], offset), dot(axes[1], offset));
            // One that is wider than a wall is a band, and must not fall on a pixel twice.
            const bool isRepeat = m_canvas.tiles && std::abs(offset[0]) > m_canvas.width / 2.0;
            if (left > 0 && !isRepeat && m_fragments.contains(wrapped(pixel)))
                m_fragments[wrapped(pixel)].wash += wash.tone * left * left * (3 - 2 * left);
        }
    }

    [[nodiscard]] IndexedImage image() const {
        auto image = m_canvas.transparent ? IndexedImage::transparent(m_canvas.width, m_canvas.height)
                                          : IndexedImage::filled(m_canvas.width, m_canvas.height);
        for (const TilePos pixel : m_fragments.tiles()) {
            if (const Solid* solid = m_fragments[pixel].solid) {
                const Bytes& ramp = solid->paint->ramp;
                const double step = std::clamp(brightnessAt(pixel), 0.0, 1.0) * static_cast<double>(ramp.size() - 1);
                image.set(pixel.x, m_canvas.height - 1 - pixel.y,
                          ramp[static_cast<std::size_t>(step + (solid->paint->dithers ? ditherAt(pixel) : 0.5))]);
            }
        }
        return image;
    }

private:
    [[nodiscard]] TilePos wrapped(TilePos pixel) const {
        const int width = m_canvas.width;
        return {m_canvas.tiles ? (pixel.x % width + width) % width : pixel.x, pixel.y};
    }

    /// Whether another solid, `step` away, stands more than `height` proud of this pixel.
    [[nodiscard]] bool isOverlooked(TilePos pixel, TilePos step, double height) const {
        const Fragment& here = m_fragments[pixel];
        const Fragment other = m_fragments.valueOr(wrapped(pixel + step), {});
        return other.solid != nullptr && other.solid != here.solid && !other.solid->paint->glows &&
               other.surface.depth > here.surface.depth + height;
    }

    /// The share of light that gets past the pixel's neighbours: they cast shadows, and darken the corners they make.
    [[nodiscard]] double exposureAt(TilePos pixel) const {
        double exposure = 1;
        for (int step = 3; step >= 1; --step) {
            if (isOverlooked(pixel, {-step, step}, 1.6 * step))
                exposure = 0.58 + 0.06 * step;
        }
        for (const TilePos step : {TilePos{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            if (isOverlooked(pixel, step, 2.2))
                exposure *= 0.86;
        }
        return exposure;
    }

    /// A sprite's edge is darkened, most on the side away from the light, so that it stands out from any wall.
    [[nodiscard]] double outlineAt(TilePos pixel) const {
        const auto isOpen = [&](TilePos step) {
            return m_fragments.contains(pixel + step) && m_fragments[pixel + step].solid == nullptr;
        };
        return isOpen({1, 0}) || isOpen({0, -1}) ? 0.5 : isOpen({-1, 0}) || isOpen({0, 1}) ? 0.8 : 1;
    }

    [[nodiscard]] double brightnessAt(TilePos pixel) const {
        static const Vector kLight = unit({-0.45, 0.6, 0.66});
        static const Vector kBounce = unit({0.85, -0.3, 0.1});
        static const Vector kHighlight = unit(kLight + Vector{0, 0, 1});
        const auto& [solid, surface, wash] = m_fragments[pixel];
        const Paint& paint = *solid->paint;
        const Facet facet = paint.facets > 0 ? facetAt(pixel, paint.facets) : Facet{};
        const Vector normal = unit(surface.normal + facet.tilt);
        const double own = solid->tone + wash + facet.tone + paint.grain * mottle(pixel);
        if (paint.glows)
            return own + normal[2] * normal[2];

        const auto facing = [&](const Vector& light) { return std::max(0.0, dot(normal, light)); };
        const double lit =
            0.11 + 0.72 * facing(kLight) + 0.12 * facing(kBounce) + paint.shine * std::pow(facing(kHighlight), 24);
        return (own + lit) * exposureAt(pixel) * (m_canvas.transparent ? outlineAt(pixel) : 1) * m_canvas.light;
    }

    Canvas m_canvas;
    Grid<Fragment> m_fragments;
};

}  // namespace

IndexedImage paintScene(const Scene& scene, const Canvas& canvas) {
    Easel easel(canvas);
    for (const Solid& solid : scene.solids)
        easel.add(solid);
    for (const Wash& wash : scene.washes)
        easel.add(wash);
    return easel.image();
}

}  // namespace ww::starter
