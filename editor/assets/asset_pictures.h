#pragma once

#include "tools/assets/listing.h"

#include <QImage>
#include <QWidget>

namespace ww {

/// A picture of anything that has one, including end screens, palettes and the first page of a text. Otherwise null.
[[nodiscard]] QImage pictureOfAsset(const Project& project, AssetPlace place, const Asset& asset);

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
    };

    PictureStrip();

    /// Null pictures are left out.
    void setItems(std::vector<Item> items);
    [[nodiscard]] const std::vector<Item>& items() const { return m_items; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Item> m_items;
};

}  // namespace ww
