#include "editor/rooms/prefabs_panel.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/edit/surroundings.h"
#include "tools/paint/map_painter.h"
#include "tools/rooms/prefabs.h"

#include <QPainter>

namespace ww {
namespace {

constexpr QSize kPrefabPictureSize(112, 88);

QPixmap pictureOfExample(const Map& example, TilePictures& pictures, double ratio) {
    constexpr int kDrawnTile = 32;
    const QImage drawn = renderMap(example, pictures, kDrawnTile);
    const QImage inner = drawn.copy(drawn.rect().adjusted(kDrawnTile, kDrawnTile, -kDrawnTile, -kDrawnTile));
    const QSize room = (kPrefabPictureSize * ratio).boundedTo(inner.size() * ratio * 0.6);
    const QImage fitted = inner.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPixmap picture(kPrefabPictureSize * ratio);
    picture.fill(Qt::transparent);
    QPainter(&picture).drawImage(picture.rect().center() - fitted.rect().center(), fitted);
    picture.setDevicePixelRatio(ratio);
    return picture;
}

}  // namespace

PrefabsPanel::PrefabsPanel(Workbench& workbench, const std::function<void(const Prefab&)>& choose) {
    setObjectName("prefabs");
    setAccessibleName(tr("Prefabs"));
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setWordWrap(true);
    setIconSize(kPrefabPictureSize);
    const QSize cell = kPrefabPictureSize + QSize(8, 2 * fontMetrics().lineSpacing() + 8);
    setGridSize(cell);
    for (const Prefab& prefab : prefabs())
        (new QListWidgetItem(toQString(prefab.name), this))->setSizeHint(cell - QSize(2, 2));
    drawPictures(workbench);
    setCurrentRow(0);
    const auto take = [this, choose](const QListWidgetItem* item) {
        if (item)
            choose(prefabs()[row(item)]);
    };
    connect(this, &QListWidget::itemClicked, this, take);
    connect(this, &QListWidget::itemActivated, this, take);
    connect(&workbench.document(), &Document::assetsChanged, this, [this, &workbench] { drawPictures(workbench); });
}

void PrefabsPanel::drawPictures(Workbench& workbench) {
    const Document& document = workbench.document();
    for (int index = 0; index < count(); ++index) {
        const Prefab& prefab = prefabs()[index];
        const auto example = prefabExample(document.definitions(), prefab, defaultWallCode(document.definitions()));
        QIcon icon = example ? pictureOfExample(*example, document.pictures(), devicePixelRatioF()) : QIcon();
        icon.addPixmap(icon.pixmap(kPrefabPictureSize, devicePixelRatioF()), QIcon::Selected);
        item(index)->setIcon(icon);
        item(index)->setToolTip(plainTooltip(example ? toQString(prefab.purpose) : sentenceOf(example.error())));
        item(index)->setFlags(example ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
    }
}

}  // namespace ww
