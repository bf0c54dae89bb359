#include "editor/pixels/wall_context.h"

#include "editor/assets/asset_pictures.h"
#include "formats/exchange/sheets.h"
#include "tools/assets/dark_twin.h"
#include "tools/paint/tile_pictures.h"
#include "tools/project/project.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace ww {

WallContext::WallContext(const Project& project, const ContextCalls& calls)
    : m_project(project),
      m_tiled(new PictureStrip),
      m_pair(new PictureStrip),
      m_keepTwin(new QCheckBox(tr("Keep the dark &twin in step"))) {
    m_tiled->setObjectName("tiled");
    m_pair->setObjectName("pair");
    m_pair->setFixedHeight(164);
    m_pair->onClick([this, open = calls.open](int side) { open({{Shelf::Walls, m_place->number / 2 * 2 + side}}); });
    m_keepTwin->setObjectName("keepTwin");
    m_keepTwin->setToolTip(tr("Each pixel that you change is darkened onto the east and west faces"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tiled, 1);
    column->addWidget(m_pair);
    column->addWidget(m_keepTwin);
}

void WallContext::showPlace(const DrawnPlace& where) {
    const auto twin =
        hasDarkTwin(where.place) ? assetAt(m_project.set(), {Shelf::Walls, where.place.number + 1}) : std::nullopt;
    m_keepTwin->setEnabled(twin.has_value());
    if (std::exchange(m_place, where.place) != where.place)
        m_keepTwin->setChecked(
            twin && isShadeOf(*twin, *assetAt(m_project.set(), where.place), m_project.definitions().palette));
}

void WallContext::showImage(const IndexedImage& image) {
    const Palette& palette = m_project.definitions().palette;
    m_tiled->setItems({{toQImage(sheetOfImages(std::vector(9, image), 3), palette), {}}});
    std::vector<PictureStrip::Item> pair;
    for (const int side : {0, 1}) {
        const AssetPlace page{Shelf::Walls, m_place->number / 2 * 2 + side};
        if (const auto shown = page == m_place ? image : drawingAt(m_project, {page}))
            pair.push_back(
                {toQImage(*shown, palette), side == 0 ? tr("North and south") : tr("East and west"), page == m_place});
    }
    m_pair->setItems(std::move(pair));
}

bool WallContext::keepsTwin() const {
    return m_keepTwin->isEnabled() && m_keepTwin->isChecked();
}

}  // namespace ww
