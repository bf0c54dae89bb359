#pragma once

#include "tools/analysis/progress.h"
#include "tools/paint/legend.h"

#include <set>
#include <span>

namespace ww {

/// One of the overlays that show a Survey.
struct SurveyLayer {
    using Paint = void (*)(const MapCanvas&, const MapFacts&);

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
[[nodiscard]] SurveyLayer landmarksLayer();
[[nodiscard]] SurveyLayer progressLayer();

/// All of them. An earlier layer wraps the later ones: its floor lies under theirs, and its marks over theirs.
[[nodiscard]] std::vector<SurveyLayer> surveyLayers();
/// Those with these ids, and the landmarks as well if the progress is among them, which means little without.
[[nodiscard]] std::vector<SurveyLayer> surveyLayersNamed(const std::set<std::string>& ids);
[[nodiscard]] std::vector<Legend> legendsOf(std::span<const SurveyLayer> layers);

/// Paints the parts of some layers that belong to one level. A map needs one for Floor and one for Marks.
class SurveyOverlay final : public Overlay {
public:
    using Source = std::function<const MapFacts&()>;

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
