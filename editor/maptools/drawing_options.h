#pragma once

#include "tools/edit/brush.h"

#include <QObject>

namespace ww {

/// The settings that the drawing tools and their panels share.
class DrawingOptions : public QObject {
    Q_OBJECT

public:
    static constexpr int kLargestBrush = 9;

    using QObject::QObject;

    [[nodiscard]] Assistance assistance() const { return m_assistance; }
    void setAssistance(Assistance assistance) { update(m_assistance, assistance); }

    /// The side of the pencil, line, eraser and scatter brush, in tiles.
    [[nodiscard]] int brushSize() const { return m_brushSize; }
    void setBrushSize(int size) { update(m_brushSize, std::clamp(size, 1, kLargestBrush)); }

    /// The walls that the scatter brush mixes. When empty, it takes the variants of the button's wall.
    [[nodiscard]] const std::set<Code>& scatterMix() const { return m_scatterMix; }
    void setScatterMix(const std::set<Code>& walls) { update(m_scatterMix, walls); }

    /// The one plane that moving, cutting and copying affect. Empty for all.
    [[nodiscard]] std::optional<Plane> selectedPlane() const { return m_selectedPlane; }
    void setSelectedPlane(std::optional<Plane> plane) { update(m_selectedPlane, plane); }

    /// Whether the map shows, and brushes of flats paint, the floors' byte or the ceilings'.
    [[nodiscard]] CellPart surface() const { return m_surface; }
    void setSurface(CellPart surface) { update(m_surface, surface); }

signals:
    void changed();

private:
    template <typename T>
    void update(T& setting, const T& value) {
        if (std::exchange(setting, value) != value)
            emit changed();
    }

    Assistance m_assistance = Assistance::Assisted;
    int m_brushSize = 1;
    std::set<Code> m_scatterMix;
    std::optional<Plane> m_selectedPlane;
    CellPart m_surface = kFloorByte;
};

}  // namespace ww
