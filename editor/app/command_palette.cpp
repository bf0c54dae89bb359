#include "editor/app/command_palette.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QPainter>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <map>

namespace ww {
namespace {

constexpr const char* kPaletteActionId = "help.commands";

struct CommandEntry {
    QString name;
    QString place;  ///< Its menu.
    QString shortcut;
    QString help;
    QIcon icon;
    std::function<void()> run;
};

std::vector<CommandEntry> commandEntries(Workbench& workbench) {
    std::vector<CommandEntry> entries;
    for (const auto& [spec, action] : workbench.actions().entries()) {
        if (!action->isEnabled() || !action->isVisible() || spec.id == kPaletteActionId)
            continue;
        entries.push_back({plainLabel(action->text()), menuLabel(spec),
                           action->shortcut().toString(QKeySequence::NativeText), spec.help, action->icon(),
                           [target = action] { target->trigger(); }});
    }
    Document& document = workbench.document();
    for (const MapId id : document.mapIds()) {
        const std::string name = document.definitions().slotName(document.slotOf(id)) + "  " + document.map(id).name;
        entries.push_back({.name = toQString(name),
                           .place = QObject::tr("Go to map"),
                           .icon = themedIcon("map"),
                           .run = [&document, id] { document.setCurrent(id); }});
    }
    return entries;
}

/// Lower is better. Empty unless the entry has every word.
std::optional<int> commandRank(const CommandEntry& entry, const QStringList& words) {
    int rank = 0;
    for (const QString& word : words) {
        if (entry.name.startsWith(word, Qt::CaseInsensitive))
            continue;
        if (entry.name.contains(' ' + word, Qt::CaseInsensitive))
            rank += 1;
        else if (entry.name.contains(word, Qt::CaseInsensitive) || entry.place.contains(word, Qt::CaseInsensitive))
            rank += 2;
        else if (entry.help.contains(word, Qt::CaseInsensitive))
            rank += 10;
        else
            return std::nullopt;
    }
    return rank;
}

class CommandPalette final : public QDialog {
public:
    explicit CommandPalette(Workbench& workbench)
        : QDialog(&workbench.window(), Qt::Popup), m_entries(commandEntries(workbench)) {
        m_search->setPlaceholderText(tr("Type a command or a map"));
        m_search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
        m_search->installEventFilter(this);
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 8, 8, 8);
        layout->addWidget(m_search);
        layout->addWidget(m_list);

        connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
        connect(m_search, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        filter({});
        resize(620, 400);
        move(workbench.window().mapToGlobal(QPoint((workbench.window().width() - width()) / 2, 70)));
        m_search->setFocus();
    }

    /// Null if nothing matches.
    [[nodiscard]] const CommandEntry* chosen() const {
        const QTreeWidgetItem* item = m_list->currentItem();
        return item ? &m_entries[item->data(0, Qt::UserRole).toInt()] : nullptr;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == m_search && event->type() == QEvent::KeyPress) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
                return QCoreApplication::sendEvent(m_list, event);
        }
        return QDialog::eventFilter(watched, event);
    }

private:
    void filter(const QString& query) {
        const QStringList words = query.split(' ', Qt::SkipEmptyParts);
        std::multimap<int, int> ranked;
        for (int index = 0; index < std::ssize(m_entries); ++index) {
            if (const auto rank = commandRank(m_entries[index], words))
                ranked.emplace(*rank, index);
        }
        QPixmap noIcon(16, 16);
        noIcon.fill(Qt::transparent);
        m_list->clear();
        for (const auto& [rank, index] : ranked) {
            const CommandEntry& entry = m_entries[index];
            auto* item = new QTreeWidgetItem(m_list, {entry.name, entry.place, entry.shortcut});
            item->setData(0, Qt::UserRole, index);
            item->setIcon(0, entry.icon.isNull() ? QIcon(noIcon) : entry.icon);
            item->setSizeHint(0, QSize(0, fontMetrics().height() + 10));
            item->setForeground(1, palette().placeholderText());
            item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    std::vector<CommandEntry> m_entries;
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
};

}  // namespace

void installCommandPalette(Workbench& workbench) {
    workbench.actions().add({.id = kPaletteActionId,
                             .text = QObject::tr("&Find a Command…"),
                             .menu = "Help",
                             .group = 10,
                             .icon = "search",
                             .shortcut = "Ctrl+Shift+P",
                             .help = QObject::tr("Run any command, or open any map, by typing part of its name.")},
                            [&workbench] {
                                CommandPalette palette(workbench);
                                if (palette.exec() == QDialog::Accepted && palette.chosen())
                                    palette.chosen()->run();
                            });
}

}  // namespace ww
