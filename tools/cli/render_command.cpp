#include "formats/base/text.h"
#include "tools/bundled/starter_set.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/playtest_arguments.h"
#include "tools/cli/shot_arguments.h"
#include "tools/paint/function_overlay.h"
#include "tools/paint/hearing_drawing.h"
#include "tools/paint/map_painter.h"
#include "tools/paint/map_pictures.h"
#include "tools/paint/offscreen_application.h"
#include "tools/paint/survey_overlays.h"
#include "tools/project/target.h"

#include <fmt/format.h>

#include <set>

namespace ww::cli {
namespace {

constexpr int kLargestPictureSide = 16384;
constexpr int kLegendInset = 12;

/// Each of `lists` names overlays, with commas between.
Result<std::vector<SurveyLayer>> chooseLayers(const std::vector<std::string>& lists) {
    std::vector<SurveyLayer> layers = surveyLayers();
    std::set<std::string> wanted;
    for (const std::string& list : lists) {
        for (const QString& word : QString::fromStdString(list).split(',', Qt::SkipEmptyParts)) {
            const std::string id = word.trimmed().toLower().toStdString();
            if (id != "all" && std::ranges::find(layers, id, &SurveyLayer::id) == layers.end()) {
                std::string known;
                for (const SurveyLayer& layer : layers)
                    known += fmt::format("{}, ", layer.id);
                return fail(fmt::format("--overlay: there is no overlay \"{}\"; choose from {}all", id, known));
            }
            wanted.insert(id);
        }
    }
    return wanted.contains("all") ? layers : surveyLayersNamed(wanted);
}

Result<std::optional<CellPart>> chooseFlats(const std::string& name) {
    const std::map<std::string, std::optional<CellPart>> choices{
        {"floors", kFloorByte}, {"ceilings", kCeilingByte}, {"none", std::nullopt}};
    const auto chosen = choices.find(lowerCased(name));
    if (chosen == choices.end())
        return fail(fmt::format("--flats must be floors, ceilings or none, not \"{}\"", name));
    return chosen->second;
}

QImage withLegendsBeside(const QImage& picture, const std::vector<Legend>& legends) {
    QFont font;
    font.setPixelSize(16);
    const QSize room = sizeOfLegends(legends, font) + 2 * QSize(kLegendInset, kLegendInset);
    QImage wider(picture.width() + room.width(), std::max(picture.height(), room.height()), QImage::Format_RGB32);
    wider.fill(QColor(kMarkEdge));
    QPainter painter(&wider);
    painter.drawImage(0, 0, picture);
    paintLegends(painter, {picture.width() + kLegendInset, kLegendInset}, legends, font);
    return wider;
}

class RenderCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "render"; }
    [[nodiscard]] std::string summary() const override { return "Draw a map, with any overlays, as a PNG picture"; }

    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with(m_playtest.after(
            {mapArgument(m_map),
             outputArgument(m_output, "The picture to write"),
             {"--overlay",
              &m_overlays,
              "Any of areas,doors,ambush,patrols,shared,landmarks,progress, all; or a heat map: deaths, damage, time "
              "or dry",
              false,
              {}},
             {"--legend", &m_legend, "Add the overlays' legend beside the map", false, {}},
             {"--symbols", &m_symbols, "Draw flat colours and signs instead of the art", false, {}},
             {"--flats", &m_flats, "The pictures on open tiles: floors (the default), ceilings or none", false, {}},
             {"--tile-size", &m_tileSize, "Pixels a tile, from 2 to 256; by default 24", false, {}},
             m_shot.from(),
             m_shot.open(),
             m_shot.at(),
             skillArgument(m_skill)}));
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_CHECK(m_playtest.takeHeatFrom(m_overlays));
        WW_TRY(const auto layers, chooseLayers(m_overlays));
        WW_TRY(const auto flats, chooseFlats(m_flats));
        WW_TRY(const Project project, m_set.open());
        WW_TRY(const int slot, findSlot(project, m_map));
        const Map& map = *project.set().findMap(slot);
        const int largestTile = std::min(256, kLargestPictureSide / std::max(map.width(), map.height()));
        const int tileSize = m_tileSize.value_or(std::min(24, largestTile));
        if (tileSize < 2 || tileSize > largestTile)
            return fail(fmt::format("--tile-size must be from 2 to {} for this map", largestTile));
        const Definitions played = playedDefinitions(project);
        const MapFacts facts(played, surveyMap(played, map, m_skill, slot));
        const Survey& survey = facts.survey();
        WW_TRY(const auto hearing, m_shot.hear(played, map, survey));
        WW_TRY(const auto heat, m_playtest.heatMap(played, map, slot, m_skill));

        const OffscreenApplication application;
        const auto source = [&]() -> const MapFacts& { return facts; };
        SurveyOverlay floor(OverlayLevel::Floor, source, layers);
        SurveyOverlay marks(OverlayLevel::Marks, source, layers);
        FunctionOverlay sound(OverlayLevel::Top, [&](const MapCanvas& canvas) {
            if (heat)
                heat->paintMarks(canvas);
            if (hearing)
                paintHearing(canvas, survey, *hearing);
        });
        FunctionOverlay heated(OverlayLevel::Floor, [&](const MapCanvas& canvas) {
            if (heat)
                heat->paintTiles(canvas);
        });
        TilePictures pictures(shownArt(project));
        QImage picture = renderMap(map, pictures, tileSize, m_symbols ? MapLook::Symbols : MapLook::Textures,
                                   std::array<Overlay*, 4>{&floor, &heated, &marks, &sound}, m_skill, flats);

        std::vector<Legend> legends = legendsOf(layers);
        if (hearing)
            legends.push_back(hearingLegend());
        if (heat)
            legends.push_back(heat->legend());
        if (m_legend && !legends.empty())
            picture = withLegendsBeside(picture, legends);
        WW_TRY(const Bytes png, pngOf(picture));
        WW_CHECK(project.gate().write(pathFromUtf8(m_output), png));
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    ShotArguments m_shot;
    PlaytestArguments m_playtest;
    std::string m_map;
    std::string m_output;
    std::string m_flats = "floors";
    std::vector<std::string> m_overlays;
    std::optional<int> m_tileSize;
    int m_skill = kHardestSkill;
    bool m_legend = false;
    bool m_symbols = false;
};

}  // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

}  // namespace ww::cli
