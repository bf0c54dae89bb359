#pragma once

#include "tests/editor/support/editor_driver.h"
#include "tests/support/sketch/sketch.h"

#include <QComboBox>
#include <QListWidget>

namespace ww::test {

/// The editor, with the steps that the tests of drawing share.
class DrawingDriver : public EditorDriver {
public:
    using EditorDriver::EditorDriver;

    [[nodiscard]] const TileSelection& selection() { return workbench().drawing().selection(); }
    [[nodiscard]] Brush brush(Qt::MouseButton button = Qt::LeftButton) { return workbench().drawing().brush(button); }

    /// Searches the palette by keyboard, and takes the first entry for the left button.
    void paintWith(const QString& search) {
        press("/");
        type(search);
        press("Return");
    }

    void clickEntry(const QString& name, Qt::MouseButton button = Qt::LeftButton,
                    Qt::KeyboardModifiers modifiers = {}) {
        clickItem(panel<QListWidget>("palette", "paletteEntries"), name, button, modifiers);
    }

    static void clickItem(QListWidget& list, const QString& name, Qt::MouseButton button = Qt::LeftButton,
                          Qt::KeyboardModifiers modifiers = {}) {
        const auto items = list.findItems(name, Qt::MatchExactly);
        if (items.isEmpty())
            throw std::runtime_error("The list has no " + name.toStdString());
        QCoreApplication::processEvents();
        list.scrollToItem(items.front());
        QTest::mouseClick(list.viewport(), button, modifiers, list.visualItemRect(items.front()).center());
    }

    void clickButton(const QString& panelId, const QString& name) {
        for (QWidget* button : panel(panelId).findChildren<QWidget*>(name)) {
            if (button->isVisible())
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        throw std::runtime_error("No such button shows: " + name.toStdString());
    }

    /// Steps to an item with the arrow keys of the open list.
    static void pick(QComboBox& box, const QString& text) {
        box.showPopup();
        QCoreApplication::processEvents();
        QTest::keyClick(box.view(), Qt::Key_Home);
        for (int row = 0; row < box.count() && box.view()->currentIndex().data() != text; ++row)
            QTest::keyClick(box.view(), Qt::Key_Down);
        if (box.view()->currentIndex().data() != text)
            throw std::runtime_error("The box offers no " + text.toStdString());
        QTest::keyClick(box.view(), Qt::Key_Return);
        // With no window manager, nothing hands the focus back when the list closes.
        box.activateWindow();
        if (!QTest::qWaitFor([&box] { return QGuiApplication::focusWindow() == box.window()->windowHandle(); }))
            throw std::runtime_error("The window did not get the focus back");
    }

    void fillIn(QWidget& field, const QString& text) {
        field.setFocus();
        press("Ctrl+A");
        type(text);
    }

    [[nodiscard]] QImage tilePicture(TilePos pos) {
        return view().viewport()->grab(view().mapGeometry().rectOf(pos).toRect().adjusted(4, 4, -4, -4)).toImage();
    }
};

}  // namespace ww::test
