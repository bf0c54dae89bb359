#include "editor/app/theme.h"

#include "editor/workbench/workbench.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace ww {
namespace {

struct ThemeColours {
    QRgb window;
    QRgb base;
    QRgb button;
    QRgb line;
    QRgb canvas;  ///< Around the map.
    QRgb text;
    QRgb faintText;
    QRgb disabledText;
    QRgb accent;
    QRgb link;
};

constexpr ThemeColours kDarkTheme{0x2d3036, 0x222429, 0x3b3f47, 0x17181b, 0x1a1b1f,
                                  0xe3e6eb, 0x9ca3ae, 0x6a707a, 0x3574c4, 0x7db4f5};
constexpr ThemeColours kLightTheme{0xeff0f2, 0xffffff, 0xf6f7f8, 0xc2c6cc, 0xa9aeb6,
                                   0x1f2329, 0x5f6670, 0xa3a8b0, 0x2f6fc0, 0x1a5fb4};

QPalette paletteOfTheme(const ThemeColours& theme) {
    QPalette palette{QColor(theme.button), QColor(theme.window)};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.disabledText);
    }
    palette.setColor(QPalette::Base, theme.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, theme.window);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.base);
    palette.setColor(QPalette::PlaceholderText, theme.faintText);
    palette.setColor(QPalette::Mid, theme.line);
    palette.setColor(QPalette::Dark, theme.canvas);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.link);
    return palette;
}

/// Fusion, flattened, and with what it loses on a dark palette put back: ticked buttons and the edges of check boxes.
class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_PanelButtonTool && option->state.testFlag(State_AutoRaise)) {
            drawToolPlate(*option, *painter);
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

void applyTheme(bool light) {
    const QPalette palette = paletteOfTheme(light ? kLightTheme : kDarkTheme);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

}  // namespace

void installThemes(Workbench& workbench) {
    if (!dynamic_cast<EditorStyle*>(QApplication::style()))
        QApplication::setStyle(new EditorStyle);
    const QString remembered = QSettings().value("theme", "dark").toString();
    applyTheme(remembered == "light");

    auto* group = new QActionGroup(&workbench);
    const auto offer = [&](const QString& name, const QString& text) {
        const ActionSpec spec{.id = "theme." + name, .text = text, .menu = "View/T&heme", .group = 90};
        group->addAction(workbench.actions().addToggle(spec, name == remembered, [name](bool chosen) {
            if (chosen) {
                QSettings().setValue("theme", name);
                applyTheme(name == "light");
            }
        }));
    };
    offer("dark", QObject::tr("&Dark"));
    offer("light", QObject::tr("&Light"));
}

}  // namespace ww
