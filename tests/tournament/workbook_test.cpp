#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "ui/tournament/export/workbook_writer.h"
#include "ui/tournament/import/table/workbook.h"
#include "ui/tournament/model/changes.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <zip.h>

using namespace matchwork;
using namespace matchwork::test;
using namespace matchwork::ui;

namespace {

/// A workbook whose first sheet is hidden and whose second has these rows.
QByteArray packed(const QByteArray& rows, const QByteArray& strings = {}) {
    const QMap<QByteArray, QByteArray> parts{
        {"xl/workbook.xml",
         "<workbook xmlns:r='r'><sheets><sheet name='Old' state='hidden' r:id='x'/>"
         "<sheet name='New' r:id='a'/></sheets></workbook>"},
        {"xl/_rels/workbook.xml.rels",
         "<Relationships><Relationship Id='a' Type='x/worksheet' Target='/xl/a.xml'/>"
         "<Relationship Id='b' Type='x/sharedStrings' Target='b.xml'/>"
         "<Relationship Id='c' Type='x/styles' Target='c.xml'/></Relationships>"},
        {"xl/a.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
        {"xl/b.xml", "<sst>" + strings + "</sst>"},
        {"xl/c.xml",
         "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[$-407]d.m.yy h:mm'/>"
         "<numFmt numFmtId='165' formatCode='[Red]0 &quot;days&quot;'/>"
         "<numFmt numFmtId='166' formatCode='000'/></numFmts>"
         "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/>"
         "<xf numFmtId='14'/><xf numFmtId='20'/><xf numFmtId='164'/><xf numFmtId='165'/>"
         "<xf numFmtId='166'/></cellXfs></styleSheet>"}};
    const QTemporaryDir folder;
    QFile file(folder.filePath("book.xlsx"));
    zip_t* archive = zip_open(qUtf8Printable(file.fileName()), ZIP_CREATE, nullptr);
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const zip_int64_t index =
            zip_file_add(archive, part.key().constData(),
                         zip_source_buffer(archive, part->constData(), part->size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString sheetText(const QByteArray& bytes, int sheet = 0) {
    Reading reading{.choices = {.sheet = QString::number(sheet + 1)}};
    const QString text = textOfSheet(bytes, reading);
    return reading.refusal ? reading.refusal->message : text;
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachKindOfCell() {
        QCOMPARE(sheetText(packed(
                     "<row r='2'><c r='B2' t='s'><v>1</v></c><c t='str'><f>A1</f><v>x</v></c></row>"
                     "<row><c><v>2.0</v></c><c s='1'><v>46511</v></c><c s='2'><v>0.8125</v></c>"
                     "<c s='3'><v>46511.8124999999</v></c><c s='4'><v>7</v></c></row>",
                     "<si><t/></si><si><r><rPr><b/></rPr><t>Ida_x000D_</t></r><r><t>Berg</t></r>"
                     "<rPh><t>guide</t></rPh></si>")),
                 "\n\tIda Berg\tx\n2\t2027-05-04\t19:30\t2027-05-04 19:30\t7");
    }

    void aNumberKeepsTheZerosThatItIsShownWith() {
        QCOMPARE(sheetText(packed("<row><c s='5'><v>7</v></c><c><v>7</v></c></row>")), "007\t7");
    }

    void aFormulaWithoutItsValueIsQuestioned() {
        const auto notesOn = [](const QByteArray& cell) {
            const QByteArray rows = "<row><c><v>1</v></c></row><row><c><v>2</v></c></row><row>";
            return namesIn({.bytes = packed(rows + cell + "</row>")})->notes.join(' ');
        };
        QVERIFY(notesOn("<c><f>A1</f><v/></c>").contains("no saved value"));
        QCOMPARE(notesOn("<c t='str'><f>B1</f><v/></c>"), QString());
    }

    void commasInACellSplitNothing() {
        const QByteArray bytes =
            packed("<row><c t='inlineStr'><is><t>Berg,Ida</t></is></c></row>"
                   "<row hidden='1'><c t='inlineStr'><is><t>Au,Ole</t></is></c></row>");
        const auto list = namesIn({.bytes = bytes});
        QCOMPARE(list->names, (QStringList{"Berg,Ida", "Au,Ole"}));
        QVERIFY(list->notes.join(' ').contains("hidden rows"));
        QVERIFY(namesIn({.bytes = bytes}, {.sheet = "2"}).error().message.contains("are New."));
    }

    void refusesWhatUnpacksTooLarge() {
        QVERIFY(sheetText(packed(QByteArray(64 << 20, ' '))).contains("64 MB"));
        const QByteArray repeats = QByteArray("<c t='s'><v>0</v></c>").repeated(1000);
        QVERIFY(sheetText(packed("<row>" + repeats + "</row>",
                                 "<si><t>" + QByteArray(100000, 'x') + "</t></si>"))
                    .contains("64 MB"));
    }

    void refusesADamagedOne() {
        QVERIFY(sheetText(packed("<row><c>")).contains("damaged"));
        QVERIFY(namesIn({.bytes = packed({}).left(300)}).error().message.contains("damaged"));
    }

    void ourOwnReadsBack() {
        const QStringList names{"007",  "7",     "3/4",     "1e3",       "Mar 5", "Rest",
                                "=1+1", "'=1+1", "_x0041_", "\"A\" <b>", "7.0",   "长江"};
        std::vector<Round> rounds(2);
        for (int team = 1; team < names.size(); team += 2) {
            rounds[team / 7].push_back({team, team + 1});
        }
        Tournament written = Tournament::asGiven(names, {12, rounds, 1});
        QVERIFY(!written.setDates({.start = {2027, 5, 4}, .time = {19, 30}}));
        QVERIFY(!setScore(written, {1, 0}, Score{2, 1}));
        QVERIFY(!setScore(written, {2, 1}, Score{0, 1, true}));
        const QByteArray bytes = *workbookOf(written);

        const Import read = importTable({.bytes = bytes}, {}, {});
        QVERIFY(read.tournament && !read.hasDoubts());
        QCOMPARE(read.tournament->names(), names);
        QVERIFY(read.tournament->fixtures().rounds() == rounds);
        QVERIFY(read.tournament->parts().records == written.parts().records);
        QVERIFY((read.tournament->timetable().of(2, 0) == MatchTime{{2027, 5, 11}, {19, 30}}));
        QVERIFY(sheetText(bytes, 1).contains("\"007\"\t\t\"2–1\"\n\"7\"\t\"1–2\""));
        QCOMPARE(namesIn({.bytes = bytes}, {.column = "2", .sheet = "standings"})->names.size(),
                 12);
        QVERIFY(warningAboutCsv(written).contains("“007”, “3/4”, “1e3”, “Mar 5”, “Rest”"));
        QCOMPARE(warningAboutCsv(Tournament()), QString());
    }
};

MATCHWORK_SUITE(WorkbookTest)
#include "workbook_test.moc"
