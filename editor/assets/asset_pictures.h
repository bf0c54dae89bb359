#pragma once

#include "tools/assets/listing.h"

#include <QImage>
#include <QWidget>

#include <functional>

namespace ww {

/// A picture of anything that has one, including end screens, palettes and the first page of a text. Otherwise null.
[[nodiscard]] QImage pictureOfAsset(const Project& project, AssetPlace place, const Asset& asset);

/// What transparency is shown as.
[[nodiscard]] QBrush chequerboard();
/// Draws a picture as large as fits, by whole steps from twice its size, over a chequerboard.
void paintFitted(QPainter& painter, const QRect& room, const QImage& image);
/// Draws levels from 0 to 1 as bars, about the middle or from the bottom.
void paintLevels(QPainter& painter, const QRectF& room, const std::vector<float>& levels, bool centred,
                 const QColor& colour);

/// Pictures side by side, each with a caption.
class PictureStrip : public QWidget {
public:
    struct Item {
        QImage image;
        QString caption;
        bool isMarked = false;
    };

    /// With more pictures than `mostAcross`, it has several rows.
    explicit PictureStrip(int mostAcross = 16);

    /// Null pictures are left out.
    void setItems(std::vector<Item> items);
    [[nodiscard]] const std::vector<Item>& items() const { return m_items; }
    /// Called with the place of a picture among items().
    void onClick(std::function<void(int)> clicked);
    [[nodiscard]] QRect cellOf(int index) const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int m_mostAcross;
    std::vector<Item> m_items;
    std::function<void(int)> m_clicked;
};

}  // namespace ww
