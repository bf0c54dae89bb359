#include "formats/exchange/tmx.h"
#include "tests/tools/exchange/helpers.h"
#include "tools/transfer/transfer.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QtEndian>

namespace ww::test {

/// Tries our files on Tiled itself, and Tiled's on our reader.
class TiledTest : public QObject {
    Q_OBJECT

    static bool hasTiled() { return !QStandardPaths::findExecutable("tiled").isEmpty(); }

    static void run(const Scratch& folder, const QString& program, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, pathText(folder.path()));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(pathText(folder.path()));
        process.start(program, arguments);
        if (!process.waitForFinished(120'000) || process.exitCode() != 0)
            throw std::runtime_error(program.toStdString() +
                                     " failed: " + process.readAllStandardError().toStdString());
    }

    static GameSet exported(const Scratch& folder) {
        GameSet set = walledSet();
        Map& map = *set.findMap(1);
        map.name = "<b>&amp;\"é'";
        map.set(Plane::Walls, {3, 2}, 65535);
        map.set(Plane::Objects, {2, 3}, 851);
        map.set(Plane::Flats, {1, 1}, 57282);
        must(set.swap->setWall(0, IndexedImage::filled(64, 64, 4)));
        std::vector<std::string> notes;
        must(exportLevels(Project::untitled(set), {1}, folder / "ours.tmx", notes));
        return set;
    }

    static Level imported(const Path& path) {
        std::vector<std::string> notes;
        return must(readLevels(path, notes)).at(0);
    }

    static Result<Level> parse(const QString& inside, const QString& attributes = R"(width="2" height="1")") {
        std::vector<std::string> notes;
        const QString xml = "<map " + attributes + ">\n" + inside + "</map>";
        return decodeTmx(textFile("a.tmx", xml.toStdString()), [](const std::string&) { return std::nullopt; }, notes);
    }

private slots:
    void tiledSeesOurCodesAndDrawsOurArt() {
        if (!hasTiled())
            WW_SKIP("Install Tiled to try our files on it");
        const Scratch folder;
        exported(folder);
        QVERIFY(readText(folder / "ours.tmx").contains("compression=\"zlib\""));
        run(folder, "tiled", {"--export-map", "csv", "ours.tmx", "seen.csv"});
        const QStringList rows = readText(folder / "seen_objects.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 64);
        QCOMPARE(rows[3].section(',', 0, 2), "-1,-1,850");

        run(folder, "tmxrasterizer", {"ours.tmx", "drawn.png"});
        const QImage picture(pathText(folder / "drawn.png"));
        const Rgb red = Definitions::builtIn(Edition::Registered).palette[4];
        QCOMPARE(picture.size(), QSize(2048, 2048));
        QCOMPARE(picture.pixelColor(16, 16), QColor(red.red, red.green, red.blue));
    }

    void tiledSavesWhatWeReadBack_data() {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QString>("compression");
        QTest::newRow("zlib") << "base64" << "zlib";
        QTest::newRow("gzip") << "base64" << "gzip";
        QTest::newRow("plain") << "base64" << "";
        QTest::newRow("csv") << "csv" << "";
    }
    /// Goes by way of Tiled's JSON, where the test paints a wall and chooses the layer format as a user would.
    void tiledSavesWhatWeReadBack() {
        if (!hasTiled())
            WW_SKIP("Install Tiled to try our files on it");
        QFETCH(QString, encoding);
        QFETCH(QString, compression);
        const Scratch folder;
        Map map = *exported(folder).findMap(1);
        run(folder, "tiled", {"--export-map", "json", "ours.tmx", "edited.json"});
        QJsonObject json = QJsonDocument::fromJson(readText(folder / "edited.json").toUtf8()).object();
        QJsonArray layers = json["layers"].toArray();
        for (int plane = 0; plane < layers.size(); ++plane) {
            QJsonObject layer = layers[plane].toObject();
            QByteArray ids = qUncompress(QByteArray::fromHex("00004000") +
                                         QByteArray::fromBase64(layer["data"].toString().toUtf8()));
            if (plane == 0)
                ids.replace(4, 4, QByteArray::fromHex("0c000080"));  // Wood, flipped.
            QJsonArray numbers;
            for (qsizetype at = 0; at < ids.size(); at += 4)
                numbers.append(static_cast<qint64>(qFromLittleEndian<quint32>(ids.constData() + at)));
            const QByteArray packed = compression.isEmpty() ? ids : qCompress(ids).mid(4);
            layer["encoding"] = encoding;
            layer["compression"] = compression;
            layer["data"] = encoding == "csv" ? QJsonValue(numbers) : QJsonValue(QString(packed.toBase64()));
            layers[plane] = layer;
        }
        json["layers"] = layers;
        writeText(folder / "edited.json", QJsonDocument(json).toJson());
        run(folder, "tiled", {"--export-map", "tmx", "edited.json", "theirs.tmx"});

        QVERIFY(
            readText(folder / "theirs.tmx").contains("=\"" + (compression.isEmpty() ? encoding : compression) + "\">"));
        map.set(Plane::Walls, {1, 0}, 12);
        QVERIFY(imported(folder / "theirs.tmx") == Level({map, 1}));
    }

    void readsAMapThatWasMadeFromNothing() {
        const Level level = must(parse(R"(<tileset firstgid="1"/><tileset firstgid="301"/>
            <layer name="Tile Layer 1"><data><tile gid="5"/><tile/></data></layer>
            <group><layer name="Things"><data encoding="csv">0,319</data></layer></group>)"));
        QCOMPARE(level.map.planes[0].cells(), Words({5, 0}));
        QCOMPARE(level.map.planes[1].cells(), Words({0, 19}));
        QVERIFY(!level.isNamed);
    }

    void saysWhatItCannotRead() {
        QCOMPARE(errorOf(parse(R"(<layer name="walls"><data encoding="csv">1</data></layer>)")),
                 "a.tmx, line 2, column 1: layer \"walls\": it has 1 tiles, and the map has 2");
        QVERIFY(
            errorOf(parse(R"(<layer><data encoding="base64" compression="zstd"/></layer>)")).contains("choose zlib"));
        QVERIFY(errorOf(parse("", R"(infinite="1")")).contains("the map is infinite"));
        QVERIFY(errorOf(parse("", R"(width="99999" height="99999")")).contains("a side must be 1 to 512"));
        QVERIFY(errorOf(parse("<layer>")).contains("not valid XML"));
        const QString bomb = qCompress(QByteArray(1 << 20, 0)).mid(4).toBase64();
        QVERIFY(errorOf(parse(R"(<layer><data encoding="base64" compression="zlib">)" + bomb + "</data></layer>"))
                    .endsWith("more tiles than the map"));
        QVERIFY(
            errorOf(parse(R"(<tileset firstgid="1"><properties><property name="plane" value="1"/></properties></tileset>
            <layer name="Walls"><data encoding="csv">0,1</data></layer>)"))
                .endsWith("tile 1,0 is from the tileset for objects"));
    }
};

WW_TEST(TiledTest)

}  // namespace ww::test

#include "tiled_test.moc"
