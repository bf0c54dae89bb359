#include "engine/session/display.h"

#include "engine/render/effects.h"
#include "engine/render/intermission.h"
#include "engine/session/session.h"
#include "formats/maps/cell_part.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// The total time and mean ratios of the episode's ordinary levels.
std::string victoryText(const std::vector<Tally>& tallies) {
    int levels = 0;
    int seconds = 0;
    Counts sums;
    for (const Tally& tally : tallies) {
        if (tally.fixedBonus)
            continue;
        ++levels;
        seconds += tally.seconds;
        sums.kills += tally.percent.kills;
        sums.secrets += tally.percent.secrets;
        sums.treasures += tally.percent.treasures;
    }
    if (levels == 0)
        return "YOU WIN!";
    return fmt::format("YOU WIN!\n\nTIME {:>4}:{:02}\nKILL   {:>4}%\nSECRET {:>4}%\nLOOT   {:>4}%", seconds / 60,
                       seconds % 60, sums.kills / levels, sums.secrets / levels, sums.treasures / levels);
}

double brightnessOf(const Sequence& sequence) {
    const double faded = std::clamp(static_cast<double>(sequence.tics()) / kFadeTics, 0.0, 1.0);
    if (sequence.phase() == Phase::FadingIn)
        return faded;
    return sequence.phase() == Phase::FadingOut ? 1 - faded : 1;
}

}  // namespace

PixelRect fitFourByThree(int windowWidth, int windowHeight) {
    const int width = std::min(windowWidth, windowHeight * 4 / 3);
    const int height = std::min(windowHeight, windowWidth * 3 / 4);
    return {(windowWidth - width) / 2, (windowHeight - height) / 2, width, height};
}

DisplayFrame& Display::draw(const Session& session, int windowWidth, int windowHeight) {
    // A tall window would only add floor and ceiling, so the picture is never narrower than 4:3.
    m_frame.place = fitFourByThree(windowWidth, windowHeight);
    const bool authentic =
        session.settings().picture == PictureMode::Authentic || m_frame.place.height <= kScreenHeight;
    if (!authentic)
        m_frame.place = {0, m_frame.place.y, windowWidth, m_frame.place.height};
    const int width = authentic ? kScreenWidth : std::min(m_frame.place.width, kMaxViewSize);
    const int height = authentic ? kScreenHeight : std::min(m_frame.place.height, kMaxViewSize);
    if (m_frame.image.width != width || m_frame.image.height != height)
        m_frame.image = IndexedImage::filled(width, height);

    drawScene(session);
    // A pause may come in mid-flash or mid-fade, and its picture is there to be studied.
    const Palette& palette = session.art().palette();
    const Sequence& sequence = session.sequence();
    if (session.isPaused())
        m_frame.palette = palette;
    else if (sequence.phase() == Phase::Playing)
        m_frame.palette = flashedPalette(palette, session.state().flashes);
    else
        m_frame.palette = fadedPalette(palette, brightnessOf(sequence));
    return m_frame;
}

void Display::drawScene(const Session& session) {
    const GameArt& art = session.art();
    const GameState& state = session.sequence().shownState();
    const int tics = session.sequence().tics();
    IndexedImage& screen = m_frame.image;
    switch (session.sequence().phase()) {
    case Phase::FizzlingIn:
        drawPlay(session);
        return dissolve(viewArea(screen), state.finale == Finale::DeathCamera ? kSurroundColour : kDeathColour,
                        tics * kLevelFizzleStepsPerTic, false);
    case Phase::FizzlingToRed:
        drawPlay(session);
        return dissolve(viewArea(screen), kDeathColour, tics * kDeathFizzleStepsPerTic, true);
    case Phase::FizzlingToCaption:
        drawPlay(session);
        return dissolve(playArea(screen), kSurroundColour, tics * kDeathFizzleStepsPerTic, true);
    case Phase::DeathCameraCaption: return drawDeathCameraCaption(art, state, screen);
    case Phase::Tally: return drawTally(art, state, tallyOf(session.definitions(), state), tics, screen);
    case Phase::Victory: return drawVictory(art, state, victoryText(session.run().tallies()), screen);
    case Phase::GameOver: return drawCaption(art, state, "GAME OVER", screen);
    case Phase::NoMoreLevels: return drawCaption(art, state, "THAT WAS THE\nLAST LEVEL", screen);
    case Phase::RecordingOver: return drawCaption(art, state, "END OF\nRECORDING", screen);
    default: return drawPlay(session);
    }
}

void Display::drawPlay(const Session& session) {
    const GameState& state = session.sequence().shownState();
    Scene scene{.art = session.art(), .state = state};
    // The sign hides the middle of the view, so only the authentic picture has it.
    scene.showDemoSign = session.isWatching() && session.settings().picture == PictureMode::Authentic;
    scene.showWeapon = state.outcome != Outcome::Died;
    scene.flats = session.settings().flats ? flatsOf(session.run().map()) : nullptr;
    if (session.settings().interpolate && session.previousState()) {
        scene.previous = session.previousState();
        scene.blend = session.frameProgress();
    }
    m_renderer.drawScreen(scene, m_frame.image);
}

void Display::dissolve(PixelRect area, std::uint8_t colour, int steps, bool toColour) {
    IndexedImage target = m_frame.image;
    fillRect(toColour ? target : m_frame.image, area, colour);
    fizzle(m_frame.image, target, area, std::min(steps, kFizzleSteps));
}

}  // namespace ww
