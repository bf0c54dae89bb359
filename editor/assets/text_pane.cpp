#include "editor/assets/text_pane.h"

#include "editor/assets/asset_pictures.h"
#include "editor/assets/sentence_label.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/asset_edits.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QSplitter>
#include <QTextCursor>

namespace ww {

TextPane::TextPane(Workbench& workbench, const QAction& save)
    : m_workbench(workbench),
      m_save(save),
      m_picture(new PictureStrip),
      m_page(new QSpinBox),
      m_problems(new SentenceLabel("problems", SentenceLabel::Tone::Warning)),
      m_editor(new QPlainTextEdit) {
    m_picture->setObjectName("page");
    m_picture->setMinimumSize(328, 208);
    m_page->setPrefix(tr("Page "));
    m_page->setAccessibleName(tr("Page"));
    m_editor->viewport()->setAcceptDrops(false);
    m_editor->setAcceptDrops(false);
    m_editor->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_editor->setAccessibleName(tr("Text"));
    m_editor->setToolTip(
        tr("^P new page\n^E end of the text\n^Chh colour, in hex\n^Gy,x,n picture in chunk n\n^Ly,x move the pen\n^; "
           "comment"));
    m_editor->setTabStopDistance(m_editor->fontMetrics().horizontalAdvance(' '));
    m_editor->installEventFilter(this);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_editor);
    auto* column = new QVBoxLayout(new QWidget(splitter));
    column->setContentsMargins({});
    column->addWidget(m_picture, 1);
    column->addWidget(m_page, 0, Qt::AlignHCenter);
    column->addWidget(m_problems);
    splitter->setSizes({400, 400});
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(splitter);

    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &TextPane::store);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        layOut();
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &TextPane::followCursor);
    connect(m_page, &QSpinBox::valueChanged, this, &TextPane::showPage);
}

void TextPane::showEntry(const AssetEntry& entry) {
    const bool isSame = entry.place == m_entry.place && entry.asset == m_entry.asset;
    m_entry = entry;
    if (!isSame) {
        m_editor->setPlainText(toQString(editableText(entry.asset.data.view())));
        m_isTyping = false;
    }
    layOut();
}

void TextPane::activate() {
    m_editor->setFocus();
}

void TextPane::finishEditing() {
    if (!m_editor->document()->isModified() && !m_isTyping)
        return;
    if (!startsWithPage(textChunkOf(m_editor->toPlainText().toStdString())))
        QTextCursor(m_editor->document()).insertText("^P\n");
    store();
    m_editor->document()->setModified(false);
    m_isTyping = false;
}

void TextPane::store() {
    if (!m_editor->document()->isModified() && !m_isTyping)
        return;
    m_isTyping = true;
    const QString typed = m_editor->toPlainText();
    const bool hasPage = startsWithPage(textChunkOf(typed.toStdString()));
    m_entry.asset.data = Blob(textChunkOf((hasPage ? typed : "^P\n" + typed).toStdString()));
    const auto replace = [this](Project& project) {
        if (const auto now = assetAt(project.set(), m_entry.place); now && now != m_entry.asset)
            replaceAsset(project, m_entry.place, m_entry.asset);
        return Result<>();
    };
    std::ignore =
        m_workbench.document().changeProject(tr("Edit %1").arg(toQString(describe(m_entry.place))), replace, true);
}

bool TextPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto isSaveKey = [&] {
        const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
        return m_save.shortcuts().contains(keys);
    };
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Leave ||
        (event->type() == QEvent::ShortcutOverride && isSaveKey()))
        finishEditing();
    return false;
}

void TextPane::layOut() {
    m_layout =
        layOutText(m_workbench.document().project().set(), asText(textChunkOf(m_editor->toPlainText().toStdString())));
    m_problems->setSentences(toQStrings(m_layout.problems));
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
