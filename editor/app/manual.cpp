#include "editor/app/manual.h"

#include "editor/workbench/workbench.h"

#include <QMainWindow>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolBar>

namespace ww {
namespace {

constexpr int kManualWidth = 940;

/// Shows Markdown as a code host would: with room around its parts, and with links to headings.
class ManualPage final : public QTextBrowser {
public:
    using QTextBrowser::QTextBrowser;

    QVariant loadResource(int type, const QUrl& name) override {
        const QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage image = QImage::fromData(resource.toByteArray());
        return image.scaledToWidth(std::min(image.width(), kManualWidth - 90), Qt::SmoothTransformation);
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        document()->setDocumentMargin(20);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame))
                table->setFormat(spaced(table->format()));
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0)
                markHeading(block);
        }
        scrollToAnchor(name.fragment());
    }

private:
    static QTextTableFormat spaced(QTextTableFormat format) {
        format.setCellPadding(4);
        format.setBorderCollapse(true);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        return format;
    }

    static void markHeading(const QTextBlock& block) {
        QTextCursor cursor(block);
        QTextBlockFormat room;
        room.setTopMargin(18);
        room.setBottomMargin(6);
        cursor.mergeBlockFormat(room);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-')});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
};

QWidget* makeManualWindow(QWidget& parent) {
    auto* window = new QMainWindow(&parent);
    window->setObjectName("manual");
    window->setWindowTitle(QObject::tr("Wolfwright Manual"));
    window->resize(kManualWidth, parent.height() * 9 / 10);
    auto* page = new ManualPage(window);
    page->setOpenExternalLinks(true);
    window->setCentralWidget(page);

    QToolBar* bar = window->addToolBar(QObject::tr("Navigation"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction* back = bar->addAction(themedIcon("arrow-left"), QObject::tr("Back"), QKeySequence::Back, page,
                                   &QTextBrowser::backward);
    back->setEnabled(false);
    QObject::connect(page, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    bar->addAction(themedIcon("list-ul"), QObject::tr("Contents"), page, &QTextBrowser::home);
    page->setSource(QUrl("qrc:/manual/README.md"));
    return window;
}

}  // namespace

QAction* installManual(Workbench& workbench) {
    auto show = [&workbench, window = QPointer<QWidget>()]() mutable {
        if (window == nullptr)
            window = makeManualWindow(workbench.window());
        window->show();
        window->raise();
        window->activateWindow();
    };
    return workbench.actions().add({.id = "help.manual",
                                    .text = QObject::tr("&Manual"),
                                    .menu = "Help",
                                    .group = 10,
                                    .icon = "book",
                                    .shortcut = "F1",
                                    .help = QObject::tr("Read the tutorial and the reference pages.")},
                                   show);
}

}  // namespace ww
