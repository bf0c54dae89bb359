#include "editor/play/keys_dialog.h"

#include "editor/play/key_names.h"
#include "editor/play/play_controller.h"
#include "engine/platform/gamepads.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace ww {

KeysDialog::KeysDialog(PlayController& controller, QWidget* parent)
    : QDialog(parent),
      m_bindings(controller.settings().controls.bindings),
      m_list(new QTreeWidget),
      m_prompt(new QLabel) {
    setWindowTitle(tr("Play Keys"));
    m_list->setHeaderLabels({tr("Control"), tr("Keys and buttons")});
    m_list->setRootIsDecorated(false);
    for (const ControlInfo& info : allControls())
        new QTreeWidgetItem(m_list, {QString::fromUtf8(info.label)});
    m_list->resizeColumnToContents(0);
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_prompt->setTextFormat(Qt::PlainText);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto addButton = [&](const QString& text, std::function<void()> run) {
        connect(buttons->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, this, [this, run] {
            run();
            refresh();
        });
    };
    addButton(tr("&Add a Key"), [this] { listen(); });
    addButton(tr("C&lear"), [this] { m_bindings.clear(selected()); });
    addButton(tr("&Defaults"), [this] { m_bindings = {}; });
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list);
    column->addWidget(m_prompt);
    column->addWidget(buttons);

    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &KeysDialog::listen);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &controller, [this, &controller] {
        PlaySettings settings = controller.settings();
        settings.controls.bindings = m_bindings;
        controller.setSettings(std::move(settings));
    });
    connect(&m_padTimer, &QTimer::timeout, this, [this] {
        const auto keys = m_gamepads->read().keys;
        if (const auto pressed = std::ranges::find(keys, true, &KeyChange::down); pressed != keys.end())
            stopListening(pressed->key);
    });
    refresh();
    resize(520, 480);
}

KeysDialog::~KeysDialog() = default;

bool KeysDialog::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWidgetType())
        return false;
    switch (event->type()) {
    case QEvent::ShortcutOverride: event->accept(); return true;
    case QEvent::KeyPress: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        stopListening(key.key() == Qt::Key_Escape ? std::string() : keyNameOf(key));
        return true;
    }
    case QEvent::MouseButtonPress: stopListening(keyNameOf(static_cast<QMouseEvent*>(event)->button())); return true;
    case QEvent::Wheel:
        stopListening(std::string(static_cast<QWheelEvent*>(event)->angleDelta().y() > 0 ? kWheelUp : kWheelDown));
        return true;
    default: return false;
    }
}

Control KeysDialog::selected() const {
    return static_cast<Control>(m_list->currentIndex().row());
}

void KeysDialog::listen() {
    m_gamepads = std::make_unique<Gamepads>();
    m_padTimer.start(20);
    qApp->installEventFilter(this);
    refresh();
}

void KeysDialog::stopListening(const std::string& key) {
    qApp->removeEventFilter(this);
    m_padTimer.stop();
    m_gamepads.reset();
    if (!key.empty())
        m_bindings.bind(selected(), key);
    refresh();
}

void KeysDialog::refresh() {
    for (const ControlInfo& info : allControls()) {
        m_list->topLevelItem(static_cast<int>(info.control))
            ->setText(1, QString::fromStdString(m_bindings.describe(info.control)));
    }
    m_prompt->setText(m_gamepads ? tr("Press a key or button for \"%1\", or Esc.").arg(m_list->currentItem()->text(0))
                                 : tr("Double-click a control to add a key to it."));
}

}  // namespace ww
