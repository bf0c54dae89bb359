#include "tools/starter/artwork.h"

#include "tools/starter/interpreter.h"
#include "tools/starter/noise.h"
#include "tools/starter/shading.h"

namespace ww::starter {
namespace {

struct Staging {
    Frame frame;
    double tone = 0;
    double shake = 0;  ///< How far each solid strays from its place, and its size from what is given.
    double toneShake = 0;
};

class Studio final : public Interpreter<Staging> {
public:
    Studio(const Font& font, Artwork& artwork) : m_font(font), m_artwork(artwork) {}

private:
    bool perform(const std::string& name, Script& script, const Staging& setting) override {
        return addShape(name, script, setting) || rearrange(name, script, setting) || drawImage(name, script) ||
               mixPaint(name, script);
    }

    static Vector vector(Script& script) { return {script.number(), script.number(), script.number()}; }

    const Paint* paintNamed(Script& script) const { return &script.lookUp(m_paints, script.word(), "paint"); }

    bool addShape(const std::string& name, Script& script, const Staging& setting) {
        auto next = [this, draws = 0]() mutable { return scatter(static_cast<int>(m_scene.solids.size()), ++draws); };
        const double tone = setting.tone + setting.toneShake * next();
        const auto stray = [&] { return Vector{next(), next(), next()} * setting.shake; };
        if (name == "box" || name == "ball" || name == "block") {
            const Frame centre = setting.frame.moved(vector(script) + stray());
            const Frame frame = centre.scaled(vector(script) * 0.5 + stray() * 0.5);
            Solid solid{.shape = name == "box" ? Solid::Shape::Box : Solid::Shape::Ball, .frame = frame, .tone = tone};
            if (name == "block") {
                solid.shape = Solid::Shape::Block;
                solid.chamfer = script.number() * length(setting.frame.axes[0]);
            }
            solid.paint = paintNamed(script);
            m_scene.solids.push_back(solid);
        } else if (name == "rod") {
            const Vector from = vector(script) + stray();
            const Vector half = (vector(script) + stray() - from) * 0.5;
            const double radius = script.number();
            const double taper = script.number() / radius;
            const Vector side = unit(cross(half, {0.31, 0.57, 0.76})) * radius;
            const Frame& outer = setting.frame;
            const Frame frame{outer.point(from + half),
                              {outer.direction(side), outer.direction(half), outer.direction(cross(side, unit(half)))}};
            m_scene.solids.push_back({Solid::Shape::Rod, frame, paintNamed(script), taper, tone});
        } else if (name == "text") {
            const Frame place = setting.frame.moved(vector(script));
            const double size = script.number();
            const Paint* paint = paintNamed(script);
            addText(place.scaled({size, size, 1}), paint, script.word(), tone);
        } else if (name == "pixels") {
            addPixels(setting.frame.moved(vector(script)), script, tone);
        } else if (name == "wash") {
            const Frame centre = setting.frame.moved(Vector{script.number(), script.number(), 0} + stray());
            const Frame frame = centre.scaled({script.number() / 2, script.number() / 2, 1});
            m_scene.washes.push_back({frame, script.number()});
        } else {
            return false;
        }
        return true;
    }

    /// Fills the pixel whose top left corner is given.
    void addDot(const Frame& frame, TilePos corner, const Paint* paint, double tone) {
        const Frame cube = frame.moved({corner.x + 0.5, corner.y - 0.5, 0}).scaled({0.5, 0.5, 0.5});
        m_scene.solids.push_back({Solid::Shape::Box, cube, paint, 1, tone, false});
    }

    /// Hangs rows of letters from the frame's origin. Each letter names a paint, and a dot is left clear.
    void addPixels(const Frame& frame, Script& script, double tone) {
        script.eachCell([&](TilePos cell, char letter) {
            if (letter != '.')
                addDot(frame, {cell.x, -cell.y}, &script.lookUp(m_paints, std::string(1, letter), "paint"), tone);
        });
    }

    /// Centres a line on the frame's origin, with the foot of its capitals there.
    void addText(const Frame& frame, const Paint* paint, const std::string& line, double tone) {
        constexpr int kBaseline = 8;
        int width = -1;
        for (const unsigned char character : line)
            width += m_font.glyphs[character].width;
        int pen = -width / 2;
        for (const unsigned char character : line) {
            const Glyph& glyph = m_font.glyphs[character];
            for (int index = 0; index < std::ssize(glyph.pixels); ++index) {
                const int height = kBaseline - index / glyph.width;
                if (glyph.pixels[index] != 0)
                    addDot(frame, {pen + index % glyph.width, height}, paint, tone + (height - 4) * 0.05);
            }
            pen += glyph.width;
        }
    }

    bool rearrange(const std::string& name, Script& script, const Staging& outer) {
        std::vector<Staging> inner{outer};
        Frame& frame = inner.front().frame;
        if (name == "move") {
            frame = frame.moved(vector(script));
        } else if (name == "scale") {
            frame = frame.scaled(vector(script));
        } else if (name == "pitch" || name == "yaw" || name == "roll") {
            frame = frame.turned(name == "roll" ? 0 : 2, name == "yaw" ? 0 : 1, script.number());
        } else if (name == "tone") {
            inner.front().tone += script.number();
        } else if (name == "shake") {
            inner.front().shake = script.number();
            inner.front().toneShake = script.number();
        } else if (name == "mirror") {
            inner.push_back(outer);
            inner.back().frame = outer.frame.scaled({-1, 1, 1});
        } else if (name == "repeat" || name == "around") {
            const int count = script.integer();
            const Vector step = name == "repeat" ? vector(script) : Vector{};
            for (int index = 1; index < count; ++index) {
                inner.push_back(outer);
                inner.back().frame = name == "repeat" ? outer.frame.moved(step * index)
                                                      : outer.frame.turned(0, 1, 360.0 * index / count);
            }
        } else {
            return false;
        }
        inEach(script, inner);
        return true;
    }

    void draw(Script& script, const Frame& frame) {
        m_scene = {};
        statement(script, {frame});
    }

    bool drawImage(const std::string& name, Script& script) {
        constexpr double kShadedSide = 0.74;
        constexpr int kViews = 8;
        // Sprites stand in the middle, and are seen from a little above.
        const Frame floor = Frame{{32, 2, 0}}.turned(2, 1, -9);
        if (name == "sprite" || name == "views") {
            const int first = script.integer();
            const Script start = script;
            for (int view = 0; view < (name == "views" ? kViews : 1); ++view) {
                draw(script = start, floor.turned(2, 0, -360.0 * view / kViews));
                m_artwork.sprites[first + view] = paintScene(m_scene, {.transparent = true});
            }
        } else if (name == "held") {
            // The player's eye is level with the middle of the sprite, so what points straight ahead aims there.
            IndexedImage& image = m_artwork.sprites[script.integer()];
            draw(script, Frame{{32, 0, 0}});
            image = paintScene(m_scene, {.transparent = true, .eye = Vector{32, 32, 60}});
        } else if (name == "wall" || name == "face") {
            const int page = 2 * (script.integer() - 1);
            const int side = name == "face" ? script.integer() : -1;
            draw(script, Frame{{32, 0, 0}});
            for (int each = 0; each < 2; ++each) {
                if (side < 0 || side == each)
                    m_artwork.wallPages[page + each] =
                        paintScene(m_scene, {.tiles = true, .light = side < 0 && each == 1 ? kShadedSide : 1});
            }
        } else if (name == "picture" || name == "tile") {
            IndexedImage& image = (name == "tile" ? m_artwork.tiles : m_artwork.pictures)[script.integer()];
            const Canvas canvas{script.integer(), script.integer()};
            draw(script, Frame{{canvas.width / 2.0, 0, 0}});
            image = paintScene(m_scene, canvas);
        } else {
            return false;
        }
        return true;
    }

    bool mixPaint(const std::string& name, Script& script) {
        if (name != "paint")
            return false;
        Paint& paint = m_paints[script.word()] = {};
        paint.grain = script.accept("grain") ? script.number() : 0;
        paint.shine = script.accept("shine") ? script.number() : 0;
        paint.facets = script.accept("facets") ? script.integer() : 0;
        paint.glows = script.accept("glows");
        paint.dithers = script.accept("dithers");
        for (const int index : script.integers())
            paint.ramp.push_back(static_cast<std::uint8_t>(index));
        return true;
    }

    const Font& m_font;
    Artwork& m_artwork;
    std::map<std::string, Paint> m_paints;
    Scene m_scene;
};

}  // namespace

Result<Artwork> drawArtwork(const Path& folder, const Font& font) {
    Artwork artwork;
    WW_CHECK(Studio(font, artwork).run(folder));
    return artwork;
}

}  // namespace ww::starter
