#include "engine/render/screen.h"
#include "engine/render/view_renderer.h"
#include "engine/replay/playback.h"
#include "formats/base/text.h"
#include "formats/exchange/png.h"
#include "tools/bundled/starter_set.h"
#include "tools/cli/replay_output.h"

#include <fmt/format.h>

#include <chrono>

namespace ww::cli {
namespace {

using ViewClock = std::chrono::steady_clock;

Result<IndexedImage> blankViewOfSize(std::string_view size) {
    const std::size_t cross = size.find_first_of("xX");
    const int width = numberIn<int>(size.substr(0, cross)).value_or(0);
    const int height = cross == std::string_view::npos ? 0 : numberIn<int>(size.substr(cross + 1)).value_or(0);
    if (std::min(width, height) < 1 || std::max(width, height) > kMaxViewSize)
        return fail(fmt::format("--timedemo takes a size such as 1920x1200, from 1 to {} each way, not \"{}\"",
                                kMaxViewSize, size));
    return IndexedImage::filled(width, height);
}

/// Saves one frame as a picture, and times the drawing of all of them.
class ViewOutput final : public ReplayOutput {
public:
    std::vector<Argument> arguments() override {
        return {
            {"--picture", &m_pictureFile, "Save the screen as an indexed PNG; with --timedemo, the view of that size"},
            {"--frame", &m_wantedFrame, "The frame after which to take the picture; by default the last"},
            {"--timedemo", &m_size, "Draw the 3D view of every frame at this size, as WxH, and print the mean times"},
            {"--baseline", &m_baseline, "With --timedemo, use the plain renderer instead of the tuned one"},
            {"--flats", &m_wantsFlats, "Texture floor and ceiling from the map's third plane"},
        };
    }

    Result<bool> begin(const Project& project, const Map& map, const Recording& recording) override {
        if (m_wantedFrame && m_pictureFile.empty())
            return fail("--frame needs --picture FILE");
        if (m_baseline && m_size.empty())
            return fail("--baseline needs --timedemo WxH");
        if (m_pictureFile.empty() && m_size.empty())
            return false;
        m_art = shownArt(project);
        m_flats = m_wantsFlats && map.planeCount() > 2 ? &map.plane(Plane::Flats) : nullptr;
        if (!m_size.empty()) {
            WW_TRY(m_view, blankViewOfSize(m_size));
            timeSimulation(project.definitions(), map, recording);
        }
        return true;
    }

    void addFrame(int frame, const GameState& state, const Events& /*events*/) override {
        m_frames = frame;
        if (m_view && frame > 0) {
            const auto start = ViewClock::now();
            drawView(state);
            m_viewTime += ViewClock::now() - start;
        }
        if (frame == m_wantedFrame)
            takePicture(state);
    }

    Result<> finish(const GameState& last, const WriteGate& gate) override {
        if (m_wantedFrame && !m_picture)
            return fail(fmt::format("there is no frame {}: the run has frames 0 to {}", *m_wantedFrame, m_frames));
        if (!m_pictureFile.empty()) {
            if (!m_picture)
                takePicture(last);
            WW_TRY(const Bytes png, encodePng(*m_picture, m_art->palette()));
            WW_CHECK(gate.write(pathFromUtf8(m_pictureFile), png));
        }
        if (m_view) {
            const auto mean = [this](ViewClock::duration total) {
                return std::chrono::duration<double, std::milli>(total).count() / std::max(m_frames, 1);
            };
            fmt::print("{{\"frames\":{},\"view_ms\":{:.5f},\"sim_ms\":{:.5f}}}\n", m_frames, mean(m_viewTime),
                       mean(m_simulationTime));
        }
        return {};
    }

private:
    /// In a run of its own, so that no other output's work is counted.
    void timeSimulation(const Definitions& definitions, const Map& map, const Recording& recording) {
        std::optional<ViewClock::time_point> start;
        playRecording(definitions, map, recording, [&start](const GameState&, const Events&) {
            if (!start)
                start = ViewClock::now();
        });
        m_simulationTime = ViewClock::now() - *start;
    }

    void drawView(const GameState& state) {
        const Scene scene{*m_art, state, m_flats};
        if (m_baseline)
            drawViewPlainly(scene, playerCamera(scene), *m_view);
        else
            m_renderer.drawView(scene, playerCamera(scene), *m_view);
    }

    void takePicture(const GameState& state) {
        if (m_view)
            drawView(state);
        m_picture = m_view ? *m_view : authenticScreen({*m_art, state, m_flats});
    }

    std::string m_pictureFile;
    std::optional<int> m_wantedFrame;
    std::string m_size;
    bool m_baseline = false;
    bool m_wantsFlats = false;

    std::optional<GameArt> m_art;
    const Grid<Code>* m_flats = nullptr;
    ViewRenderer m_renderer;
    std::optional<IndexedImage> m_view;
    std::optional<IndexedImage> m_picture;
    int m_frames = 0;
    ViewClock::duration m_viewTime{};
    ViewClock::duration m_simulationTime{};
};

}  // namespace

std::unique_ptr<ReplayOutput> makeViewOutput() {
    return std::make_unique<ViewOutput>();
}

}  // namespace ww::cli
