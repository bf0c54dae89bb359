#pragma once

#include "engine/session/bindings.h"

#include <QDialog>
#include <QTimer>

#include <memory>

class QLabel;
class QTreeWidget;

namespace ww {

class Gamepads;
class PlayController;

/// Lists the play controls, and binds keys, mouse buttons and controller buttons to them by having them pressed.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(PlayController& controller, QWidget* parent);
    ~KeysDialog() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Control selected() const;
    void listen();
    /// An empty key binds nothing.
    void stopListening(const std::string& key);
    void refresh();

    Bindings m_bindings;
    QTreeWidget* m_list;
    QLabel* m_prompt;
    std::unique_ptr<Gamepads> m_gamepads;  ///< Set while listening.
    QTimer m_padTimer;
};

}  // namespace ww
