#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <matchwork/schedule/validator.h>

#include <QTest>

using namespace matchwork;
using namespace matchwork::test;
using namespace matchwork::ui;

namespace {

void addColumns() {
    for (const char* column : {"text", "expected", "note", "column"}) {
        QTest::addColumn<QString>(column);
    }
}

/// `names` are joined by slashes. An empty `note` means that there must be none.
void reading(const char* kind, const QString& text, const QString& names, const QString& note = {},
             const QString& column = {}) {
    QTest::newRow(kind) << text << names << note << column;
}

void refusal(const char* kind, const QString& text, const QString& words,
             const QString& column = {}) {
    reading(kind, text, words, {}, column);
}

QString numberedTeams(int count, QChar separator) {
    QStringList names;
    for (int i = 1; i <= count; ++i) {
        names << "Team " + QString::number(i);
    }
    return names.join(separator);
}

void addLists() {
    reading("line ends", "Ida\rOle\r\nUte\u2028Max\n", "Ida/Ole/Ute/Max");
    reading("padding", "\uFEFF Ida\u00A0\n\n\tOle \n\n\x1A", "Ida/Ole");
    reading("cleaning", "Ine\u0300s\nOle\aBerg", "Inès/Ole Berg");
    reading("as typed", "=A1\n<i>x\n007\n\"Big\" Al", "=A1/<i>x/007/\"Big\" Al");
    reading("numbers", "1\n2\n3", "1/2/3");
    reading("heading", "Players\nIda\nOle", "Ida/Ole", "header");
    reading("title and heading", "Spring cup\nName\nIda\nOle", "Ida/Ole", "Spring cup");
    reading("any title, heading", "Club night\nName\nIda\nOle", "Ida/Ole", "Club night");
    reading("title apart", "Spring cup\n\nIda\nOle", "Ida/Ole", "Left out");
    reading("title with colon", "Who plays:\nIda\nOle", "Ida/Ole", "Left out");
    reading("name apart", "Ida\n\nOle\nUte", "Ida/Ole/Ute", "kept among");
    reading("heading word", "Ida\nTeam\nOle", "Ida/Team/Ole", "kept among");
    reading("lone City", "City\nUnited", "City/United", "kept among");
    reading("lettered teams", "Team (A)\nTeam (B)", "Team (A)/Team (B)", "kept among");
    reading("fence", "```csv\nName\nIda\nOle\n```", "Ida/Ole", "2 line");
    reading("inverted, untidy", "Au, Ida\nBy,Ole\nCo, Ute", "Au, Ida/By,Ole/Co, Ute", "not split");
    reading("comment", "# mine\nIda\n---\n#1 Fans", "Ida/#1 Fans", "2 line");
    reading("inverted", "Berg, Ida\nHolm, Ole", "Berg, Ida/Holm, Ole", "not split");
    reading("inverted, heading", "Name\nBerg,Ida\nHolm,Ole", "Berg,Ida/Holm,Ole", "not split");
    reading("one comma", "Ida\nHolm, Ole\nUte", "Ida/Holm, Ole/Ute", "not split");
    reading("average", "Name,Quiz\nIda,8\nOle,6\nUte,7\nClass average,7", "Ida/Ole/Ute",
            "Left out");
    reading("merged heading", "Name,,Quiz\nIda,Au,8\nOle,By,6", "Ida/Ole", "may be a part");
    reading("parents",
            "Student First Name,Student Last Name,Parent Name\nIda,Au,Bo Au\nOle,By,Cy By",
            "Ida Au/Ole By", "joined");
    reading("trailing commas", "Ida,\nOle,\nUte", "Ida/Ole/Ute");
    reading("quoted", "\"Berg, Ida\"\nOle", "Berg, Ida/Ole", "Quotation marks");
    reading("damaged", "InÃ¨s\nOle", "InÃ¨s/Ole", "damaged");
    reading("one line", "Ida, Ole,Ute,", "Ida/Ole/Ute", "3 name");
    reading("one line, semicolons", "Berg, Ida; Holm, Ole", "Berg, Ida/Holm, Ole", "2 name");
    reading("one line, heading", "Players:\nIda, Ole, Ute", "Ida/Ole/Ute", "3 name");
    reading("one line, Chinese", "一中、二中", "一中/二中", "2 name");
    reading("numbered", "1) Ida\n2) 1. FC Au\n4) Ute", "Ida/1. FC Au/Ute", "numbering");
    reading("bare numbers", "1 Ida\n2 Ole", "Ida/Ole", "numbering");
    reading("numbered, title", "Monday\n1. Ida\n2. Ole\n3. Ute\n4.", "Ida/Ole/Ute", "Monday");
    reading("bullets", "• Ida\n- Ole", "Ida/Ole", "bullets");
    reading("clubs", "1. FC Au\n1. FC Ried", "1. FC Au/1. FC Ried", "kept");
    reading("years", "1860 Au\n1899 Ried", "1860 Au/1899 Ried", "kept");
    reading("initials", "A. Berg\nB. Holm", "A. Berg/B. Holm");
}

void addTables() {
    reading("tabs", "No.\tPlayer\n1\tIda\n2\tOle", "Ida/Ole", "column 2");
    reading("sep line", "sep=:\nName:Age\nIda:9\nOle:8", "Ida/Ole", "column 1");
    reading("title", "Autumn, hall 2;;\n;;\n;Team;Ort\n;Au;X\n;Ried;Y", "Au/Ried", "Autumn");
    reading("title like a heading", "Teams\nName,Town\nAu,X\nRied,Y", "Au/Ried", "Teams");
    reading("no header", "1,Ida,7a\n2,Ole,7b", "Ida/Ole", "column 2");
    reading("unknown header", "Wer;Tore\nIda;1,5\nOle;2,5", "Ida/Ole", "header");
    reading("exponents", "1E+03,Ida\n2E+03,Ole", "Ida/Ole", "column 2");
    reading("roles", "Ida,Player\nOle,Player\nUte,Player", "Ida/Ole/Ute", "column 1");
    reading("roles with a gap", "Ida,Player\nOle,Player\nUte,Player\nMax,", "Ida/Ole/Ute/Max",
            "column 1");
    reading("two parts", "last_name,first_name\nBerg,Ida\n,Ole", "Ida Berg/Ole", "joined");
    reading("German parts", "Name;Vorname\nBerg;Ida\nHolm;Ole", "Ida Berg/Ole Holm", "joined");
    reading("Spanish parts", "Nombre,Apellido 1,Apellido 2\nAna,Gil,Paz\nEva,Sol,Rey",
            "Ana Gil Paz/Eva Sol Rey", "joined");
    reading("parent or child", "Name,Child’s name\nIda,Bo\nOle,Cy", "Ida/Ole", "meant instead");
    reading("name and club", "Club,Name\nAu,Ida\nRied,Ole", "Ida/Ole", "column 2");
    reading("quotes", "Name,X\n\"A \"\"B\"\", C\",1\n\"D\nE\",2", "A \"B\", C/D E", "spans");
    reading("empty cell", "Name,Age\nIda,9\n,7\nOle,8", "Ida/Ole", "line 3");
    reading("total", "Name,Fee\nIda,9\nOle,8\nTotal,17", "Ida/Ole", "Total");
    reading("header again", "Name,Age\nIda,9\nName,Age\nOle,8", "Ida/Ole", "line 3");
    reading("markdown", "| Name | Age |\n|---|---|\n| Ida | 9 |\n| Ole | 8 |", "Ida/Ole", "Name");
    reading("aligned", "Name      Age\nIda Berg  9\nOle       8", "Ida Berg/Ole", "column 1");
    reading("by heading", "Sun,Moon\nIda,Ole\nUte,Max", "Ole/Max", "header", "moon");
    reading("by number", "Ida,Ole\nUte,Max", "Ole/Max", "kept among", "2");
    reading("by numbers", "Team,First,Last\nA,Ida,Au\nB,Ole,Au", "Ida Au/Ole Au", "joined", "2+3");
}

} // namespace

class NameListTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        addColumns();
        addLists();
        addTables();
    }

    void reads() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QFETCH(QString, note);
        QFETCH(QString, column);
        const auto list = namesFromText(text, {.column = column});
        QVERIFY2(list, list ? "" : qPrintable(list.error().message));
        QCOMPARE(list->names.join(u'/'), expected);
        const QString notes = list->notes.join(u' ');
        QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
    }

    void refuses_data() {
        addColumns();
        refusal("empty", " \n", "no names");
        refusal("empty cells", ";;\n;;", "no names");
        refusal("header alone", "Name,Age,Joined", "no names");
        refusal("one name", "Name,Age\nIda,9", "At least two");
        refusal("duplicate", "Inès\n\nOle\nINE\u0300S", "lines 1 and 4");
        refusal("duplicate after a tall cell", "Name,X\nIda,\"a\nb\"\nida,c", "lines 2 and 4");
        refusal("duplicate in a line", "Ida, Ole, Ida", "twice on line 1");
        refusal("long name", "Ida\n" + QString(201, u'x'), "line 2 is longer than 200");
        refusal("too many", numberedTeams(mostTeams + 1, u'\n'), "2048");
        refusal("far too many", numberedTeams(5 * mostTeams, u'\n'), "2048");
        refusal("far too many in a line", numberedTeams(5 * mostTeams, u','), "2048");
        refusal("two headings", "Name,Team\nIda,Au\nOle,Ried", "which column");
        refusal("several a line", "Ida, Ole, Ute\nMax, Eva, Jon", "which column");
        refusal("stray comma", "Team,Town\nAu, Old Boys,X\nRied,Y", "Line 2 has more cells");
        refusal("no such heading", "Name,Age\nIda,9\nOle,8", "no column “Team”", "Team");
        refusal("no such number", "Ida\nOle", "no column “2”", "2");
        refusal("json", "[\"Ida\", \"Ole\"]", "JSON");
        refusal("html", "<!DOCTYPE html>\n<p>Ida", "HTML");
    }

    void refuses() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QFETCH(QString, column);
        const auto list = namesFromText(text, {.column = column});
        QVERIFY2(!list, list ? qPrintable(list->names.join(u'/')) : "");
        QVERIFY2(list.error().message.contains(expected), qPrintable(list.error().message));
        QCOMPARE(list.error().remedy == Remedy::Column, expected.contains("column"));
    }

    void offersEveryColumnInOrder() {
        QVERIFY(namesFromText("Sun,,Moon\nIda,,Ole\nUte,,Max")
                    .error()
                    .message.contains("1 (“Sun”), 2 (“”), 3 (“Moon”)"));
    }

    void groupHeadingsGetANoteAndCanBeLeftOut() {
        const QString text = "Group A\n1. Ida\n2. Ole\nGroup B\n3. Ute";
        QVERIFY(namesFromText(text)->notes.join(' ').contains("“Group B” (line 4)"));
        QCOMPARE(namesFromText(text, {.leaveOut = {"group a", "Group B"}})->names,
                 (QStringList{"Ida", "Ole", "Ute"}));
        QVERIFY(namesFromText("Group A\nGroup B")->notes.isEmpty());
        QVERIFY(namesFromText(text, {.leaveOut = {"Max"}}).error().message.contains("“Max”"));
    }

    void linesCanBeTickedOnAndOff() {
        QCOMPARE(namesFromText("Team\nIda\nOle", {.lines = {{1, true}, {2, false}}})->names,
                 (QStringList{"Team", "Ole"}));
    }

    void valuesOfOneColumnAreAlternatives() {
        const auto list = namesFromText(
            "Name,Class,Club\nIda,7a,X\nOle,7b,X\nUte,7c,X\nMax,7a,Y",
            {.column = "Name", .where = {{"class", "7A"}, {"2", "7c"}, {"Club", "X"}}});
        QCOMPARE(list->names, (QStringList{"Ida", "Ute"}));
    }

    void acceptsTheLimits() {
        QCOMPARE(namesFromText(numberedTeams(mostTeams, u'\n'))->names.size(), mostTeams);
        QVERIFY(namesFromText("Ida\n" + QString("🦉").repeated(200)));
    }

    void linesAreNeverInterpreted() {
        QCOMPARE(*namesFromLines(" Name\r\n\n1. Ida, Ole\n\"Ute\"\tMax\n"),
                 (QStringList{"Name", "1. Ida, Ole", "\"Ute\" Max"}));
        QVERIFY(namesFromLines("Ida\n\nida").error().message.contains("lines 1 and 3"));
        QVERIFY(!namesFromLines("Ida, Ole"));
        QVERIFY(!namesFromLines(numberedTeams(mostTeams + 1, u'\n')));
    }
};

MATCHWORK_SUITE(NameListTest)
#include "name_list_test.moc"
