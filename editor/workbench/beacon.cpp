#include "editor/workbench/beacon.h"

#include "editor/mapview/map_view.h"

#include <QPainter>
#include <QVariantAnimation>

namespace ww {
namespace {

struct Beacon final : Overlay {
    TilePos tile;
    double spread = 1;

    [[nodiscard]] OverlayLevel level() const override { return OverlayLevel::Top; }

    void paint(const MapCanvas& canvas) override {
        const double radius = canvas.geometry.tileSize * 0.8 + 4 + spread * 60;
        canvas.painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : {QPen(Qt::black, 5), QPen(Qt::white, 2.5)}) {
            canvas.painter.setPen(pen);
            canvas.painter.drawEllipse(canvas.geometry.centreOf(tile), radius, radius);
        }
    }
};

}  // namespace

void flashTile(MapView& view, TilePos tile) {
    const auto beacon = std::make_shared<Beacon>();
    beacon->tile = tile;
    view.addOverlay(beacon);

    auto* animation = new QVariantAnimation(&view);
    animation->setStartValue(1.0);
    animation->setEndValue(0.0);
    animation->setDuration(1100);
    animation->setEasingCurve(QEasingCurve::OutExpo);
    QObject::connect(animation, &QVariantAnimation::valueChanged, &view, [&view, beacon](const QVariant& spread) {
        beacon->spread = spread.toDouble();
        view.redraw();
    });
    QObject::connect(animation, &QVariantAnimation::finished, &view,
                     [&view, beacon] { view.removeOverlay(beacon.get()); });
    animation->start(QAbstractAnimation::DeleteWhenStopped);
}

}  // namespace ww
