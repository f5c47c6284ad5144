#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace matchwork::test;

namespace {

const QString exportsFolder = SOURCE_FOLDER "/tests/samples/tables/exports/";

Outcome readExport(const QString& command, const QString& file, const QStringList& flags) {
    return runProgram(CLI_PROGRAM, command.split(' ') << exportsFolder + file << flags);
}

/// The part of an outcome that `expected` describes, in its form.
QJsonObject readingOf(const QString& file, const QJsonObject& expected, const QStringList& flags) {
    QJsonObject reading = expected;
    const QJsonObject json =
        readExport(expected["command"].toString(), file, flags + QStringList{"--json"})
            .json()
            .object();
    if (expected.contains("names")) {
        reading["names"] = json["teams"];
    }
    if (QJsonObject figures = expected["figures"].toObject(); !figures.isEmpty()) {
        for (const QString& key : figures.keys()) {
            figures[key] = json[key];
        }
        reading["figures"] = figures;
    }
    if (expected.contains("round_dates")) {
        QStringList dates;
        for (const QString& row :
             readExport("check", file, flags + QStringList{"--csv"}).out.split('\n').mid(1)) {
            dates << row.section(',', 1, 2).replace(',', ' ');
        }
        dates.removeDuplicates();
        dates.removeAll("");
        reading["round_dates"] = QJsonArray::fromStringList(dates);
    }
    return reading;
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void readsOtherProgramsFiles_data() {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all =
            QJsonDocument::fromJson(contentOf(exportsFolder + "expected.json")).object();
        QVERIFY(!all.isEmpty());
        for (const QString& file : all.keys()) {
            QTest::newRow(qPrintable(file)) << all[file].toObject();
        }
    }

    void readsOtherProgramsFiles() {
        QFETCH(QJsonObject, expected);
        const QString file = QTest::currentDataTag();
        const Outcome plain = readExport(expected["command"].toString(), file, {});
        if (expected.contains("refused_as")) {
            QVERIFY2(plain.refusedWith(expected["refused_as"].toString()) &&
                         !plain.error.contains("list of names"),
                     qPrintable(plain.error));
            return;
        }
        const QStringList flags = expected["may_need"].toVariant().toStringList();
        QCOMPARE(readingOf(file, expected, flags), expected);
        if (!flags.isEmpty() && readingOf(file, expected, {}) != expected) {
            QVERIFY2(plain.error.contains(flags.front()), qPrintable(plain.error));
        }
    }

    void twoMatchesAtOneTimeAreAFault() {
        const Outcome outcome =
            cli("check - --json", "date,time,home,away\n2027-05-04,10:00,A,B\n2027-05-04,10:00,A,"
                                  "C\n2027-05-05,10:00,B,C");
        QCOMPARE(outcome.code, 1);
        QCOMPARE(outcome.json()["faults"][0]["teams"], QJsonArray{"A"});
    }

    void theOrderOfDayAndMonthCanBeGiven() {
        const QByteArray table = "round,date,home,away\n1,4/5/27,A,B\n2,2027-06-01,B,A";
        QVERIFY(cli("check - --csv", table).error.contains("--date-order"));
        QVERIFY(cli("check - --csv --date-order dmy", table).out.contains("1,2027-05-04,"));
        const Outcome american = cli("check - --csv --date-order mdy", table);
        QVERIFY(american.out.contains("1,2027-04-05,") && american.out.contains("2,2027-06-01,"));
        QCOMPARE(american.error, "");
    }

    void refusesChoicesThatFitNothing() {
        const QByteArray table = "round,home,away\n1,A,B";
        QVERIFY(cli("check - --map referee=1", table).refusedWith("home_score"));
        QVERIFY(cli("check - --map home=Host", table).refusedWith("no column “Host”"));
        QVERIFY(cli("check - --map home=2 --map away=2", table).refusedWith("two roles"));
        QVERIFY(cli("check - --where round=2", table).refusedWith("--where"));
        QVERIFY(cli("check - --where round", table).refusedWith("Group=B"));
    }

    void aWorkbookKeepsNamesThatCsvWarnsOf() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& line, const char* file) {
            return runProgram(CLI_PROGRAM, line.split(' ') << folder.filePath(file),
                              "007\n7\n3/4\nRest");
        };
        QVERIFY(run("schedule --names - -o", "a.csv").error.contains(".xlsx"));
        QCOMPARE(run("schedule --names - -o", "a.xlsx").code, 0);
        QCOMPARE(run("check --csv", "a.xlsx").out, run("check --csv", "a.csv").out);
        QCOMPARE(run("check --json", "a.xlsx").json()["teams"], 4);
    }
};

MATCHWORK_SUITE(TablesTest)
#include "tables_test.moc"
