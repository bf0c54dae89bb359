#include "editor/play/key_names.h"

#include "engine/session/bindings.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <bit>

namespace ww {
namespace {

/// The place of a key in the row of digits, or -1. With Shift down, Qt reports only the symbol above the digit.
qsizetype placeAmongDigits(const QKeyEvent& event) {
    const QString platform = QGuiApplication::platformName();
    const bool evdev = platform == "xcb" || platform.startsWith("wayland");
    if (event.nativeScanCode() == 0 || (!evdev && platform != "windows"))
        return event.key() < 128 ? QStringLiteral("!@#$%^&*()").indexOf(QChar(event.key())) : -1;
    const qsizetype place = qsizetype{event.nativeScanCode()} - (evdev ? 10 : 2);
    return place < 10 ? place : -1;
}

}  // namespace

std::string keyNameOf(const QKeyEvent& event) {
    if (const qsizetype place = placeAmongDigits(event); place >= 0)
        return std::to_string((place + 1) % 10);
    switch (event.key()) {
    case 0:
    case Qt::Key_unknown: return {};
    case Qt::Key_Control: return "Ctrl";
    case Qt::Key_Shift: return "Shift";
    case Qt::Key_Meta:  // Alt, with Shift down.
    case Qt::Key_Alt: return "Alt";
    case Qt::Key_Enter: return "Return";
    case Qt::Key_Backtab: return "Tab";
    default: return QKeySequence(event.key()).toString().toStdString();
    }
}

std::string keyNameOf(Qt::MouseButton button) {
    switch (button) {
    case Qt::LeftButton: return std::string(kMouseLeft);
    case Qt::MiddleButton: return std::string(kMouseMiddle);
    case Qt::RightButton: return std::string(kMouseRight);
    default: return "Mouse " + std::to_string(std::bit_width(static_cast<unsigned>(button)));
    }
}

}  // namespace ww
