#include "editor/maplist/map_dialogs.h"

#include "editor/workbench/text.h"
#include "formats/base/limits.h"
#include "formats/maps/map_codec.h"
#include "tools/edit/whole_map.h"
#include "tools/paint/map_painter.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace ww {
namespace {

constexpr int kLeastMapSide = 3;

/// A form about one map, which stays open with the reason if that map could not be saved.
class MapForm final : public QDialog {
public:
    MapForm(QWidget& parent, const Document& document, const QString& title) : QDialog(&parent), m_document(document) {
        setWindowTitle(title);
        m_note->setObjectName("note");
        m_note->setTextFormat(Qt::PlainText);
        m_note->setWordWrap(true);
        m_note->setMinimumWidth(300);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        layout->addLayout(m_rows);
        layout->addWidget(m_note);
        layout->addWidget(buttons);
        m_note->hide();
    }

    template <typename Field>
    Field& addField(const QString& label, const char* name) {
        auto* field = new Field;
        field->setObjectName(name);
        m_rows->addRow(label, field);
        if (m_rows->rowCount() == 1)
            field->setFocus();
        return *field;
    }

    QLineEdit& addName(const std::string& name) {
        auto& field = addField<QLineEdit>(tr("&Name:"), "name");
        field.setMaxLength(variant().nameBytes);
        field.setText(toQString(name));
        field.setMinimumWidth(200);
        field.selectAll();
        return field;
    }

    QSpinBox& addSide(const QString& label, const char* name, int tiles) {
        auto& field = addField<QSpinBox>(label, name);
        field.setRange(kLeastMapSide, kMaxMapSide);
        field.setValue(tiles);
        field.selectAll();
        if (const int only = m_document.definitions().limits.mapSize; only > 0)
            showNote(tr("The original game loads only maps of %1 × %1 tiles.").arg(only));
        return field;
    }

    QComboBox& addSlots(int chosen, bool emptyOnly) {
        auto& field = addField<QComboBox>(tr("&Slot:"), "slot");
        const Definitions& game = m_document.definitions();
        const int last = std::max({game.limits.mapSlots - 1, m_document.slotOf(m_document.mapIds().back()), chosen});
        for (int slot = 0; slot <= std::min(last, kMaxMapSlots - 1); ++slot) {
            const MapId id = m_document.mapAt(slot);
            if (id == MapId::None || !emptyOnly)
                field.addItem(
                    toQString(game.slotName(slot) + (id == MapId::None ? "" : "  " + m_document.map(id).name)), slot);
        }
        field.setCurrentIndex(field.findData(chosen));
        return field;
    }

    void showNote(const QString& text) {
        m_note->setText(text);
        m_note->show();
    }

    [[nodiscard]] const MapVariant& variant() const { return m_document.project().set().maps->variant; }

    [[nodiscard]] std::optional<Map> run(std::function<Map()> build) {
        m_build = std::move(build);
        return exec() == Accepted ? std::optional(m_build()) : std::nullopt;
    }

    void accept() override {
        if (const Result<> fits = m_build ? checkMapFits(m_build(), variant()) : Result<>())
            QDialog::accept();
        else
            showNote(tr("That could not be saved: %1").arg(toQString(fits.error().describe())));
    }

private:
    const Document& m_document;
    QFormLayout* m_rows = new QFormLayout;
    QLabel* m_note = new QLabel;
    std::function<Map()> m_build;
};

/// Nine buttons, numbered in reading order.
QButtonGroup& addAnchorButtons(QWidget& holder) {
    const QStringList arrows{"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
    auto* group = new QButtonGroup(&holder);
    auto* grid = new QGridLayout(&holder);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int place = 0; place < arrows.size(); ++place) {
        auto* button = new QToolButton;
        button->setObjectName(QString("anchor%1").arg(place));
        button->setText(arrows[place]);
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setChecked(place == 0);
        group->addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
    }
    return *group;
}

}  // namespace

std::optional<PlacedMap> askForNewMap(QWidget& parent, const Document& document, int slot) {
    MapForm form(parent, document, QObject::tr("Add a Map"));
    const QLineEdit& name = form.addName("New map");
    const QSpinBox& width = form.addSide(QObject::tr("&Width:"), "width", document.currentMap().width());
    const QSpinBox& height = form.addSide(QObject::tr("&Height:"), "height", document.currentMap().height());
    const QComboBox& place = form.addSlots(slot, true);
    std::optional<Map> map = form.run([&] {
        return newMap(document.definitions(), name.text().toStdString(), width.value(), height.value(),
                      form.variant().planeCount);
    });
    if (!map)
        return std::nullopt;
    return PlacedMap{place.currentData().toInt(), std::move(*map)};
}

std::optional<Map> askToRename(QWidget& parent, const Document& document) {
    MapForm form(parent, document, QObject::tr("Rename the Map"));
    const QLineEdit& name = form.addName(document.currentMap().name);
    return form.run([&] {
        Map map = document.currentMap();
        map.name = name.text().toStdString();
        return map;
    });
}

std::optional<ResizedMap> askToResize(QWidget& parent, const Document& document) {
    constexpr int kPreviewSide = 160;
    MapForm form(parent, document, QObject::tr("Resize the Map"));
    const QSpinBox& width = form.addSide(QObject::tr("&Width:"), "width", document.currentMap().width());
    const QSpinBox& height = form.addSide(QObject::tr("&Height:"), "height", document.currentMap().height());
    const QButtonGroup& anchor = addAnchorButtons(form.addField<QWidget>(QObject::tr("Anchor:"), "anchor"));
    auto& preview = form.addField<QLabel>(QObject::tr("Result:"), "preview");
    preview.setFixedSize(kPreviewSide, kPreviewSide);

    const Map& map = document.currentMap();
    const auto offset = [&] {
        return TilePos{(width.value() - map.width()) * (anchor.checkedId() % 3) / 2,
                       (height.value() - map.height()) * (anchor.checkedId() / 3) / 2};
    };
    const auto build = [&] { return resizedMap(map, document.definitions(), width.value(), height.value(), offset()); };
    const auto showResult = [&] {
        preview.setPixmap(QPixmap::fromImage(renderThumbnail(build(), document.pictures(), kPreviewSide)));
    };
    const QObject whileOpen;
    QObject::connect(&width, &QSpinBox::valueChanged, &whileOpen, showResult);
    QObject::connect(&height, &QSpinBox::valueChanged, &whileOpen, showResult);
    QObject::connect(&anchor, &QButtonGroup::idClicked, &whileOpen, showResult);
    showResult();
    auto resized = form.run(build);
    return resized ? std::optional(ResizedMap{std::move(*resized), offset()}) : std::nullopt;
}

std::optional<int> askForSlot(QWidget& parent, const Document& document) {
    MapForm form(parent, document, QObject::tr("Move the Map"));
    const QComboBox& place = form.addSlots(document.currentSlot(), false);
    form.showNote(QObject::tr(
        "The slot decides the music, ceiling, par time and next level. If it is taken, the maps between make room."));
    return form.exec() == QDialog::Accepted ? std::optional(place.currentData().toInt()) : std::nullopt;
}

}  // namespace ww
