#include "tools/paint/survey_overlays.h"

namespace ww {

std::vector<SurveyLayer> surveyLayers() {
    return {areasLayer(),  sharedCodesLayer(), landmarksLayer(), doorsLayer(),
            ambushLayer(), patrolsLayer(),     progressLayer()};
}

std::vector<SurveyLayer> surveyLayersNamed(const std::set<std::string>& ids) {
    const auto isNamed = [&](const SurveyLayer& layer) { return ids.contains(std::string(layer.id)); };
    std::vector<SurveyLayer> layers = surveyLayers();
    std::erase_if(layers, [&](const SurveyLayer& layer) {
        return !isNamed(layer) && (layer.id != landmarksLayer().id || !isNamed(progressLayer()));
    });
    return layers;
}

std::vector<Legend> legendsOf(std::span<const SurveyLayer> layers) {
    std::vector<Legend> legends;
    for (const SurveyLayer& layer : layers)
        legends.push_back(layer.legend());
    return legends;
}

void SurveyOverlay::paint(const MapCanvas& canvas) {
    const bool isFloor = m_level == OverlayLevel::Floor;
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        if (const auto paintPart =
                isFloor ? m_layers[index].underObjects : m_layers[m_layers.size() - 1 - index].overObjects)
            paintPart(canvas, m_survey());
    }
}

}  // namespace ww
