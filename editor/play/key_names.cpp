#include "editor/play/key_names.h"

#include "engine/session/bindings.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <bit>

namespace ww {
namespace {

/// What a key that types something is on a US keyboard, or 0. The symbol that Qt reports changes with Shift and with
/// the layout, and may not be the same going down as coming up.
char characterAtPlaceOf(const QKeyEvent& event) {
    constexpr std::string_view kPlain = "1234567890-=[];'`\\,./";
    constexpr std::string_view kShifted = "!@#$%^&*()_+{}:\"~|<>?";
    // By a PC's scan code, with a space for any other key.
    constexpr std::string_view kByScanCode = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    constexpr quint32 kEvdevOffset = 8;
    const QString platform = QGuiApplication::platformName();
    const bool evdev = platform == "xcb" || platform.startsWith("wayland");
    if (event.nativeScanCode() == 0 || (!evdev && platform != "windows")) {
        const std::size_t place =
            event.key() < 128 ? kShifted.find(static_cast<char>(event.key())) : std::string_view::npos;
        return place == std::string_view::npos ? '\0' : kPlain[place];
    }
    const quint32 code = event.nativeScanCode() - (evdev ? kEvdevOffset : 0);
    return code < kByScanCode.size() && kByScanCode[code] != ' ' ? kByScanCode[code] : '\0';
}

}  // namespace

std::string keyNameOf(const QKeyEvent& event) {
    if (const char character = characterAtPlaceOf(event); character != 0)
        return {character};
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
