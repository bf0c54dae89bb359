#pragma once

#include "editor/assets/shelf_view.h"
#include "tests/editor/play/play_driver.h"
#include "tests/support/sets/sample_set.h"

#include <QDialog>
#include <QLabel>

namespace ww::test {

/// The editor with one of its browsers open.
class BrowserDriver : public PlayDriver {
public:
    enum class Browser : std::uint8_t { Graphics, Audio };
    using Look = std::function<void(QDialog&)>;

    BrowserDriver(Browser browser, Project project);
    /// On a set that has been written to a scratch folder.
    explicit BrowserDriver(Browser browser, const GameSet& set = sampleSet());

    [[nodiscard]] QMainWindow& browser() { return *m_browser; }
    [[nodiscard]] const GameSet& set() { return document().project().set(); }
    template <typename Widget>
    [[nodiscard]] Widget& part(const QString& name = {}) {
        return child<Widget>(*m_browser, name);
    }
    [[nodiscard]] QString label(const QString& name) { return part<QLabel>(name).text(); }

    /// Clicks a shelf, and then a row of it unless that is -1.
    void pick(Shelf shelf, int row);
    void pickNumber(Shelf shelf, int number);
    /// Presses keys in the browser's window.
    void key(const QString& keys);
    /// Clicks a button of the toolbar.
    void command(const QString& name);
    /// Runs a command on a file, and after `look` accepts its preview if that is still up. Returns its warnings.
    QString import(const QString& name, const Path& path, const Look& look = {});
    /// Drags files onto a point of one of the browser's widgets.
    void drop(const std::vector<Path>& paths, QWidget& widget, QPoint point, const Look& look = {});
    void exportAll(const QString& form, const Path& folder);

    /// Saves, and reads the set from the disk again.
    [[nodiscard]] Project saved();
    /// Throws unless there is one step to undo, which a save keeps, and without which the set is as it was opened.
    void checkOneStep();

    /// Scratch files.
    Path file(const char* name, ByteView bytes);
    Path png(const char* name, const IndexedImage& image);
    Path png(const char* name, const QImage& image);

private:
    BrowserDriver(Browser browser, const GameSet& set, const std::shared_ptr<Scratch>& folder);

    QString answerPreview(const std::function<void()>& open, const Look& look);

    std::shared_ptr<Scratch> m_setFolder;
    Scratch m_files;
    GameSet m_opened;
    QMainWindow* m_browser = nullptr;
};

/// A base for test classes that work in the graphics browser.
class GraphicsFixture {
protected:
    void open(const GameSet& set) {
        m_editor.reset();
        m_editor = std::make_unique<BrowserDriver>(BrowserDriver::Browser::Graphics, set);
    }
    [[nodiscard]] const SwapFile& swap() const { return *m_editor->set().swap; }

    std::unique_ptr<BrowserDriver> m_editor;
};

/// Clicks a check box of a dialog.
void toggleBox(QDialog& dialog, const QString& name);
[[nodiscard]] QString notesOf(QDialog& dialog);
/// Whether two sets have the same art and sound.
[[nodiscard]] bool haveSameAssets(const GameSet& a, const GameSet& b);

}  // namespace ww::test
