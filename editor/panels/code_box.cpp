#include "editor/panels/code_box.h"

#include "editor/panels/swatches.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>

namespace ww {

CodeBox::CodeBox(Workbench& bench) : m_bench(bench) {
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setIconSize({20, 20});
    setMaxVisibleItems(16);
    lineEdit()->setPlaceholderText(tr("Name or code"));
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    connect(this, &QComboBox::currentIndexChanged, this, [this] { lineEdit()->setCursorPosition(0); });
}

void CodeBox::list(Plane plane, Assistance assistance) {
    const QSignalBlocker quiet(this);
    const std::optional<Code> kept = plane == m_plane ? code() : std::nullopt;
    m_plane = plane;
    m_assistance = assistance;
    clear();
    for (const CatalogueEntry& entry : catalogueFor(m_bench.document(), plane, assistance)) {
        addItem(swatchOf(m_bench, *this, plane, entry.code, iconSize().width()), toQString(entry.name),
                static_cast<int>(entry.code));
    }
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    setCurrentIndex(-1);
    if (kept)
        setCode(*kept);
}

void CodeBox::setCode(Code code) {
    const Code listed = catalogueCode(m_bench.document().definitions(), m_plane, code, m_assistance);
    setCurrentIndex(findData(static_cast<int>(listed)));
    setEditText(currentIndex() < 0 ? QString::number(code) : itemText(currentIndex()));
    lineEdit()->setCursorPosition(0);
}

std::optional<Code> CodeBox::code() const {
    const QString text = currentText().trimmed();
    bool isNumber = false;
    if (const Code number = text.toUShort(&isNumber); isNumber)
        return number;
    int row = itemText(currentIndex()) == text ? currentIndex() : findText(text, Qt::MatchFixedString);
    if (row < 0 && !text.isEmpty()) {
        const QModelIndexList fitting =
            model()->match(model()->index(0, 0), Qt::DisplayRole, text, 2, Qt::MatchContains);
        row = fitting.size() == 1 ? fitting.front().row() : -1;
    }
    return row < 0 ? std::nullopt : std::optional(static_cast<Code>(itemData(row).toInt()));
}

}  // namespace ww
