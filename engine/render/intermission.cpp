#include "engine/render/intermission.h"

#include <fmt/format.h>

#include <cctype>
#include <string>

namespace ww {

namespace {

constexpr int kLetterSize = 16;
constexpr int kPageHeight = kScreenHeight - kStatusBarHeight;

/// The part of the original's screen above the status bar, written on in large letters.
class IntermissionPage {
public:
    explicit IntermissionPage(const GameArt& art) : m_art(art) {}

    void hero(int pose) { drawPicture(m_art.picture(PictureRole::TallyHero, pose), m_page, pose == 2 ? 8 : 0, 16); }

    void write(int x, int y, std::string_view line) {
        for (const char character : line) {
            if (const IndexedImage* letter = letterOf(character))
                drawPicture(*letter, m_page, x, y);
            x += widthOf({&character, 1});
        }
    }

    void writeEndingAt(int right, int y, std::string_view line) { write(right - widthOf(line), y, line); }

    void writeCentred(int centre, std::string_view text) {
        const int count = static_cast<int>(std::ranges::count(text, '\n')) + 1;
        const int pitch = std::min(kLetterSize + 4, kPageHeight / count);
        for (int line = 0; line < count; ++line) {
            const std::string_view words = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(words.size() + 1, text.size()));
            write(centre - widthOf(words) / 2, (kPageHeight - count * pitch) / 2 + line * pitch, words);
        }
    }

    void showOn(const GameState& state, IndexedImage& screen) const {
        fillRect(screen, playArea(screen), kSurroundColour);
        drawStretched(m_page, screen, scaledToScreen(screen, {0, 0, m_page.width, m_page.height}));
        drawStatusBar(m_art, state, screen);
    }

private:
    static int widthOf(std::string_view line) {
        const auto narrow = std::ranges::count_if(line, [](char c) { return c == ':' || c == '!' || c == '\''; });
        return static_cast<int>(std::ssize(line) * kLetterSize - narrow * kLetterSize / 2);
    }

    [[nodiscard]] const IndexedImage* letterOf(char character) const {
        const int upper = std::toupper(static_cast<unsigned char>(character));
        if (upper >= 'A' && upper <= 'Z')
            return &m_art.picture(PictureRole::TallyLetter, upper - 'A');
        if (upper >= '0' && upper <= '9')
            return &m_art.picture(PictureRole::TallyDigit, upper - '0');
        switch (upper) {
        case ':': return &m_art.picture(PictureRole::TallyColon);
        case '%': return &m_art.picture(PictureRole::TallyPercent);
        case '!': return &m_art.picture(PictureRole::TallyExclamation);
        case '\'': return &m_art.picture(PictureRole::TallyApostrophe);
        default: return nullptr;
        }
    }

    const GameArt& m_art;
    IndexedImage m_page = IndexedImage::filled(kScreenWidth, kPageHeight, kSurroundColour);
};

std::string clockText(int seconds) {
    return fmt::format("{:02}:{:02}", seconds / 60, seconds % 60);
}

void writeRatios(IntermissionPage& page, const Tally& tally, int tics) {
    constexpr int kLeft = 112;
    constexpr int kRight = 312;
    const auto counted = [tics](int stage, int value) {
        constexpr int kStageTics = kTallyCountingTics / 3;
        return value * std::clamp(tics - stage * kStageTics, 0, kStageTics) / kStageTics;
    };
    const auto line = [&](int left, int y, std::string_view heading, const std::string& figure) {
        page.write(left, y, heading);
        page.writeEndingAt(kRight, y, figure);
    };
    const auto bonus = std::int64_t{tally.bonus} * std::clamp(tics, 0, kTallyCountingTics) / kTallyCountingTics;
    line(kLeft, 50, "Bonus", std::to_string(bonus));
    line(kLeft, 70, "Time", clockText(tally.seconds));
    line(kLeft, 86, "Par", tally.parSeconds > 0 ? clockText(tally.parSeconds) : "None");
    line(48, 110, "Kills", fmt::format("{}%", counted(0, tally.percent.kills)));
    line(48, 126, "Secrets", fmt::format("{}%", counted(1, tally.percent.secrets)));
    line(48, 142, "Treasure", fmt::format("{}%", counted(2, tally.percent.treasures)));
}

}  // namespace

void drawTally(const GameArt& art, const GameState& state, const Tally& tally, int tics, IndexedImage& screen) {
    constexpr int kBreathTics = 35;
    IntermissionPage page(art);
    page.hero(std::max(tics, 0) / kBreathTics % 2);
    const Definitions& definitions = art.definitions();
    page.write(112, 12,
               definitions.isSecretLevel(state.slot)
                   ? "Secret floor"
                   : fmt::format("Floor {}", floorNumber(definitions.edition(), state.slot)));
    page.write(112, 28, "completed");
    if (tally.fixedBonus)
        page.write(112, 70, fmt::format("Bonus {}!", tally.bonus));
    else
        writeRatios(page, tally, tics);
    page.showOn(state, screen);
}

void drawCaption(const GameArt& art, const GameState& state, std::string_view text, IndexedImage& screen) {
    IntermissionPage page(art);
    page.writeCentred(kScreenWidth / 2, text);
    page.showOn(state, screen);
}

void drawDeathCameraCaption(const GameArt& art, const GameState& state, IndexedImage& screen) {
    drawCaption(art, state, "Watch that\nonce more!", screen);
}

void drawVictory(const GameArt& art, const GameState& state, std::string_view text, IndexedImage& screen) {
    IntermissionPage page(art);
    page.hero(2);
    page.writeCentred(208, text);
    page.showOn(state, screen);
}

}  // namespace ww
