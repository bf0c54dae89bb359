#include "editor/assets/text_pane.h"

#include "editor/assets/asset_commands.h"
#include "editor/assets/asset_pictures.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/asset_edits.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace ww {

TextPane::TextPane(Workbench& workbench)
    : m_workbench(workbench),
      m_picture(new PictureStrip),
      m_page(new QSpinBox),
      m_problems(new QLabel),
      m_editor(new QPlainTextEdit) {
    m_picture->setObjectName("page");
    m_picture->setMinimumSize(328, 208);
    m_page->setPrefix(tr("Page "));
    m_page->setAccessibleName(tr("Page"));
    m_problems->setObjectName("problems");
    m_problems->setTextFormat(Qt::PlainText);
    m_problems->setWordWrap(true);
    m_editor->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_editor->setAccessibleName(tr("Text"));
    m_editor->setToolTip(
        tr("^P new page\n^E end of the text\n^Chh colour, in hex\n^Gy,x,n picture in chunk n\n^Ly,x move the pen\n^; "
           "comment"));
    m_editor->setTabStopDistance(m_editor->fontMetrics().horizontalAdvance(' '));
    m_editor->installEventFilter(this);
    auto* row = new QHBoxLayout;
    row->addWidget(m_page, 0, Qt::AlignTop);
    row->addWidget(m_problems, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_picture, 2);
    column->addLayout(row);
    column->addWidget(m_editor, 3);

    connect(m_editor, &QPlainTextEdit::textChanged, this, &TextPane::layOut);
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &TextPane::followCursor);
    connect(m_page, &QSpinBox::valueChanged, this, &TextPane::showPage);
}

void TextPane::showEntry(const AssetEntry& entry) {
    const bool isSame = entry.place == m_entry.place && entry.asset == m_entry.asset;
    m_entry = entry;
    if (!isSame)
        m_editor->setPlainText(toQString(editableText(entry.asset.data.view())));
    layOut();
}

void TextPane::activate() {
    m_editor->setFocus();
}

void TextPane::finishEditing() {
    if (!m_editor->document()->isModified())
        return;
    m_editor->document()->setModified(false);
    m_entry.asset.data = Blob(textChunkOf(m_editor->toPlainText().toStdString()));
    std::ignore = m_workbench.document().changeProject(tr("Edit %1").arg(toQString(describe(m_entry.place))),
                                                       [this](Project& project) {
                                                           if (assetAt(project.set(), m_entry.place))
                                                               replaceAsset(project, m_entry.place, m_entry.asset);
                                                           return Result<>();
                                                       });
}

bool TextPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto isSaveKey = [&] {
        const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
        return m_workbench.actions().find("file.save")->shortcuts().contains(keys);
    };
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Leave ||
        (event->type() == QEvent::ShortcutOverride && isSaveKey()))
        finishEditing();
    return false;
}

void TextPane::layOut() {
    m_layout =
        layOutText(m_workbench.document().project().set(), asText(textChunkOf(m_editor->toPlainText().toStdString())));
    m_problems->setText(toQStrings(m_layout.problems).join('\n'));
    m_page->setRange(1, std::max(1, static_cast<int>(m_layout.pages.size())));
    m_page->setSuffix(tr(" of %1").arg(m_page->maximum()));
    followCursor();
    showPage();
}

void TextPane::followCursor() {
    const int line = m_editor->textCursor().blockNumber();
    m_page->setValue(static_cast<int>(
        std::ranges::count_if(m_layout.pages, [&](const TextPage& page) { return page.firstLine <= line; })));
}

void TextPane::showPage() {
    const Palette& colours = m_workbench.document().definitions().palette;
    m_picture->setItems(
        {{m_page->value() > std::ssize(m_layout.pages) ? QImage()
                                                       : toQImage(m_layout.pages[m_page->value() - 1].image, colours),
          {}}});
}

}  // namespace ww
