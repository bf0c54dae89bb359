#pragma once

#include "editor/pixels/art_context.h"

class QCheckBox;

namespace ww {

class PictureStrip;

/// A wall beside itself, so that its seams show, and with its dark twin.
class WallContext : public ArtContext {
public:
    WallContext(const Project& project, const ContextCalls& calls);

    void showPlace(const DrawnPlace& where) override;
    void showImage(const IndexedImage& image) override;
    [[nodiscard]] bool keepsTwin() const;

private:
    const Project& m_project;
    std::optional<AssetPlace> m_place;
    PictureStrip* m_tiled;
    PictureStrip* m_pair;
    QCheckBox* m_keepTwin;
};

}  // namespace ww
