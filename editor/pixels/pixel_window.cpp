#include "editor/pixels/pixel_window.h"

#include "editor/forms/changing.h"
#include "editor/pixels/font_context.h"
#include "editor/pixels/ink_picker.h"
#include "editor/pixels/picture_context.h"
#include "editor/pixels/pixel_canvas.h"
#include "editor/pixels/pixel_clipboard.h"
#include "editor/pixels/sprite_context.h"
#include "editor/pixels/wall_context.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/base/text.h"
#include "tools/assets/listing.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>
#include <QStackedWidget>
#include <QStatusBar>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

namespace ww {

PixelWindow::PixelWindow(Workbench& workbench, const QList<QAction*>& shared)
    : m_workbench(workbench), m_project(workbench.document().project()) {
    setObjectName("assets.pixels");
    setWindowTitle(tr("Pixel Editor"));
    setContextMenuPolicy(Qt::NoContextMenu);
    buildPanes();
    addTools();
    QToolBar* bar = addToolBar(tr("Commands"));
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    // The main window's own, with whatever keys they have been given.
    bar->addActions(shared);
    bar->addSeparator();
    addEditCommands(*bar);
    bar->addSeparator();
    addViewCommands(*bar);
    bar->addWidget(m_title);
    addKeyCommands();
    const QRect main = workbench.window().geometry();
    setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, QSize(1280, 710).boundedTo(main.size() * 0.95), main));

    for (const auto signal : {&Document::assetsChanged, &Document::settingsChanged}) {
        connect(&workbench.document(), signal, this, [this] {
            if (isVisible())
                reload();
        });
    }
    connect(&workbench, &Workbench::statusShown, statusBar(),
            [this](const QString& message) { statusBar()->showMessage(message, 10'000); });
}

void PixelWindow::buildPanes() {
    m_title = new ElidedLabel;
    m_title->setObjectName("title");
    m_title->setContentsMargins(10, 0, 0, 0);
    m_title->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_position = new QLabel;
    m_position->setObjectName("position");
    statusBar()->addPermanentWidget(m_position);
    m_help = new QLabel;
    m_help->setWordWrap(true);
    m_help->setForegroundRole(QPalette::PlaceholderText);
    m_inks = new InkPicker(m_easel.pen);
    m_canvas = new PixelCanvas(m_easel, {[this](std::optional<TilePos> pixel) { showPointed(pixel); },
                                         [this] { showEasel(); }, [this] { commit(m_toolVerb); }});

    const ContextCalls calls{
        [this](const DrawnPlace& where) { goTo(where); },
        [this](const DrawnPlace& where, const IndexedImage& image, const QString& verb) { store(where, image, verb); },
        [this](std::vector<QImage> skins) { m_canvas->setOnionSkins(std::move(skins)); }};
    m_wall = new WallContext(m_project, calls);
    m_contexts = new QStackedWidget;
    m_contexts->setFixedWidth(392);
    // In the order of the shelves.
    for (ArtContext* each :
         std::initializer_list<ArtContext*>{m_wall, new SpriteContext(m_project, calls), new PictureContext(m_project),
                                            new FontContext(m_project, calls), new PictureContext(m_project)})
        m_contexts->addWidget(each);

    auto* size = new QSpinBox;
    size->setObjectName("size");
    size->setPrefix(tr("Brush size: "));
    size->setRange(1, 16);
    connect(size, &QSpinBox::valueChanged, this, [this](int pixels) { m_easel.pen.size = pixels; });
    connect(size, &QSpinBox::editingFinished, m_canvas, qOverload<>(&QWidget::setFocus));
    addCommand(nullptr, {.id = "thinner", .shortcut = "["}, [size] { size->stepDown(); });
    addCommand(nullptr, {.id = "thicker", .shortcut = "]"}, [size] { size->stepUp(); });
    auto* left = new QVBoxLayout;
    left->addWidget(m_inks);
    left->addWidget(size);
    for (const auto& [text, name, flag] :
         {std::tuple(tr("&Fill shapes"), "filled", &PixelPen::fillsShapes),
          std::tuple(tr("Draw &symmetrically"), "symmetric", &PixelPen::isSymmetric)}) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        connect(box, &QCheckBox::toggled, this, [this, member = flag](bool isOn) { m_easel.pen.*member = isOn; });
        left->addWidget(box);
    }
    m_help->setFixedWidth(m_inks->width());
    left->addWidget(m_help);
    left->addStretch();
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(6, 6, 6, 0);
    row->addLayout(left);
    row->addWidget(m_canvas, 1);
    row->addWidget(m_contexts);
    setCentralWidget(row->parentWidget());
}

void PixelWindow::open(AssetPlace place) {
    show();
    goTo({place, m_where.character});
    raise();
    activateWindow();
    m_canvas->setFocus();
}

ArtContext& PixelWindow::context() const {
    return *static_cast<ArtContext*>(m_contexts->currentWidget());
}

void PixelWindow::goTo(const DrawnPlace& where) {
    if (!drawingAt(m_project, where))
        return;
    m_where = where;
    m_easel.cancel();
    m_easel.select(m_easel.selection());
    reload();
}

void PixelWindow::step(int by) {
    if (isFont())
        goTo({m_where.place, std::clamp(m_where.character + by, 0, 255)});
    else
        goTo({{m_where.place.shelf, m_where.place.number + by}, m_where.character});
}

void PixelWindow::reload() {
    auto image = drawingAt(m_project, m_where);
    if (!image) {
        close();
        return;
    }
    m_palette = formatAt(m_project, m_where.place).palette;
    m_easel.setPalette(m_palette);
    m_easel.setImage(std::move(*image));
    if (isFont())
        m_easel.pen.inks = {kFontInk, std::nullopt};
    m_inks->setEnabled(!isFont());
    m_inks->setColours(m_palette, !m_easel.image().mask.empty());
    m_canvas->setColours(m_palette);
    m_canvas->setOnionSkins({});

    const std::vector<AssetEntry> entries = listShelf(m_project, m_where.place.shelf);
    const std::string& name = std::ranges::find(entries, m_where.place, &AssetEntry::place)->name;
    m_title->setText(toQString(capitalized(describe(m_where.place)) + (name.empty() ? "" : ": " + name)) +
                     (isFont() ? tr(", character %1").arg(m_where.character) : QString()));
    m_contexts->setCurrentIndex(static_cast<int>(m_where.place.shelf));
    context().showPlace(m_where);
    showEasel();
}

void PixelWindow::showEasel() {
    m_canvas->refresh();
    m_inks->update();
    context().showImage(m_easel.image());
}

void PixelWindow::showPointed(std::optional<TilePos> pixel) {
    QStringList parts;
    if (pixel) {
        const Ink ink = inkAt(m_easel.image(), *pixel);
        parts << QString("%1,%2: %3")
                     .arg(pixel->x)
                     .arg(pixel->y)
                     .arg(ink ? tr("colour %1").arg(*ink) : tr("transparent"));
    }
    if (const TileRect& selection = m_easel.selection(); !selection.empty())
        parts << tr("%1×%2 selected").arg(selection.width()).arg(selection.height());
    parts << QString("%1×%2").arg(m_easel.image().width).arg(m_easel.image().height)
          << tr("Zoom %1×").arg(m_canvas->zoom());
    m_position->setText(parts.join("     "));
}

void PixelWindow::commit(const QString& verb, bool joinsLast) {
    if (m_easel.image() != drawingAt(m_project, m_where))
        store(m_where, IndexedImage(m_easel.image()), verb, joinsLast);
    else
        showEasel();
}

void PixelWindow::store(const DrawnPlace& where, const IndexedImage& image, const QString& verb, bool joinsLast) {
    const int steps = m_workbench.document().undoStack().index();
    const Result<> stored = m_workbench.document().changeProject(
        QString("%1 %2").arg(verb, toQString(describe(where.place))),
        [&](Project& project) { return storeDrawing(project, where, image, m_wall->keepsTwin()); }, joinsLast);
    if (!stored)
        m_workbench.showStatus(describeMistake(stored.error()));
    if (m_workbench.document().undoStack().index() == steps)
        reload();
}

void PixelWindow::paste() {
    auto piece = pieceOnClipboard(m_easel.image(), m_palette);
    if (!piece) {
        m_workbench.showStatus(describeMistake(piece.error()));
        return;
    }
    // A character is whatever is light in a picture with no transparency.
    if (isFont()) {
        IndexedImage character = IndexedImage::transparent(piece->width, piece->height);
        for (const TilePos pixel : pixelsIn(character)) {
            const Ink ink = inkAt(*piece, pixel);
            if (ink && (!piece->mask.empty() || labOf(m_palette[*ink]).lightness > 50))
                putInk(character, pixel, kFontInk);
        }
        piece = character;
    }
    m_easel.paste(std::move(*piece));
    findChild<QAction*>("select")->trigger();
    commit(tr("Paste into"));
}

}  // namespace ww
