#include "editor/app/style.h"

#include "editor/workbench/icons.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace ww {
namespace {

class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_PanelButtonTool && option->state.testFlag(State_AutoRaise)) {
            drawToolPlate(*option, *painter);
            return;
        }
        if (element == PE_IndicatorToolBarSeparator) {
            const QRect line =
                option->state.testFlag(State_Horizontal)
                    ? QRect(option->rect.center().x(), option->rect.top() + 5, 1, option->rect.height() - 10)
                    : QRect(option->rect.left() + 5, option->rect.center().y(), option->rect.width() - 10, 1);
            painter->fillRect(line, faintInk(*option, 50));
            return;
        }
        if (element == PE_IndicatorDockWidgetResizeHandle || element == PE_FrameStatusBarItem)
            return;
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)
            drawIndicatorEdge(*option, *painter, element == PE_IndicatorRadioButton);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const QRect& rect = option->rect;
        if (element == CE_ToolBar) {
            if (widget && qobject_cast<const QMainWindow*>(widget->parentWidget()))
                painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, option->palette.mid());
            return;
        }
        if (element == CE_DockWidgetTitle)
            painter->fillRect(rect, option->palette.window().color().darker(110));
        QProxyStyle::drawControl(element, option, painter, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
        painter->save();
        painter->fillRect(option->rect, option->palette.base());
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(faintInk(*option, option->state.testAnyFlags(State_MouseOver | State_Sunken) ? 130 : 70));
        painter->drawRoundedRect(handle.adjusted(3, 3, -3, -3), 3, 3);
        painter->restore();
    }

    /// Scroll bars have no arrows.
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (control != CC_ScrollBar || !bar)
            return QProxyStyle::subControlRect(control, option, part, widget);
        const bool level = bar->orientation == Qt::Horizontal;
        const int length = level ? bar->rect.width() : bar->rect.height();
        const double share = bar->pageStep / std::max(1.0, 1.0 * bar->maximum - bar->minimum + bar->pageStep);
        const int size =
            std::min(length, std::max(pixelMetric(PM_ScrollBarSliderMin, bar, widget), qRound(length * share)));
        const int start =
            sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - size, bar->upsideDown);
        const auto span = [&](int from, int to) {
            return level ? QRect(from, 0, to - from, bar->rect.height()) : QRect(0, from, bar->rect.width(), to - from);
        };
        switch (part) {
        case SC_ScrollBarGroove: return span(0, length);
        case SC_ScrollBarSubPage: return span(0, start);
        case SC_ScrollBarSlider: return span(start, start + size);
        case SC_ScrollBarAddPage: return span(start + size, length);
        default: return {};
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        if (metric == PM_ScrollBarExtent)
            return 12;
        if (metric == PM_ToolBarExtensionExtent)
            return 24;
        if (metric == PM_SmallIconSize && widget && qobject_cast<const QDockWidget*>(widget->parentWidget()))
            return 11;
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }

    [[nodiscard]] QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                                     const QWidget* widget) const override {
        switch (which) {
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton: return themedIcon("x-lg");
        case SP_TitleBarNormalButton: return themedIcon("box-arrow-up-right");
        case SP_LineEditClearButton: return themedIcon("x");
        case SP_ToolBarHorizontalExtensionButton: return themedIcon("chevron-double-right");
        case SP_ToolBarVerticalExtensionButton: return themedIcon("chevron-double-down");
        case SP_MessageBoxQuestion: return themedIcon("question-circle", QColor(0x4a90d9));
        case SP_MessageBoxWarning: return themedIcon("exclamation-triangle", QColor(0xd99a1e));
        default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }

private:
    static QColor faintInk(const QStyleOption& option, int alpha) {
        QColor ink = option.palette.color(QPalette::WindowText);
        ink.setAlpha(alpha);
        return ink;
    }

    static void drawToolPlate(const QStyleOption& option, QPainter& painter) {
        const bool on = option.state.testAnyFlags(State_On | State_Sunken);
        QColor fill = option.palette.color(on ? QPalette::Highlight : QPalette::WindowText);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(on ? QPen(fill) : QPen(Qt::NoPen));
        fill.setAlpha(on ? 85 : 30);
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.restore();
    }

    static void drawIndicatorEdge(const QStyleOption& option, QPainter& painter, bool round) {
        const QRectF edge = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = round ? edge.width() / 2 : 1;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(option.palette.color(QPalette::Disabled, QPalette::Text));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(edge, radius, radius);
        painter.restore();
    }
};

}  // namespace

void useEditorStyle() {
    if (!dynamic_cast<EditorStyle*>(QApplication::style()))
        QApplication::setStyle(new EditorStyle);
}

}  // namespace ww
