#include "editor/workbench/icons.h"

#include "embedded/icons.h"
#include "formats/base/bytes.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

#include <SDL_image.h>

namespace ww {
namespace {

/// Empty for a name that the build did not collect.
std::string_view svgOfIcon(const QString& name) {
    const std::string start = name.toStdString() + ' ';
    for (std::string_view rest = asText(embedded::icons()); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        if (line.starts_with(start))
            return line.substr(start.size());
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    }
    return {};
}

QPixmap pictureOfSvg(const QByteArray& svg, int side) {
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> file(
        SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), SDL_RWclose);
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> drawn(IMG_LoadSizedSVG_RW(file.get(), side, side),
                                                                         SDL_FreeSurface);
    if (!drawn)
        return {};
    const QImage image(static_cast<const uchar*>(drawn->pixels), drawn->w, drawn->h, drawn->pitch,
                       QImage::Format_RGBA8888);
    return QPixmap::fromImage(image.copy(0, 0, side, side));
}

class ThemedIconEngine final : public QIconEngine {
public:
    ThemedIconEngine(QString name, std::string_view svg, QColor colour)
        : m_name(std::move(name)), m_svg(svg), m_colour(colour) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_svg, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const int side = std::min(size.width(), size.height());
        const QString colour = colourFor(mode).name();
        const QString key = QString("icon %1 %2 %3").arg(m_name, colour).arg(side);
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            QByteArray svg(m_svg.data(), std::ssize(m_svg));
            picture = pictureOfSvg(svg.replace("currentColor", colour.toLatin1()), side);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    [[nodiscard]] QColor colourFor(QIcon::Mode mode) const {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::WindowText);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return m_colour.isValid() ? m_colour : palette.color(QPalette::WindowText);
    }

    QString m_name;
    std::string_view m_svg;
    QColor m_colour;
};

}  // namespace

QIcon themedIcon(const QString& name) {
    return themedIcon(name, QColor());
}

QIcon themedIcon(const QString& name, const QColor& colour) {
    const std::string_view svg = name.isEmpty() ? std::string_view() : svgOfIcon(name);
    if (svg.empty() && !name.isEmpty())
        qWarning("The build did not collect the icon %s.", qPrintable(name));
    return svg.empty() ? QIcon() : QIcon(new ThemedIconEngine(name, svg, colour));
}

}  // namespace ww
