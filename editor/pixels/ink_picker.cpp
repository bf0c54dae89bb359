#include "editor/pixels/ink_picker.h"

#include "editor/assets/asset_pictures.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ww {
namespace {

constexpr QSize kSwatch(14, 18);
constexpr int kSwatchesAcross = 16;
constexpr int kInksHeight = 46;

}  // namespace

InkPicker::InkPicker(PixelPen& pen) : m_pen(pen) {
    setAccessibleName(tr("Palette"));
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFixedSize(kSwatchesAcross * kSwatch.width(), boxOf(std::nullopt).bottom() + 1);
}

void InkPicker::setColours(const Palette& palette, bool offersTransparency) {
    m_palette = palette;
    m_offersTransparency = offersTransparency;
    update();
}

QRect InkPicker::boxOf(Ink ink) const {
    if (!ink)
        return {0, kInksHeight + kSwatchesAcross * kSwatch.height() + 4, kSwatchesAcross * kSwatch.width(), 24};
    return {QPoint(*ink % kSwatchesAcross * kSwatch.width(), kInksHeight + *ink / kSwatchesAcross * kSwatch.height()),
            kSwatch};
}

std::optional<Ink> InkPicker::inkUnder(QPoint point) const {
    for (const std::uint8_t index : unchangedColours()) {
        if (boxOf(index).contains(point))
            return Ink(index);
    }
    return m_offersTransparency && boxOf(std::nullopt).contains(point) ? std::optional(Ink()) : std::nullopt;
}

void InkPicker::paintInk(QPainter& painter, const QRect& box, Ink ink) const {
    const Rgb colour = m_palette[ink.value_or(0)];
    painter.fillRect(
        box, ink || !m_offersTransparency ? QBrush(QColor(colour.red, colour.green, colour.blue)) : chequerboard());
}

void InkPicker::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const std::uint8_t index : unchangedColours())
        paintInk(painter, boxOf(index), index);
    if (m_offersTransparency) {
        paintInk(painter, boxOf(std::nullopt), std::nullopt);
        painter.setPen(Qt::white);
        painter.drawText(boxOf(std::nullopt), Qt::AlignCenter, tr("Transparent"));
    }
    for (const int button : {1, 0}) {
        const Ink ink = m_offersTransparency ? m_pen.inks[button] : m_pen.inks[button].value_or(0);
        const QRect sample(button * width() / 2, 2, 36, 36);
        paintInk(painter, sample, ink);
        painter.setPen(palette().mid().color());
        painter.drawRect(sample);
        painter.setPen(palette().windowText().color());
        painter.drawText(sample.translated(42, 0).adjusted(0, 0, 36, 0), Qt::AlignVCenter,
                         (button == 0 ? tr("Left") : tr("Right")) + '\n' + (ink ? QString::number(*ink) : tr("None")));
        painter.setPen(Qt::black);
        painter.drawRect(boxOf(ink).adjusted(1, 1, -2, -2));
        painter.setPen(QPen(Qt::white, 1, button == 0 ? Qt::SolidLine : Qt::DotLine));
        painter.drawRect(boxOf(ink).adjusted(0, 0, -1, -1));
    }
}

void InkPicker::mousePressEvent(QMouseEvent* event) {
    if (const auto ink = inkUnder(event->pos()))
        m_pen.inks[event->button() == Qt::RightButton ? 1 : 0] = *ink;
    update();
}

bool InkPicker::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Ink ink = inkUnder(help->pos()).value_or(Ink());
    const Rgb colour = m_palette[ink.value_or(0)];
    QToolTip::showText(
        help->globalPos(),
        ink ? QString("%1: %2, %3, %4").arg(*ink).arg(colour.red).arg(colour.green).arg(colour.blue) : QString());
    return true;
}

}  // namespace ww
