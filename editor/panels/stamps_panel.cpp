#include "editor/panels/stamps_panel.h"

#include "editor/maptools/map_tools.h"
#include "editor/maptools/previews.h"
#include "editor/maptools/stamp_tool.h"
#include "editor/maptools/tool_options.h"
#include "editor/workbench/text.h"
#include "editor/workbench/user_folder.h"
#include "editor/workbench/workbench.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace ww {
namespace {

constexpr int kStampPictureSize = 56;

QToolButton* addStampButton(QBoxLayout& row, const QString& name, const QIcon& icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setAutoRaise(true);
    button->setEnabled(false);
    row.addWidget(button);
    return button;
}

}  // namespace

StampsPanel::StampsPanel(Workbench& bench, const MapTools& tools, QAction* saveStamp)
    : m_bench(bench), m_tools(tools), m_folder(toPath(userFolder()) / "stamps"), m_list(new QListWidget) {
    auto* hint = new QLabel(tr("Select part of a map and save it here, to use it again in any set."));
    hint->setWordWrap(true);
    hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint = hint;
    m_list->setObjectName("stamps");
    m_list->setAccessibleName(tr("Saved stamps"));
    m_list->setIconSize({kStampPictureSize, kStampPictureSize});
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* buttons = new QHBoxLayout;
    QToolButton* save = actionButton(saveStamp);
    save->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    buttons->addWidget(save);
    buttons->addStretch();
    QToolButton* edit =
        addStampButton(*buttons, "renameStamp", themedIcon("input-cursor-text"), tr("Rename the stamp"));
    QToolButton* remove = addStampButton(*buttons, "deleteStamp", themedIcon("trash"), tr("Delete the stamp"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(hint);
    layout->addWidget(m_list, 1);

    connect(edit, &QToolButton::clicked, this, [this] { m_list->editItem(m_list->currentItem()); });
    connect(remove, &QToolButton::clicked, this, &StampsPanel::removeCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &StampsPanel::take);
    connect(m_list, &QListWidget::itemChanged, this, &StampsPanel::rename);
    connect(m_list, &QListWidget::currentRowChanged, this, [edit, remove](int row) {
        edit->setEnabled(row >= 0);
        remove->setEnabled(row >= 0);
    });
    connect(&bench.document(), &Document::assetsChanged, this, [this] { reload({}); });
    reload({});
}

void StampsPanel::saveSelection() {
    const auto name = m_folder.add(m_tools.selection.copy());
    if (!name) {
        m_bench.prompts().showError(tr("The stamp could not be saved."), name.error());
        return;
    }
    reload(*name);
    m_list->editItem(m_list->currentItem());
}

bool StampsPanel::event(QEvent* event) {
    // Another editor may have saved one meanwhile.
    if ((event->type() == QEvent::WindowActivate || event->type() == QEvent::Show) && m_folder.names() != m_names)
        reload({});
    return QWidget::event(event);
}

void StampsPanel::reload(const std::string& current) {
    m_list->clear();
    m_names = m_folder.names();
    m_hint->setVisible(m_names.empty());
    for (const std::string& name : m_names) {
        auto* item = new QListWidgetItem(toQString(name));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        if (const auto stamp = m_folder.load(name)) {
            const int size = qRound(kStampPictureSize * devicePixelRatioF());
            QIcon icon(QPixmap::fromImage(stampPicture(*stamp, m_bench.document().pictures(), size)));
            icon.addPixmap(icon.pixmap(size), QIcon::Selected);
            item->setIcon(icon);
            item->setToolTip(tr("%1 × %2 tiles").arg(stamp->tiles().width()).arg(stamp->tiles().height()));
        } else {
            item->setIcon(themedIcon("exclamation-triangle"));
            item->setToolTip(plainTooltip(toQString(stamp.error().describe())));
        }
        m_list->addItem(item);
        if (name == current)
            m_list->setCurrentItem(item);
    }
}

void StampsPanel::take(const QListWidgetItem* item) {
    if (auto stamp = m_folder.load(m_names[m_list->row(item)]))
        m_tools.stamp.hold(std::move(*stamp), StampTool::Use::Repeatedly);
    else
        m_bench.prompts().showError(tr("The stamp could not be read."), stamp.error());
}

void StampsPanel::rename(QListWidgetItem* item) {
    std::string& name = m_names[m_list->row(item)];
    const std::string wanted = item->text().trimmed().toStdString();
    const auto renamed = m_folder.rename(name, wanted);
    if (renamed)
        name = wanted;
    else
        m_bench.showStatus(toQString(renamed.error().describe()));
    const QSignalBlocker quiet(m_list);
    item->setText(toQString(name));
}

void StampsPanel::removeCurrent() {
    const std::string name = m_names[m_list->currentRow()];
    if (m_bench.prompts().ask({.title = tr("Delete Stamp"),
                               .text = tr("Delete the stamp \"%1\"? This cannot be undone.").arg(toQString(name)),
                               .choices = {tr("Delete"), tr("Cancel")}}) != 0)
        return;
    if (const auto removed = m_folder.remove(name); !removed)
        m_bench.prompts().showError(tr("The stamp could not be deleted."), removed.error());
    reload({});
}

}  // namespace ww
