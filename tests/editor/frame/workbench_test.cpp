#include "tests/editor/support/editor_driver.h"
#include "tests/editor/support/sample_level.h"
#include "tests/support/pixels.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QToolButton>

namespace ww::test {

class WorkbenchTest : public QObject {
    Q_OBJECT

    static int waitForCancel(JobControl& control) {
        control.report(0.25);
        while (!control.cancelled())
            QThread::msleep(1);
        return 1;
    }

    static void rebind(EditorDriver& editor, const QString& command, const QString& keys) {
        editor.withDialog([&] { editor.choose("edit.shortcuts"); },
                          [&](QDialog&) {
                              editor.type(command);
                              editor.press("Return");
                              editor.press(keys);
                              QApplication::processEvents();
                          });
    }

private slots:
    void aNameTypedWithNoExtensionGetsThatOfItsKind() {
        const Scratch scratch;
        EditorDriver editor;
        DialogPrompts prompts(editor.window());
        const auto saveAs = [&](const QString& name, int kind) {
            std::optional<Path> chosen;
            const FileRequest request{FileRequest::Kind::Save, "Export", "WDC (*.map);;Tiled (*.tmx)",
                                      scratch / "a.map"};
            editor.withDialog([&] { chosen = prompts.choosePath(request); },
                              [&](QDialog& dialog) {
                                  for (int step = 0; step < kind; ++step)
                                      QTest::keyClick(&EditorDriver::child<QComboBox>(dialog, "fileTypeCombo"),
                                                      Qt::Key_Down);
                                  editor.press("Ctrl+A");
                                  editor.type(name);
                                  editor.press("Return");
                              });
            return pathText(chosen.value_or(Path()).filename());
        };
        QCOMPARE(saveAs("level", 0), "level.map");
        QCOMPARE(saveAs("level", 1), "level.tmx");
        QCOMPARE(saveAs("level.wad", 1), "level.wad");
    }

    void noFileIsOfferedAPlaceInTheProgramsFolder() {
        EditorDriver editor;
        DialogPrompts prompts(editor.window());
        const QString before = QDir::currentPath();
        const auto restore = qScopeGuard([&] { QDir::setCurrent(before); });
        const auto offeredFrom = [&](const QString& current) {
            QDir::setCurrent(current);
            QDir offered;
            editor.withDialog(
                [&] { std::ignore = prompts.choosePath({FileRequest::Kind::Save, "Export", {}, "a.map"}); },
                [&](QDialog& dialog) { offered = dynamic_cast<QFileDialog&>(dialog).directory(); });
            return offered;
        };
        QVERIFY(offeredFrom(QApplication::applicationDirPath()) != QDir(QApplication::applicationDirPath()));
        QVERIFY(offeredFrom(QDir::tempPath()) == QDir::temp());
    }

    void toolsThatDoNotFitAreBehindAButtonThatShows() {
        // As at the program's start.
        QApplication::setStyle("Fusion");
        EditorDriver editor;
        editor.window().resize(1000, 400);
        QApplication::processEvents();
        auto buttons = editor.window().findChildren<QToolButton*>("qt_toolbar_ext_button");
        buttons.removeIf([](const QToolButton* button) { return !button->isVisible(); });
        QVERIFY(!buttons.isEmpty());
        for (QToolButton* button : buttons) {
            QCOMPARE_GE(std::min(button->width(), button->height()), 20);
            const QImage face = button->grab().toImage();
            const auto standsOut = [&](int x, int y) {
                return std::abs(qGray(face.pixel(x, y)) - qGray(face.pixel(0, 0))) > 80;
            };
            QVERIFY(!partWhere(face, standsOut).isEmpty());
        }
    }

    void noMenuGivesOneLetterToTwoItems() {
        EditorDriver editor;
        QStringList clashes;
        for (const QMenu* menu : editor.window().findChildren<QMenu*>()) {
            QMap<QKeySequence, QString> taken;
            for (const QAction* item : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(item->text());
                if (!letter.isEmpty() && taken.contains(letter))
                    clashes << taken[letter] + " and " + item->text();
                taken[letter] = item->text();
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join("; ")));
    }

    void everyCommandIsWellFormed() {
        EditorDriver editor;
        std::map<QString, QString> owners;
        for (const auto& [spec, action] : editor.workbench().actions().entries()) {
            const bool needsIcon = spec.toolbar != Toolbar::None || !spec.icon.isEmpty();
            QVERIFY2(!needsIcon || !action->icon().isNull(), qPrintable(spec.id + " has no icon"));
            QVERIFY(action->toolTip().contains(action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped()));
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(keys[0].key() != Qt::Key_unknown, qPrintable(spec.id));
                const auto [owner, isNew] = owners.emplace(keys.toString(), spec.id);
                QVERIFY2(isNew, qPrintable(spec.id + " has the shortcut of " + owner->second));
            }
        }
    }

    void everyPanelFitsASmallScreen() {
        EditorDriver editor;
        for (const auto& [spec, action] : editor.workbench().actions().entries()) {
            if (spec.id.startsWith("panel."))
                editor.panel(spec.id.section('.', 1));
        }
        editor.screenshot("every-panel");
        const QSize least = editor.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1300 && least.height() <= 700, qPrintable(QDebug::toString(least)));
    }

    void commandPaletteRunsWhatIsTyped() {
        EditorDriver editor;
        editor.withDialog([&] { editor.press("Ctrl+Shift+P"); },
                          [&](QDialog&) {
                              editor.type("view skill");
                              editor.press("Down");
                              editor.press("Return");
                          });
        QCOMPARE(editor.document().skill(), 1);
    }

    void reboundShortcutWorksAndIsRemembered() {
        {
            EditorDriver editor;
            editor.prompts().willAnswer("Reassign");
            rebind(editor, "Symbols", "Ctrl+G");
            QVERIFY(editor.prompts().questions.value(0).contains("Go to Tile"));
            QVERIFY(editor.action("view.symbols").toolTip().contains("Ctrl+G"));
        }
        EditorDriver editor(sampleProject(), EditorDriver::Memory::Kept);
        QVERIFY(editor.action("view.goTo").shortcut().isEmpty());
        editor.press("Ctrl+T");
        QCOMPARE(editor.view().look(), MapLook::Textures);
        editor.press("Ctrl+G");
        QCOMPARE(editor.view().look(), MapLook::Symbols);
    }

    void shortcutsCanBeRemovedAndRestored() {
        EditorDriver editor;
        const auto shortcutAfter = [&](const QString& buttonText) {
            editor.withDialog([&] { editor.choose("edit.shortcuts"); },
                              [&](QDialog& dialog) {
                                  editor.type("Go to Tile");
                                  for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                                      if (plainLabel(button->text()) == buttonText)
                                          QTest::mouseClick(button, Qt::LeftButton);
                                  }
                              });
            return editor.action("view.goTo").shortcut().toString();
        };
        for (const char* restore : {"Default", "Restore Defaults"}) {
            QCOMPARE(shortcutAfter("Remove"), "");
            QCOMPARE(shortcutAfter(restore), "Ctrl+G");
        }
    }

    void aboutNamesTheLicence() {
        EditorDriver editor;
        QString shown;
        editor.withDialog([&] { editor.choose("help.about"); },
                          [&](QDialog& dialog) { shown = dynamic_cast<QMessageBox&>(dialog).text(); });
        QVERIFY(shown.contains("MIT licence"));
    }

    void iconsFollowTheThemeAndTheScale() {
        EditorDriver editor;
        const auto inkLightness = [] {
            return themedIcon("files")
                .pixmap(64)
                .toImage()
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        QVERIFY(QApplication::palette().window().color().lightness() < 100 && inkLightness() > 150);
        editor.choose("theme.light");
        QVERIFY(QApplication::palette().window().color().lightness() > 150 && inkLightness() < 100);
        QCOMPARE(themedIcon("files").pixmap(QSize(16, 16), 2.0).width(), 32);
    }

    void remembersAndResetsTheLayout() {
        {
            EditorDriver editor;
            editor.choose("panel.maps");
            editor.choose("panel.history");
            editor.choose("theme.light");
            editor.press("Ctrl+Q");
        }
        EditorDriver editor(sampleProject(), EditorDriver::Memory::Kept);
        QVERIFY(!editor.dockPanel("maps").isInView() && editor.dockPanel("history").isInView());
        QVERIFY(editor.action("theme.light").isChecked());
        editor.choose("window.resetLayout");
        QTRY_VERIFY(editor.dockPanel("maps").isInView() && !editor.dockPanel("history").isInView());
    }

    void makesAPanelOnlyWhenItIsSeen() {
        EditorDriver editor;
        int made = 0;
        editor.workbench().panels().add({.id = "late", .title = "Late", .place = PanelPlace::LeftTop, .open = true},
                                        [&made] {
                                            ++made;
                                            return new QLabel;
                                        });
        editor.choose("window.resetLayout");
        QApplication::processEvents();
        QCOMPARE(made, 0);
        editor.choose("panel.late");
        QCOMPARE(made, 1);
    }

    void longJobShowsProgressAndCanBeCancelled() {
        EditorDriver editor;
        int result = 0;
        editor.workbench().jobs().start("long", "Waiting", this, waitForCancel, [&](int value) { result = value; });
        const auto& indicator = editor.find<QWidget>("jobIndicator");
        QTRY_COMPARE_WITH_TIMEOUT(EditorDriver::child<QProgressBar>(indicator).value(), 250, 60'000);
        QVERIFY(indicator.isVisible());
        QTest::mouseClick(&EditorDriver::child<QToolButton>(indicator), Qt::LeftButton);
        editor.finishJobs();
        QVERIFY(!indicator.isVisible());
        QCOMPARE(result, 0);
    }

    void staleJobGivesWayToTheNewOne() {
        Jobs jobs;
        QList<int> results;
        const auto keep = [&](int value) { results << value; };
        jobs.start("survey", {}, this, waitForCancel, keep);
        jobs.start("survey", {}, this, [](JobControl&) { return 2; }, keep);
        QTRY_VERIFY_WITH_TIMEOUT(!jobs.isRunning("survey"), 60'000);
        QCOMPARE(results, QList{2});
    }
};

WW_TEST(WorkbenchTest)

}  // namespace ww::test

#include "workbench_test.moc"
