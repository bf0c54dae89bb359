#pragma once

#include "editor/assets/asset_preview.h"
#include "tools/assets/text_pages.h"

#include <QTimer>

class QPlainTextEdit;
class QSpinBox;

namespace ww {

class PictureStrip;
class SentenceLabel;
class Workbench;

/// Edits a help or end text beside a picture of the page that the cursor is on. Typing reaches the document as it
/// goes, and is one undo step until something else is done.
class TextPane : public AssetPreview {
public:
    TextPane(Workbench& workbench, const QAction& save);

    void showEntry(const AssetEntry& entry) override;
    void activate() override;
    void finishEditing() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void store();
    void layOut();
    void followCursor();
    void showPage();

    Workbench& m_workbench;
    const QAction& m_save;
    AssetEntry m_entry;
    TextLayout m_layout;
    PictureStrip* m_picture;
    QSpinBox* m_page;
    SentenceLabel* m_problems;
    QPlainTextEdit* m_editor;
    QTimer m_delay;
    bool m_isTyping = false;  ///< Some of it is in the document, even if the editor has undone it since.
};

}  // namespace ww
