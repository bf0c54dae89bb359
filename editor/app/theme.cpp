#include "editor/app/theme.h"

#include "editor/workbench/workbench.h"

#include <QActionGroup>
#include <QApplication>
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

void applyTheme(bool light) {
    const QPalette palette = paletteOfTheme(light ? kLightTheme : kDarkTheme);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

}  // namespace

void installThemes(Workbench& workbench) {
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
