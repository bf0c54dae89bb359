#include "editor/forms/picture_picker.h"

#include "editor/workbench/elided_label.h"
#include "editor/workbench/text.h"
#include "tools/assets/asset_names.h"
#include "tools/assets/listing.h"
#include "tools/bundled/starter_set.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ww {
namespace {

constexpr int kNumberRole = Qt::UserRole;
constexpr int kNameRole = Qt::UserRole + 1;

/// Decodes its picture when that is first seen, since a mod may have thousands.
class PictureItem final : public QListWidgetItem {
public:
    PictureItem(const Document& document, FieldType type, int number) : m_document(document), m_type(type) {
        setData(kNumberRole, number);
    }

    [[nodiscard]] QVariant data(int role) const override {
        if (role != Qt::DecorationRole)
            return QListWidgetItem::data(role);
        if (m_icon.isNull())
            m_icon = iconOfPicture(pictureOfNumber(m_document, m_type, data(kNumberRole).toInt()));
        return m_icon;
    }

private:
    const Document& m_document;
    FieldType m_type;
    mutable QIcon m_icon;
};

/// The style marks only the text of a selected item, and a colour has none.
class PictureDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        QStyledItemDelegate::paint(painter, option, index);
    }
};

std::map<int, std::string> picturesOnOffer(const Project& project, FieldType type) {
    std::map<int, std::string> names;
    if (type == FieldType::Colour) {
        for (int index = 0; index < std::ssize(project.definitions().palette); ++index)
            names[index] = {};
        return names;
    }
    if (!project.set().swap)
        return picturesOnOffer(starterProject(), type);
    for (const AssetEntry& entry : listShelf(project, type == FieldType::Sprite ? Shelf::Sprites : Shelf::Walls)) {
        const int index = entry.place.number;
        const auto number = type == FieldType::Sprite ? spriteNumberOf(project, index) : index;
        if (number && !hasDarkTwin({entry.place.shelf, index + 1}))
            names[*number] = entry.name;
    }
    return names;
}

QListWidget* makePictureGrid(const Document& document, FieldType type, int current) {
    const bool isColour = type == FieldType::Colour;
    const int side = isColour ? 24 : 64;
    auto* grid = new QListWidget;
    grid->setAccessibleName(QObject::tr("Pictures"));
    grid->setItemDelegate(new PictureDelegate(grid));
    grid->setViewMode(QListView::IconMode);
    grid->setMovement(QListView::Static);
    grid->setResizeMode(QListView::Adjust);
    grid->setUniformItemSizes(true);
    grid->setIconSize({side, side});
    const QSize cell(side + 8, side + 8 + (isColour ? 0 : grid->fontMetrics().height()));
    grid->setGridSize(cell);
    // Sixteen colours to a row, as a palette's ramps run, and eight sprites, as an actor's sides do.
    grid->setMinimumSize((isColour ? 16 : 8) * cell.width() + 24, isColour ? 16 * cell.height() + 8 : 460);
    for (const auto& [number, name] : picturesOnOffer(document.project(), type)) {
        auto* item = new PictureItem(document, type, number);
        const QString label = QString("%1  %2").arg(QString::number(number), toQString(name)).trimmed();
        item->setText(isColour ? QString() : QString::number(number));
        item->setData(kNameRole, label);
        item->setToolTip(plainTooltip(label));
        item->setSizeHint(cell - QSize(2, 2));
        grid->addItem(item);
        if (number == current)
            grid->setCurrentItem(item);
    }
    return grid;
}

void filterPictureGrid(QListWidget& grid, const QString& search) {
    QListWidgetItem* best = nullptr;
    for (int row = 0; row < grid.count(); ++row) {
        QListWidgetItem* item = grid.item(row);
        item->setHidden(!hasEveryWord(item->data(kNameRole).toString(), search));
        if (!item->isHidden() && (best == nullptr || item->data(kNumberRole).toString() == search.trimmed()))
            best = item;
    }
    grid.setCurrentItem(best);
}

}  // namespace

QImage pictureOfNumber(const Document& document, FieldType type, int number) {
    const GameArt& art = document.art();
    if (number < 0)
        return {};
    if (type == FieldType::Colour)
        return toQImage(IndexedImage::filled(1, 1, static_cast<std::uint8_t>(number)), art.palette());
    return toQImage((type == FieldType::Sprite ? art.sprite(number) : art.wallPage(number)).image, art.palette());
}

QIcon iconOfPicture(const QImage& image) {
    if (image.isNull())
        return {};
    QPixmap picture(128, 128);
    picture.fill(QColor(112, 112, 112));
    QPainter(&picture).drawImage(picture.rect(), image);
    QIcon icon(picture);
    // Neither tinted when it is selected nor greyed when it is fixed.
    for (const QIcon::Mode mode : {QIcon::Selected, QIcon::Disabled})
        icon.addPixmap(picture, mode);
    return icon;
}

std::optional<int> pickPicture(QWidget& parent, const Document& document, FieldType type, int current) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(type == FieldType::Sprite   ? QObject::tr("Choose a Sprite")
                          : type == FieldType::Colour ? QObject::tr("Choose a Colour")
                                                      : QObject::tr("Choose a Picture"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(type == FieldType::Colour ? QObject::tr("Search by number")
                                                         : QObject::tr("Search by name or number"));
    search->setClearButtonEnabled(true);
    QListWidget* grid = makePictureGrid(document, type, current);
    auto* name = new ElidedLabel;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    auto* foot = new QHBoxLayout;
    column->addWidget(search);
    column->addWidget(grid, 1);
    column->addLayout(foot);
    foot->addWidget(name, 1);
    foot->addWidget(buttons);

    const auto showName = [=] {
        name->setText(grid->currentItem() ? grid->currentItem()->data(kNameRole).toString() : QString());
    };
    showName();
    QObject::connect(grid, &QListWidget::currentItemChanged, &dialog, showName);
    QObject::connect(search, &QLineEdit::textChanged, &dialog,
                     [=](const QString& words) { filterPictureGrid(*grid, words); });
    QObject::connect(grid, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QMetaObject::invokeMethod(
        grid, [grid] { grid->scrollTo(grid->currentIndex(), QListView::PositionAtCenter); }, Qt::QueuedConnection);
    if (dialog.exec() != QDialog::Accepted || !grid->currentItem())
        return std::nullopt;
    return grid->currentItem()->data(kNumberRole).toInt();
}

bool hasEveryWord(const QString& text, const QString& search) {
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

}  // namespace ww
