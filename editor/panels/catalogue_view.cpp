#include "editor/panels/catalogue_view.h"

#include "editor/panels/swatches.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ww {
namespace {

constexpr int kEntryPlaneRole = Qt::UserRole;
constexpr int kEntryCodeRole = Qt::UserRole + 1;
constexpr int kEntryPartRole = Qt::UserRole + 2;
constexpr int kRowPicture = 28;
constexpr int kGridPicture = 36;
constexpr int kEntryMargin = 2;

/// Of a list item or its index, which must not be a heading.
template <typename Item>
Brush brushOfEntry(const Item& item) {
    return {.plane = static_cast<Plane>(item.data(kEntryPlaneRole).toInt()),
            .code = static_cast<Code>(item.data(kEntryCodeRole).toInt()),
            .part = static_cast<CellPart>(item.data(kEntryPartRole).toInt())};
}

class CatalogueDelegate final : public QStyledItemDelegate {
public:
    CatalogueDelegate(QListView& view, Workbench& bench, const DrawingOptions& options)
        : QStyledItemDelegate(&view), m_view(view), m_bench(bench), m_options(options) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // A heading is too wide to share a row of the grid.
        if (!index.data(kEntryCodeRole).isValid())
            return {m_view.viewport()->width() - kGridPicture / 2, option.fontMetrics.height() + 6};
        return QSize(1, 1) * (pictureSize() + 2 * kEntryMargin);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (index.data(kEntryCodeRole).isValid()) {
            paintEntry(*painter, option, index);
        } else {
            QFont bold = option.font;
            bold.setBold(true);
            painter->setFont(bold);
            painter->setPen(option.palette.color(QPalette::Active, QPalette::Text));
            painter->drawText(option.rect.adjusted(4, 2, 0, 0), Qt::AlignVCenter, index.data().toString());
        }
        painter->restore();
    }

private:
    [[nodiscard]] int pictureSize() const { return m_view.isWrapping() ? kGridPicture : kRowPicture; }

    [[nodiscard]] bool isPaintedBy(Qt::MouseButton button, const Brush& entry) const {
        const Brush& brush = m_bench.drawing().brush(button);
        return listedBrush(m_bench.document().definitions(), brush, m_options.assistance()) == entry;
    }

    void paintEntry(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const Brush entry = brushOfEntry(index);
        const Code code = entry.code;
        const bool left = isPaintedBy(Qt::LeftButton, entry);
        const bool right = isPaintedBy(Qt::RightButton, entry);
        QColor ground = option.palette.color(QPalette::Active, QPalette::Highlight);
        if (!left)
            ground.setAlpha(right || option.state & QStyle::State_MouseOver || index == m_view.currentIndex() ? 70 : 0);
        painter.fillRect(option.rect, ground);

        const QRect picture(option.rect.topLeft() + QPoint(kEntryMargin, kEntryMargin), QSize(1, 1) * pictureSize());
        painter.drawPixmap(picture, swatchOf(m_bench, m_view, entry, pictureSize()));
        if (!m_view.isWrapping()) {
            QRect text = option.rect.adjusted(picture.width() + 10, 0, -4, 0);
            const QString number = QString::number(code);
            const bool isOfSeveral = entry.paintsCodesOf(Plane::Objects) &&
                                     m_options.assistance() == Assistance::Assisted &&
                                     m_bench.document().definitions().object(code).kind == ObjectKind::Enemy;
            if (!isOfSeveral) {
                painter.setPen(option.palette.color(left ? QPalette::HighlightedText : QPalette::PlaceholderText));
                painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, number);
                text.setRight(text.right() - option.fontMetrics.horizontalAdvance(number) - 4);
            }
            painter.setPen(option.palette.color(left ? QPalette::HighlightedText : QPalette::Text));
            painter.drawText(text, Qt::AlignVCenter,
                             option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, text.width()));
        }
        if (left)
            paintBadge(painter, picture, Qt::AlignLeft | Qt::AlignBottom, CatalogueView::tr("L"));
        if (right)
            paintBadge(painter, picture, Qt::AlignRight | Qt::AlignBottom, CatalogueView::tr("R"));
        if (entry.paintsCodesOf(Plane::Walls) && m_options.scatterMix().contains(code))
            paintBadge(painter, picture, Qt::AlignRight | Qt::AlignTop, "+");
    }

    static void paintBadge(QPainter& painter, const QRect& picture, Qt::Alignment corner, const QString& text) {
        const QRect badge = QStyle::alignedRect(Qt::LeftToRight, corner, {11, 12}, picture);
        QFont font = painter.font();
        font.setPixelSize(10);
        font.setBold(true);
        painter.setFont(font);
        painter.fillRect(badge, Qt::white);
        painter.setPen(Qt::black);
        painter.drawText(badge, Qt::AlignCenter, text);
    }

    QListView& m_view;
    Workbench& m_bench;
    const DrawingOptions& m_options;
};

}  // namespace

CatalogueView::CatalogueView(Workbench& bench, const DrawingOptions& options) {
    setObjectName("paletteEntries");
    setAccessibleName(tr("Tiles and objects"));
    setItemDelegate(new CatalogueDelegate(*this, bench, options));
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setAttribute(Qt::WA_Hover);

    const auto repaint = [this] { viewport()->update(); };
    connect(&bench.drawing(), &DrawingState::brushChanged, this, repaint);
    connect(&bench.mapView(), &MapView::lookChanged, this, repaint);
    connect(&options, &DrawingOptions::changed, this, repaint);
}

void CatalogueView::showEntries(const std::vector<CatalogueEntry>& entries) {
    clear();
    const bool hasHeadings = !entries.empty() && entries.front().category != entries.back().category;
    const std::string* category = nullptr;
    for (const CatalogueEntry& entry : entries) {
        if (hasHeadings && (!category || *category != entry.category))
            (new QListWidgetItem(toQString(entry.category), this))->setFlags(Qt::NoItemFlags);
        category = &entry.category;
        auto* item = new QListWidgetItem(toQString(entry.name), this);
        item->setData(kEntryPlaneRole, static_cast<int>(entry.plane));
        item->setData(kEntryCodeRole, entry.code);
        item->setData(kEntryPartRole, static_cast<int>(entry.part));
        item->setToolTip(plainTooltip(tr("%1 (code %2)").arg(item->text(), QString::number(entry.code))));
    }
    if (entries.empty())
        (new QListWidgetItem(tr("Nothing matches"), this))->setFlags(Qt::NoItemFlags);
    scrollToTop();
}

void CatalogueView::setCompact(bool compact) {
    setFlow(compact ? LeftToRight : TopToBottom);
    setWrapping(compact);
}

QListWidgetItem* CatalogueView::itemFor(const Brush& brush) const {
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(kEntryCodeRole).isValid() && brushOfEntry(*item(row)) == brush)
            return item(row);
    }
    return nullptr;
}

void CatalogueView::chooseCurrent() {
    choose(currentItem(), Qt::LeftButton, {});
}

void CatalogueView::mousePressEvent(QMouseEvent* event) {
    setCurrentItem(nullptr);
    if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)
        choose(itemAt(event->pos()), event->button(), event->modifiers());
}

void CatalogueView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentItem(), event->modifiers().testFlag(Qt::ShiftModifier) ? Qt::RightButton : Qt::LeftButton,
               event->modifiers());
    else
        QListWidget::keyPressEvent(event);
}

void CatalogueView::choose(const QListWidgetItem* item, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (!item || !item->data(kEntryCodeRole).isValid())
        return;
    emit chosen(brushOfEntry(*item), button, modifiers);
}

}  // namespace ww
