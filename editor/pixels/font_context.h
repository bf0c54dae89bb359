#pragma once

#include "editor/pixels/art_context.h"
#include "formats/graphics/font.h"

class QLineEdit;
class QListWidget;
class QSpinBox;

namespace ww {

class PictureStrip;

/// A font's characters to choose from, the width of one, and a line of text set in it.
class FontContext : public ArtContext {
public:
    FontContext(const Project& project, ContextCalls calls);

    void showPlace(const DrawnPlace& where) override;
    void showImage(const IndexedImage& image) override;

private:
    void setWidth(int width);
    void showSample();

    const Project& m_project;
    ContextCalls m_calls;
    DrawnPlace m_where;
    Font m_font;
    IndexedImage m_image;
    QListWidget* m_characters;
    QSpinBox* m_width;
    QLineEdit* m_words;
    PictureStrip* m_sample;
};

}  // namespace ww
