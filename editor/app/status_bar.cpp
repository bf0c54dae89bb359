#include "editor/app/status_bar.h"

#include "editor/workbench/elided_label.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QHBoxLayout>
#include <QMainWindow>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

namespace ww {
namespace {

/// "12,30  |  108 Area 1  |  49 Clip"
QString describePointedTile(const Document& document, TilePos pos, bool showsFlats) {
    const Map& map = document.currentMap();
    const Definitions& definitions = document.definitions();
    const auto named = [](Code code, const std::string& name) { return QString::number(code) + ' ' + toQString(name); };
    const Code tile = map.at(Plane::Walls, pos);
    QStringList parts{QString("%1,%2").arg(pos.x).arg(pos.y), named(tile, definitions.describeTile(tile))};
    if (const Code object = map.at(Plane::Objects, pos); object != 0)
        parts << named(object, definitions.describeObject(object));
    for (int plane = static_cast<int>(Plane::Flats); plane < map.planeCount(); ++plane) {
        const Code code = map.at(static_cast<Plane>(plane), pos);
        const auto flat = [&](CellPart part) {
            return named(codeIn(code, part), document.flatNames().of(codeIn(code, part)));
        };
        if (code != 0 && showsFlats && static_cast<Plane>(plane) == Plane::Flats)
            parts << QObject::tr("Floor: %1").arg(flat(kFloorByte))
                  << QObject::tr("Ceiling: %1").arg(flat(kCeilingByte));
        else if (code != 0)
            parts << QObject::tr("%1 in plane %2").arg(code).arg(plane);
    }
    return parts.join("  |  ");
}

/// The newest job that has a title, with its progress and a button that cancels it.
class JobIndicator final : public QWidget {
public:
    explicit JobIndicator(Workbench& workbench) : m_jobs(workbench.jobs()) {
        setObjectName("jobIndicator");
        m_title->setTextFormat(Qt::PlainText);
        m_bar->setFixedSize(140, fontMetrics().height());
        m_bar->setTextVisible(false);
        auto* cancel = new QToolButton;
        cancel->setText(tr("Cancel"));
        cancel->setFixedHeight(fontMetrics().height() + 4);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_bar, cancel})
            layout->addWidget(part);

        connect(cancel, &QToolButton::clicked, &workbench, [this, &workbench] {
            if (const Jobs::Job* job = shownJob()) {
                const QString id = job->id;
                workbench.showStatus(tr("Cancelled: %1").arg(job->title));
                m_jobs.cancel(id);
            }
        });
        // Looking only now and then also keeps quick jobs from flickering by.
        m_poll.setInterval(150);
        connect(&m_poll, &QTimer::timeout, &workbench, [this] { refresh(); });
        connect(&m_jobs, &Jobs::runningChanged, &workbench, [this] {
            if (!shownJob())
                refresh();
            else if (!m_poll.isActive())
                m_poll.start();
        });
    }

private:
    [[nodiscard]] const Jobs::Job* shownJob() const {
        const Jobs::Job* newest = nullptr;
        for (const Jobs::Job& job : m_jobs.running()) {
            if (!job.title.isEmpty())
                newest = &job;
        }
        return newest;
    }

    void refresh() {
        constexpr int kSteps = 1000;
        const Jobs::Job* job = shownJob();
        setVisible(job != nullptr);
        if (!job) {
            m_poll.stop();
            return;
        }
        const double progress = job->control->progress();
        m_title->setText(job->title);
        m_bar->setMaximum(progress < 0 ? 0 : kSteps);
        m_bar->setValue(qRound(std::clamp(progress, 0.0, 1.0) * kSteps));
    }

    Jobs& m_jobs;
    QLabel* m_title = new QLabel;
    QProgressBar* m_bar = new QProgressBar;
    QTimer m_poll;
};

}  // namespace

void installStatusBar(Workbench& workbench) {
    QStatusBar& bar = *workbench.window().statusBar();
    bar.setSizeGripEnabled(false);
    const Document& document = workbench.document();
    const MapView& view = workbench.mapView();

    // The bar's own message would hide the tile, so it is shown in a label beside it.
    auto* tile = new ElidedLabel;
    tile->setObjectName("tileStatus");
    auto* message = new ElidedLabel;
    message->setObjectName("statusMessage");
    message->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* row = new QWidget;
    row->setAutoFillBackground(true);
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->setFixedHeight(row->fontMetrics().height() + 4);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 0, 12, 0);
    layout->setSpacing(24);
    layout->addWidget(tile);
    layout->addWidget(message, 1);
    bar.addPermanentWidget(row, 1);
    QObject::connect(&bar, &QStatusBar::messageChanged, message, &QLabel::setText);

    auto* jobs = new JobIndicator(workbench);
    bar.addPermanentWidget(jobs);
    jobs->hide();
    auto* scale = new QLabel;
    scale->setObjectName("scaleStatus");
    scale->setForegroundRole(QPalette::PlaceholderText);
    scale->setContentsMargins(6, 0, 6, 0);
    bar.addPermanentWidget(scale);

    const auto refresh = [&document, &view, tile, scale] {
        const Map& map = document.currentMap();
        const std::optional<TilePos> pos = view.tileUnderPointer();
        tile->setText(pos && map.contains(*pos) ? describePointedTile(document, *pos, view.flats().has_value())
                                                : QString());
        scale->setText(QObject::tr("%1 × %2  |  %3 px").arg(map.width()).arg(map.height()).arg(view.tileSize()));
    };
    QObject::connect(&view, &MapView::pointedTileChanged, tile, refresh);
    QObject::connect(&view, &MapView::zoomChanged, tile, refresh);
    QObject::connect(&document, &Document::shownMapChanged, tile, refresh);
    refresh();
}

}  // namespace ww
