#include "editor/pixels/picture_context.h"

#include "editor/assets/asset_pictures.h"
#include "tools/assets/listing.h"
#include "tools/paint/tile_pictures.h"

#include <QBoxLayout>

namespace ww {

PictureContext::PictureContext(const Project& project) : m_project(project), m_picture(new PictureStrip) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_picture);
}

void PictureContext::showPlace(const DrawnPlace& where) {
    m_palette = formatAt(m_project, where.place).palette;
}

void PictureContext::showImage(const IndexedImage& image) {
    m_picture->setItems({{toQImage(image, m_palette), {}}});
}

}  // namespace ww
