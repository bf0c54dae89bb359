#include "tests/editor/assets/browser_driver.h"

#include "formats/exchange/png.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QMimeData>
#include <QToolBar>

namespace ww::test {
namespace {

void insist(bool holds, const QString& otherwise) {
    if (!holds)
        throw std::runtime_error(otherwise.toStdString());
}

void clickListRow(QListWidget& list, int row) {
    QApplication::processEvents();
    insist(list.item(row) != nullptr, QString("There is no row %1").arg(row));
    list.scrollToItem(list.item(row));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
}

}  // namespace

BrowserDriver::BrowserDriver(Browser browser, Project project) : PlayDriver(std::move(project)), m_opened(set()) {
    const QString id = browser == Browser::Graphics ? "assets.graphics" : "assets.audio";
    choose(id);
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (widget->objectName() == id)
            m_browser = qobject_cast<QMainWindow*>(widget);
    }
    insist(m_browser != nullptr, "The browser did not open");
}

BrowserDriver::BrowserDriver(Browser browser, const GameSet& set)
    : BrowserDriver(browser, set, std::make_shared<Scratch>()) {}

BrowserDriver::BrowserDriver(Browser browser, const GameSet& set, const std::shared_ptr<Scratch>& folder)
    : BrowserDriver(browser, must(Project::open(writeSetFiles(set, *folder / "set")))) {
    m_setFolder = folder;
}

void BrowserDriver::pick(Shelf shelf, int row) {
    clickListRow(part<QListWidget>("shelves"),
                 static_cast<int>(shelf) - (isSound(shelf) ? static_cast<int>(Shelf::Samples) : 0));
    if (row >= 0)
        clickListRow(part<ShelfView>(), row);
    QApplication::processEvents();
}

void BrowserDriver::pickNumber(Shelf shelf, int number) {
    const auto assets = assetsOn(set(), shelf);
    pick(shelf, static_cast<int>(std::ranges::find(assets, number, &std::pair<int, Asset>::first) - assets.begin()));
}

void BrowserDriver::key(const QString& keys) {
    giveKeyboardTo(*m_browser);
    press(keys);
}

void BrowserDriver::command(const QString& name) {
    QWidget* button = nullptr;
    for (const QToolBar* bar : m_browser->findChildren<QToolBar*>())
        button = button != nullptr ? button : bar->widgetForAction(m_browser->findChild<QAction*>(name));
    insist(button != nullptr && button->isEnabled(), "No enabled button " + name);
    QTest::mouseClick(button, Qt::LeftButton);
}

QString BrowserDriver::answerPreview(const std::function<void()>& open, const Look& look) {
    QString warnings;
    withDialog(open, [&](QDialog& dialog) {
        if (look)
            look(dialog);
        warnings = child<QLabel>(dialog, "warnings").text();
        if (dialog.isVisible())
            QTest::keyClick(&dialog, Qt::Key_Return);
    });
    return warnings;
}

QString BrowserDriver::import(const QString& name, const Path& path, const Look& look) {
    prompts().willChoose(path);
    const auto open = [&] {
        command(name);
        insist(prompts().errors.isEmpty(), prompts().errors.join(' '));
    };
    return answerPreview(open, look);
}

void BrowserDriver::drop(const std::vector<Path>& paths, QWidget& widget, QPoint point, const Look& look) {
    QList<QUrl> urls;
    for (const Path& path : paths)
        urls << QUrl::fromLocalFile(pathText(path));
    QMimeData files;
    files.setUrls(urls);
    const QPoint at = widget.mapTo(m_browser, point);
    const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter(at, offered, &files, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent release(at, offered, &files, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(m_browser->windowHandle(), &enter);
    QApplication::sendEvent(m_browser->windowHandle(), &release);
    insist(release.isAccepted() && release.dropAction() == Qt::CopyAction, "The drop was not taken as a copy");
    answerPreview([] {}, look);
}

void BrowserDriver::exportAll(const QString& form, const Path& folder) {
    prompts().willAnswer(form);
    prompts().willChoose(folder);
    command("exportAll");
    finishJobs();
}

Project BrowserDriver::saved() {
    key("Ctrl+S");
    finishJobs();
    insist(prompts().errors.isEmpty() && !document().isModified(), "The save failed: " + prompts().errors.join(' '));
    return must(Project::open(folder()));
}

void BrowserDriver::checkOneStep() {
    insist(document().undoStack().index() == 1, QString("There are %1 steps").arg(document().undoStack().index()));
    insist(haveSameAssets(saved().set(), set()), "The set opens again with other assets");
    key("Ctrl+Z");
    insist(haveSameAssets(set(), m_opened), "Undoing did not bring the assets back");
}

Path BrowserDriver::file(const char* name, ByteView bytes) {
    must(writeFile(m_files / name, bytes));
    return m_files / name;
}

Path BrowserDriver::png(const char* name, const IndexedImage& image) {
    return file(name, must(encodePng(image, document().definitions().palette)));
}

Path BrowserDriver::png(const char* name, const QImage& image) {
    insist(image.save(pathText(m_files / name)), "Cannot write a PNG");
    return m_files / name;
}

void toggleBox(QDialog& dialog, const QString& name) {
    auto& box = EditorDriver::child<QCheckBox>(dialog, name);
    insist(box.isVisible(), "The dialog does not offer " + name);
    QTest::keyClick(&box, Qt::Key_Space);
}

QString notesOf(QDialog& dialog) {
    return EditorDriver::child<QLabel>(dialog, "notes").text();
}

bool haveSameAssets(const GameSet& a, const GameSet& b) {
    return std::ranges::all_of(kAssetKinds, [&](AssetKind kind) { return assetsOf(a, kind) == assetsOf(b, kind); });
}

}  // namespace ww::test
