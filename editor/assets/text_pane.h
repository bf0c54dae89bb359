#pragma once

#include "editor/assets/asset_preview.h"
#include "tools/assets/text_pages.h"

class QPlainTextEdit;
class QSpinBox;

namespace ww {

class PictureStrip;
class SentenceLabel;
class Workbench;

/// Edits a help or end text beside a picture of the page that the cursor is on. Typing becomes one undo step when the
/// focus or the pointer leaves the editor, and before saving.
class TextPane : public AssetPreview {
public:
    explicit TextPane(Workbench& workbench);

    void showEntry(const AssetEntry& entry) override;
    void activate() override;
    void finishEditing() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void followCursor();
    void showPage();

    Workbench& m_workbench;
    AssetEntry m_entry;
    TextLayout m_layout;
    PictureStrip* m_picture;
    QSpinBox* m_page;
    SentenceLabel* m_problems;
    QPlainTextEdit* m_editor;
};

}  // namespace ww
