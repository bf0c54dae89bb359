#include "tests/tools/check/specimen.h"
#include "tools/check/rule.h"

#include <QRegularExpression>

namespace ww::test {

class RulePairsTest : public QObject {
    Q_OBJECT

    const std::vector<RulePair> m_pairs = rulePairs();

    void addPairRows() const {
        QTest::addColumn<RulePair>("pair");
        for (const RulePair& pair : m_pairs)
            QTest::newRow(qPrintable(pair.rule())) << pair;
    }

    /// What `rule` found, then the other errors and warnings. Any small map earns other notes.
    static QString summaryOf(const std::vector<Finding>& findings, const QString& rule) {
        QStringList own;
        QStringList others;
        for (const Finding& finding : findings) {
            const QString line = text(finding.rule) +
                                 (finding.where ? QString(" %1,%2").arg(finding.where->x).arg(finding.where->y) : "");
            if (text(finding.rule) == rule)
                own << line;
            else if (finding.severity != Severity::Note)
                others << line;
        }
        return (own + others).join("; ");
    }

private slots:
    void findsTheFaultInItsPlaceAndEachFixMendsIt_data() { addPairRows(); }

    void findsTheFaultInItsPlaceAndEachFixMendsIt() {
        QFETCH(RulePair, pair);
        const std::vector<Finding> findings = pair.faulty.findings();
        QCOMPARE(summaryOf(findings, pair.rule()), pair.expected);

        const auto isOfRule = [&](const Finding& finding) { return text(finding.rule) == pair.rule(); };
        for (const Fix& fix : std::ranges::find_if(findings, isOfRule)->fixes)
            QVERIFY2(std::ranges::none_of(pair.faulty.after(fix).findings(), isOfRule), fix.label.c_str());
    }

    void passesTheCleanTwin_data() { addPairRows(); }

    void passesTheCleanTwin() {
        QFETCH(RulePair, pair);
        QCOMPARE(summaryOf(pair.clean.findings(), pair.rule()), "");
    }

    void everyRuleHasAPair() {
        QStringList unpaired;
        for (const Rule& rule : allRules())
            unpaired << text(rule.id);
        // Findings about art and sound have no Rule, so the manual's table is the list of them.
        const QString manual = text(asText(must(readFile("docs/checker.md"))));
        for (const auto& row : QRegularExpression(R"(\| `([a-z-]+)` \| (error|warning|note) \|)").globalMatch(manual))
            unpaired << row.captured(1);
        QVERIFY(unpaired.contains("adlib-instrument"));
        for (const RulePair& pair : m_pairs)
            unpaired.removeAll(pair.rule());
        QCOMPARE(unpaired.join(' '), "");
    }
};

WW_TEST(RulePairsTest)

}  // namespace ww::test

#include "rule_pairs_test.moc"
