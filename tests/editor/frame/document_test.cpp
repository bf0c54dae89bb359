#include "tests/editor/support/editor_driver.h"
#include "tests/support/property.h"
#include "tests/support/sketch/sketch.h"
#include "tools/edit/whole_map.h"

#include <QSignalSpy>

namespace ww::test {

class DocumentTest : public QObject {
    Q_OBJECT

    static Project threeRooms() {
        return projectOf({newMap(wolfenstein(), "A", 6, 6, 3), newMap(wolfenstein(), "B", 7, 5, 3),
                          newMap(wolfenstein(), "C", 5, 5, 3)});
    }

    static Edit wallAt(const Document& document, TilePos pos, Code code) {
        return setTile(document.currentMap(), Plane::Walls, pos, code);
    }

    static void takeStep(Document& document, int kind, int number) {
        const std::vector<MapId> ids = document.mapIds();
        const MapId id = ids[number % ids.size()];
        const int slot = number % 7;
        document.setCurrent(id);
        switch (kind) {
        case 0: document.apply(wallAt(document, {number % 5, 1}, static_cast<Code>(number)), "Paint"); break;
        case 1: document.removeMap(id, "Delete"); break;
        case 2: document.moveMap(id, slot, "Move"); break;
        case 3: document.replaceMap(id, resizedMap(document.map(id), wolfenstein(), 3 + slot, 4, {}), "Resize"); break;
        case 4:
            if (document.mapAt(slot) == MapId::None)
                document.addMap(slot, document.map(id), "Duplicate");
            break;
        default:
            must(document.changeProject("Import", [&](Project& project) {
                project.set().maps->set(slot, Map::blank("Imported", 4, 4));
                return Result<>();
            }));
        }
    }

private slots:
    void anyHistoryUndoesAndRedoesExactly() {
        WW_PROPERTY([](const std::vector<std::pair<std::uint8_t, std::uint8_t>>& steps) {
            Document document(threeRooms());
            const auto state = [&] { return std::pair(*document.project().set().maps, document.mapIds()); };
            std::vector history{state()};
            for (const auto& [kind, number] : steps) {
                takeStep(document, kind % 6, number);
                if (document.undoStack().count() == std::ssize(history))
                    history.push_back(state());
            }
            for (auto index = std::ssize(history) - 2; index >= 0; --index) {
                document.undo();
                RC_ASSERT((state() == history[index] && document.contains(document.currentId())));
            }
            RC_ASSERT(!document.isModified());
            for (std::size_t index = 1; index < history.size(); ++index) {
                document.redo();
                RC_ASSERT((state() == history[index] && document.contains(document.currentId())));
            }
        });
    }

    void strokeShowsAtOnceAndIsOneStep() {
        Document document(threeRooms());
        const Map before = document.currentMap();
        const QSignalSpy shown(&document, &Document::shownMapChanged);
        document.beginStroke("Draw");
        document.replaceStroke(wallAt(document, {1, 1}, 5));
        document.replaceStroke(wallAt(document, {2, 1}, 5));
        QCOMPARE(shown.count(), 2);
        QCOMPARE(document.currentMap().at(Plane::Walls, {2, 1}), 5);
        QCOMPARE(document.currentMap().at(Plane::Walls, {1, 1}), before.at(Plane::Walls, {1, 1}));
        QVERIFY(document.strokeBase() == before);
        document.endStroke();
        QCOMPARE(document.undoStack().count(), 1);
        document.undo();
        QVERIFY(document.currentMap() == before);
    }

    void cancelledStrokeLeavesNothing() {
        Document document(threeRooms());
        const Map before = document.currentMap();
        document.beginStroke("Draw");
        document.replaceStroke(wallAt(document, {1, 1}, 5));
        document.cancelStroke();
        QVERIFY(document.currentMap() == before);
        QVERIFY(!document.isModified());
    }

    void undoShowsTheMapThatItChanges() {
        Document document(threeRooms());
        document.apply(wallAt(document, {1, 1}, 5), "Paint");
        document.setCurrent(document.mapAt(2));
        document.undo();
        QCOMPARE(document.currentSlot(), 0);
    }

    void silencedFindingsFollowTheirMap() {
        Project project = threeRooms();
        project.settings().silenced = {{.slot = 0, .rule = "border-open"}};
        Document document(project);
        const MapId first = document.currentId();
        const auto& silenced = document.project().settings().silenced;
        document.moveMap(first, 2, "Move");
        QCOMPARE(silenced.at(0).slot.value(), 2);
        document.removeMap(first, "Delete");
        QVERIFY(silenced.empty());
        document.undo();
        document.undo();
        QVERIFY(silenced == project.settings().silenced);
    }

    void definitionsChangeUndoably() {
        Document document(threeRooms());
        const QSignalSpy changed(&document, &Document::definitionsChanged);
        const auto define = [&](const char* json) {
            return document.changeProject("Define", [&](Project& project) { return project.setDefinitionsJson(json); });
        };
        QVERIFY(!define("{"));
        QVERIFY(!document.isModified());
        must(define(R"({"version": 1, "tiles": [{"code": 1, "name": "Slate", "kind": "wall"}]})"));
        QCOMPARE(text(document.pictures().definitions().tile(1).name), "Slate");
        document.undo();
        QCOMPARE(text(document.definitions().tile(1).name), "Grey stone 1");
        QCOMPARE(changed.count(), 2);
    }
};

WW_TEST(DocumentTest)

}  // namespace ww::test

#include "document_test.moc"
