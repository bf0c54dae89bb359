#pragma once

#include "editor/pixels/art_context.h"

namespace ww {

class PictureStrip;

/// A picture with no grid or selection over it.
class PictureContext : public ArtContext {
public:
    explicit PictureContext(const Project& project);

    void showPlace(const DrawnPlace& where) override;
    void showImage(const IndexedImage& image) override;

private:
    const Project& m_project;
    Palette m_palette{};
    PictureStrip* m_picture;
};

}  // namespace ww
