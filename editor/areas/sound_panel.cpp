#include "editor/areas/sound_panel.h"

#include "editor/areas/area_focus.h"
#include "editor/overlays/map_survey.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/hearing_drawing.h"

#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace ww {
namespace {

constexpr int kSummaryLines = 3;

QIcon iconOfSign(Sign sign) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawSign(painter, QRectF(picture.rect()).center(), 42, sign);
    return picture;
}

}  // namespace

SoundPanel::SoundPanel(Workbench& workbench, AreaFocus& focus)
    : m_focus(focus), m_summary(new QLabel), m_enemies(new QListWidget) {
    m_summary->setObjectName("soundSummary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setMargin(4);
    // The list below should not jump about as the pointer moves.
    m_summary->setMinimumHeight(fontMetrics().lineSpacing() * kSummaryLines + 2 * m_summary->margin());
    m_enemies->setObjectName("soundEnemies");
    m_enemies->setWordWrap(true);
    m_enemies->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_enemies->setResizeMode(QListView::Adjust);
    m_enemies->setAlternatingRowColors(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_summary);
    layout->addWidget(m_enemies, 1);

    connect(m_enemies, &QListWidget::currentItemChanged, this, [&workbench](const QListWidgetItem* item) {
        if (const QVariant place = item ? item->data(Qt::UserRole) : QVariant(); place.isValid())
            workbench.goTo(workbench.document().currentId(), TilePos{place.toPoint().x(), place.toPoint().y()});
    });
    connect(&focus, &AreaFocus::shotChanged, this, focus.survey().follow(*this, [this] { refresh(); }));
}

void SoundPanel::refresh() {
    const QSignalBlocker quiet(m_enemies);
    m_enemies->clear();
    const Hearing* hearing = m_focus.hearing();
    if (!hearing) {
        m_summary->setText(tr("With the Sound Preview tool, point at the floor to see who hears a shot fired there."));
        return;
    }
    m_summary->setText(QString::fromStdString(summarize(*hearing)));
    for (const Reaction reaction : {Reaction::Wakes, Reaction::Haunts, Reaction::SpotsShooter, Reaction::Deaf,
                                    Reaction::NoArea, Reaction::OutOfEarshot}) {
        const QIcon icon = iconOfSign(signOf(reaction));
        for (const Listener& listener : hearing->listeners) {
            if (listener.reaction != reaction)
                continue;
            const std::string why = explain(listener, *hearing, m_focus.survey().get().areas);
            auto* item =
                new QListWidgetItem(icon, QString::fromStdString(describe(listener.enemy) + " " + why), m_enemies);
            item->setData(Qt::UserRole, QPoint(listener.enemy.tile.x, listener.enemy.tile.y));
        }
    }
}

}  // namespace ww
