#pragma once

#include "tools/analysis/survey.h"
#include "tools/paint/legend.h"

#include <span>

namespace ww {

/// One of the overlays that show a Survey.
struct SurveyLayer {
    using Paint = void (*)(const MapCanvas&, const Survey&);

    std::string_view id;  ///< As --overlay names it.
    Paint underObjects = nullptr;
    Paint overObjects = nullptr;
    Legend (*legend)() = nullptr;
};

[[nodiscard]] SurveyLayer areasLayer();
[[nodiscard]] SurveyLayer sharedCodesLayer();
[[nodiscard]] SurveyLayer doorsLayer();
[[nodiscard]] SurveyLayer ambushLayer();
[[nodiscard]] SurveyLayer patrolsLayer();

/// All of them. An earlier layer wraps the later ones: its floor lies under theirs, and its marks over theirs.
[[nodiscard]] std::vector<SurveyLayer> surveyLayers();
[[nodiscard]] std::vector<Legend> legendsOf(std::span<const SurveyLayer> layers);

/// Paints the parts of some layers that belong to one level. A map needs one for Floor and one for Marks.
class SurveyOverlay final : public Overlay {
public:
    using Source = std::function<const Survey&()>;

    /// `survey` is asked only when there is something to paint.
    SurveyOverlay(OverlayLevel level, Source survey, std::vector<SurveyLayer> layers = {})
        : m_level(level), m_survey(std::move(survey)), m_layers(std::move(layers)) {}

    void setLayers(std::vector<SurveyLayer> layers) { m_layers = std::move(layers); }
    [[nodiscard]] OverlayLevel level() const override { return m_level; }
    void paint(const MapCanvas& canvas) override;

private:
    OverlayLevel m_level;
    Source m_survey;
    std::vector<SurveyLayer> m_layers;
};

}  // namespace ww
