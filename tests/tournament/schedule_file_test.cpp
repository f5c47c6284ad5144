#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "ui/documents/safe_file.h"
#include "ui/tournament/model/csv_cell.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace matchwork;
using namespace matchwork::test;
using namespace matchwork::ui;

class ScheduleFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsOurOwnFileWithoutNotes() {
        const auto file =
            scheduleFromBytes("\xEF\xBB\xBFround,date,time,home,away\r\n"
                              "1,2027-01-12,19:00,Ida,Ole\r\n2,2027-01-19,,Eva,Ida\r\n");
        QCOMPARE(outline(file), "Ida-Ole / Eva-Ida");
        QCOMPARE(file->names, (QStringList{"Ida", "Ole", "Eva"}));
        QVERIFY((file->times[0] == std::vector{MatchTime{{2027, 1, 12}, {19, 0}}}));
        QVERIFY((file->times[1] == std::vector{MatchTime{{2027, 1, 19}, {}}}));
        QCOMPARE(file->notes, QStringList());
    }

    void readsEachLayout_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const char* text, const char* note = "") {
            QTest::newRow(name) << text << note;
        };
        row("German", "Runde;Heim;Gast\r1.;Ida;Ole\r1.;Eva;Max\r;;\r2.;Ole;Eva");
        row("reordered", "AWAY\tMatchday\tHome team\nEva\t2\tOle\nOle\t1\tIda\nMax\t1\tEva");
        row("chess", "Rd,Board,White,Black\nR1,1,Ida,Ole\nR1,2,Eva,Max\nR2,1,Ole,Eva");
        row("worded", "Week,Team 1,Team 2\nRound 1,Ida,Ole\n1st round,Eva,Max\n第2轮,Ole,Eva");
        row("score", "Round,Home,Away,Home,Away\n1,Ida,Ole,2,0\n1,Eva,Max,1,1\n2,Ole,Eva");
        row("declared", "sep=;\nround;home;away\n1;Ida;Ole\n1;Eva;Max\n2;Ole;Eva");
        row("no header", "1,Ida,Ole,2,1\n1,Eva,Max,0,0\n2,Ole,Eva,3,1", "No known header");
        row("unknown header", "Kolo,Doma,Venku\n1,Ida,Ole\n1,Eva,Max\n2,Ole,Eva", "Kolo");
        row("one cell", "Round,Match\n1,Ida - Ole\n1,Eva vs Max\n2,Ole – Eva");
        row("unseen", "Round,Match\n1,Ida - \x01Ole\n1,Eva\u200B vs Max\n2,Ole – Eva");
        row("merged", "round,home,away\n1,Ida,Ole\n,Eva,Max\n2,Ole,Eva", "line 3");
        row("tables", "Round 1\nHome,Away\nIda,Ole\nEva,Max\n\nRound 2\nHome,Away\nOle,Eva");
        row("notebook", "Round 1:\nIda - Ole\nEva - Max\nRound 2:\nOle - Eva", "No known header");
        row("lined up", "Round  Home  Away\n1      Ida   Ole\n1      Eva   Max\n2      Ole   Eva");
        row("from 0", "round,home,away\n0,Ida,Ole\n0,Eva,Max\n1,Ole,Eva", "from 0");
        row("rests", "round,home,away\n1,Ida,Ole\n1,Eva,Max\n2,Ole,Eva\n2,BYE,Ida\n2,Max,-", "BYE");
        row("spelling", "round,home,away\n1,Ida,Ole\n1,Eva,Max\n2,OLE, eva", "“OLE” (line 4)");
        row("dashes", "round,home,away\n-,-,-\n1,Ida,Ole\n1,Eva,Max\n2,Ole,Eva", "(line 2)");
        row("at", "Round,Match\n1,Ole @ Ida\n1,Max @ Eva\n2,Eva @ Ole");
        row("tails", "Round,Match\n1,Ida v Ole 7pm\n1,Eva v Max (postponed)\n2,Ole v Eva", "7pm");
        row("French rounds", "Journée;Domicile;Extérieur\nJ1;Ida;Ole\nJ1;Eva;Max\n2ª;Ole;Eva");
        row("venues", "Round,Team,Opponent,H/A\n1,Ida,Ole,H\n1,Max,Eva,A\n2,Eva,Ole,Away");
        row("no venues", "Round,Team,Opponent,Set\n1,Ida,Ole,A\n1,Eva,Max,B\n2,Ole,Eva,A", "Set");
        row("total", "round,home,away\n1,Ida,Ole\n1,Eva,Max\n2,Ole,Eva\nTotal,3,3", "Total");
    }

    void readsEachLayout() {
        QFETCH(QString, text);
        QFETCH(QString, note);
        const auto file = scheduleFromText(text);
        QCOMPARE(outline(file), "Ida-Ole Eva-Max / Ole-Eva");
        const QString notes = file->notes.join(' ');
        QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
        QVERIFY(file->times.empty());
    }

    void findsTheScore_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("guest first") << "Week,Visitor,PTS,Home,PTS\n1,Ole,1,Ida,2";
        QTest::newRow("guest first, headed") << "Week,Visitor,Score,Home,Score\n1,Ole,1,Ida,2";
        QTest::newRow("at") << "Round,Match\n1,Ole @ Ida 1-2";
        QTest::newRow("away") << "Round,Team,Opponent,Venue,Result\n1,Ole,Ida,Away,1-2";
        QTest::newRow("lettered") << "Round,Team A,Team B,Goals A,Goals B\n1,Ida,Ole,2,1";
        QTest::newRow("between") << "Round,Home,,,Away\n1,Ida,2,1,Ole";
        QTest::newRow("merged heading") << "Round,Home,Away,Score,\n1,Ida,Ole,2,1";
        QTest::newRow("no header") << "2027-03-06,Ida,2,Ole,1";
        QTest::newRow("title") << "Results\n\n16/03/2027 Ida 2-1 Ole\n17/03/2027 Ole 0-0 Ida";
    }

    void findsTheScore() {
        QFETCH(QString, text);
        const auto file = scheduleFromText(text);
        QVERIFY2(outline(file).startsWith("Ida-Ole"), qPrintable(outline(file)));
        QVERIFY((file->records.at({1, 0}).score == Score{2, 1}));
    }

    void anAwayMatchTurnsItsScoreAround() {
        for (const auto& [written, turned] : {std::pair("2,5:1,5", "1,5:2,5"),
                                              {"1/2-1/2", "1/2-1/2"},
                                              {"0,5\t1", "1\t0,5"},
                                              {"+:-", "-:+"},
                                              {"2-0 (11-5, 11-9)", "0-2 (5-11, 9-11)"}}) {
            MatchLine line{.result = written};
            line.swapSides();
            QCOMPARE(line.result, turned);
        }
    }

    void theScoreOfOneSideIsQuestioned() {
        const auto file = scheduleFromText("Round,Home,Away,Home goals\n1,Ida,Ole,2");
        QVERIFY(file->notes.join(' ').contains("one side only"));
    }

    void aDateThatIsWrittenOnceHoldsForTheRowsBelow() {
        const QString start = "Round,Date,Home,Away\n1,2027-03-06,A,B\n1,,C,D\n2,2027-03-13,A,C\n";
        QCOMPARE(scheduleFromText(start + "2,,B,D")->times[0][1].date, QDate(2027, 3, 6));
        // Where other matches have their dates, this one is still open.
        QCOMPARE(scheduleFromText(start + "2,2027-03-13,B,D")->times[0][1].date, QDate());
    }

    void aSeasonDoesNotLastFourteenYears() {
        const auto file = scheduleFromText("Date,Home,Away\n06/03/27,A,B\n20/03/27,B,A");
        QCOMPARE(file->times.at(0).at(0).date, QDate(2027, 3, 6));
    }

    void aTimeWithoutPmIsQuestioned() {
        const auto file = scheduleFromText("Date,Time,Home,Away\n2027-03-06,1:00,A,B");
        QVERIFY(file->notes.join(' ').contains("before dawn"));
    }

    void keepsTheTitle() {
        const auto file = scheduleFromText("Winter cup,,\n\nround,home,away\n1,Ida,Ole");
        QCOMPARE(file->title, "Winter cup");
        QCOMPARE(scheduleFromText("Winter cup\n1,Ida,Ole\n2,Ole,Ida")->title, "Winter cup");
    }

    void keepsFaultsAndGaps() {
        QCOMPARE(outline(scheduleFromText("round,home,away\n1,A,A\n3,A,B\n3,A,B")),
                 "A-A /  / A-B A-B");
    }

    void keepsATeamThatOnlyRests() {
        const auto file = scheduleFromText("\"round\",home,away\n1,A,B\n1,C,\"bye\"");
        QCOMPARE(file->names, (QStringList{"A", "B", "C"}));
    }

    void sortsNumberedTeams() {
        const auto file = scheduleFromText("1,10,2\n1,9,1\n2,2,9");
        QCOMPARE(outline(file), "10-2 9-1 / 2-9");
        QCOMPARE(file->names, (QStringList{"1", "2", "9", "10"}));
        QCOMPARE(outline(scheduleFromText("round,home,away\n1.0,1,2.0\n2E+00,2,1.0")), "1-2 / 2-1");
    }

    void doesNotTakeTeamsForHeadings() {
        QCOMPARE(outline(scheduleFromText("1,Team A,Team B\n2,Team B,Team A")),
                 "Team A-Team B / Team B-Team A");
        QCOMPARE(outline(scheduleFromText("round,home,away\n1,home,away")), "home-away");
        QCOMPARE(outline(scheduleFromText("Round 1\nTeam A,Team B\nRound 2\nTeam C,Team A")),
                 "Team A-Team B / Team C-Team A");
    }

    void givesBackEveryNameThatWeWrite() {
        const QStringList names{"=1+1",  "'=1+1",   "''@x",   "'t Zandt", "'",   "-",
                                "'-",    "Bye",     "(rest)", "—",        "\"",  "\"A\"",
                                "a,b;c", "A  B",    "# Club", "Total",    "7.0", "007",
                                "7",     "Round 3", "A - B",  "长江|队"};
        for (const QChar separator : QStringView(u",;\t|")) {
            QString text = QStringList{"round", "home", "away"}.join(separator);
            for (qsizetype i = 1; i < names.size(); ++i) {
                text += "\r\n" + QStringList{"1", asCsvCell(names[i - 1], separator),
                                             asCsvCell(names[i], separator)}
                                     .join(separator);
            }
            const auto file = scheduleFromBytes(text.toUtf8());
            QVERIFY2(file, qPrintable(outline(file)));
            QCOMPARE(file->names, names);
            QCOMPARE(file->notes, QStringList());
        }
    }

    void decodesLikeTheNamesReader() {
        const QByteArray legacy = "round,home,away\n1,In\xE8s,Ole";
        QCOMPARE(outline(scheduleFromBytes(legacy)), "Inès-Ole");
        QVERIFY(scheduleFromBytes(legacy)->encodingAssumed);
        QVERIFY(!scheduleFromBytes(legacy, "Windows-1252")->encodingAssumed);
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(outline(scheduleFromBytes(wide.encode(QString::fromLatin1(legacy)))), "Inès-Ole");
    }

    void readsDates_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* first, const char* second, const char* expected) {
            QTest::addRow("%s and %s", first, second) << first << second << expected;
        };
        row("04/05/2027;7:30 PM", "13/05/2027;", "2027-05-04 19:30");
        row("04/05/2027;12 am", "04/13/2027;", "2027-04-05 00:00");
        row("Di, 4.5.27;19.30 Uhr", "11.5.27;", "2027-05-04 19:30");
        row("May 4th, 2027;19h30", "TBD;", "2027-05-04 19:30");
        row("4. März 2027;late", ";", "2027-03-04 ");
        row("2027-05-04T19:30:00;", ";", "2027-05-04 19:30");
        row("2027-05-04 00:00:00;19:30", ";", "2027-05-04 19:30");
        row("04/05/2027;19:30", "11/05/2027;", "is not clear");
        row("04/04/2027;19:30", "11/05/2027;", "is not clear");
        row("13/05/27;", "20/05/27;", "is not clear");
        row("46511;", "May 4;", "could not be read");
        row("2027-02-30;", ";", "could not be read");
    }

    void readsDates() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, expected);
        const auto file = scheduleFromText("round;date;time;home;away\n1;" + first + ";A;B\n2;" +
                                           second + ";B;A");
        QCOMPARE(outline(file), "A-B / B-A");
        if (expected.front().isLetter()) {
            QVERIFY(file->times.empty() || file->times[1][0].date.isNull());
            QVERIFY(file->notes.join(' ').contains(expected));
            return;
        }
        const MatchTime when = file->times.at(0).at(0);
        QCOMPARE(when.date.toString(Qt::ISODate) + ' ' + when.time.toString("HH:mm"), expected);
    }

    void readsLinesOfText_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* line, const char* expected) {
            QTest::newRow(line) << line << expected;
        };
        row("Owls v Larks 2-0", "Owls-Larks 2:0 ");
        row("Owls 2-0 Larks", "Owls-Larks 2:0 ");
        row("Owls 2 - 0 Larks", "Owls-Larks 2:0 ");
        row("Owls 04 - 1860 Larks 2 : 0 (1:0)", "Owls 04-1860 Larks 2:0 ");
        row("Mainz 05 - 1860 Larks", "Mainz 05-1860 Larks ");
        row("R2 - D2", "R2-D2 ");
        row("15:00 Owls vs Larks", "Owls-Larks 15:00");
        row("Owls - Larks 19:30", "Owls-Larks 19:30");
        row("15:00 Uhr Owls - Larks 04", "Owls-Larks 04 15:00");
        row("Owls v Larks 6:00 PM", "Owls-Larks 18:00");
        row("Owls v Larks, 7.30pm", "Owls-Larks 19:30");
        row("Larks at Owls (Field 1) 6:00 PM", "Owls-Larks 18:00");
        row("Pitch 1: Owls v Larks", "Owls-Larks ");
        row("Court 2 - Owls vs Larks 2-0", "Owls-Larks 2:0 ");
        row("Lee, Ann - Roy, Bo 1-0", "Lee, Ann-Roy, Bo 1:0 ");
    }

    void readsLinesOfText() {
        QFETCH(QString, line);
        QFETCH(QString, expected);
        const auto file = scheduleFromText("Round 1 (4 May 2027)\n" + line);
        QVERIFY2(file, qPrintable(outline(file)));
        const std::optional<Score> score = file->records.at({1, 0}).score;
        QCOMPARE(outline(file) +
                     (score ? QString(" %1:%2 ").arg(score->home).arg(score->away) : " ") +
                     file->times.at(0).at(0).time.toString("HH:mm"),
                 expected);
        QCOMPARE(file->times[0][0].date, QDate(2027, 5, 4));
    }

    void aLineMayNameItsCourt() {
        QCOMPARE(scheduleFromText("Round 1\nA v B (Pitch 2)\nPitch 3: C v D")->courts, 3);
    }

    void aNameWithOtherTextAroundItIsQuestioned() {
        const auto file = scheduleFromText("Round,Match\n1,Ida v Ole (Hall)\n2,Ole v Ida");
        QVERIFY(file->notes.join(' ').contains("“Ole (Hall)” (line 2)"));
    }

    void theHalfOfTheDayMayHaveItsOwnColumn() {
        const auto file = scheduleFromText("Date,Time,AM/PM,Home,Away\n2027-03-06,7:30,PM,A,B");
        QCOMPARE(file->times.at(0).at(0).time, QTime(19, 30));
    }

    void aDateLineLendsItsYearToTheNext() {
        const auto file = scheduleFromText("Sat 26 Dec 2026\nIda - Ole\nSat 2 Jan\nOle - Ida");
        QCOMPARE(outline(file), "Ida-Ole / Ole-Ida");
        QCOMPARE(file->times[1][0].date, QDate(2027, 1, 2));
    }

    void withoutRoundsMatchesGoInOrderOfTime() {
        const QString start = "date,home,away\n2027-05-04 12:00,A,C\n2027-05-04 10:00,A,B\n";
        QCOMPARE(outline(scheduleFromText(start + "2027-05-05 10:00,B,D")), "A-B / A-C B-D");
        QCOMPARE(outline(scheduleFromText(start + "2027-05-04 12:00,B,C")), "A-B / A-C B-C");
    }

    void leavesOutPlayOffsButNotWhatFollows() {
        const auto file = scheduleFromText("round,home,away\n1,A,B\nSemi-final,A,C\n,B,D\n2,B,A");
        QCOMPARE(outline(file), "A-B / B-A");
        QVERIFY(file->notes.join(' ').contains("(line 4)"));
        QCOMPARE(outline(scheduleFromText("Round 1\nA - B\nFinal\nB - C")), "A-B");
    }

    void saysWhichResultsCountAsUnplayed() {
        const auto file = scheduleFromText("round,home,away,result\n1,A,B,vs\n2,B,A,#REF!");
        QCOMPARE(file->notes, QStringList{"Taken as not yet played: “#REF!” (line 3)."});
    }

    void readsCourts() {
        const auto file =
            scheduleFromText("round,table,home,away\n1,Table 2,A,B\n1,Table 1,C,D\n2,Table 2,E,F");
        const Checked<Tournament> tournament = tournamentIn(*file);
        QCOMPARE(tournament->courts(), 2);
        QCOMPARE((QList{tournament->courtOf({1, 0}), tournament->courtOf({1, 1}),
                        tournament->courtOf({2, 0})}),
                 (QList{2, 1, 2}));
        // With a court for everybody, a round stays a round.
        const auto league =
            tournamentIn(*scheduleFromText("round,court,home,away\n1,North,A,B\n1,South,C,D"));
        QVERIFY(league->courts() == 0 && league->showsCourts());
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& bytes, const char* words) {
            QTest::newRow(name) << bytes << words;
        };
        const QByteArray start = "round,home,away\n1,Ida,Ole\n";
        row("empty", "", "no matches");
        row("only a header", "round,home,away\n", "no matches");
        row("workbook", "PK\x03\x04...", "workbook");
        row("PDF", "%PDF-1.7\n", "PDF");
        row("RTF", "{\\rtf1 Ida}", "RTF");
        row("JSON", "[1, 2]", "JSON");
        row("calendar", "BEGIN:VCALENDAR\r\n", "calendar");
        row("names", "Ida\nOle\nEva", "list of names");
        row("table of names", "No,First name,Last name\n1,Ida,Lee\n2,Ida,Roy", "list of names");
        row("numbered names", "1,Ida,Lee\n2,Ole,Roy", "list of names");
        row("birthdays", "Ida,Lee,2012-03-14\nOle,Lee,2013-05-21", "list of names");
        row("one line of names", "Ida, Ole, Eva", "list of names");
        row("one side", "round,away\n1,Ida\n1,Ole", "a column for each of the two teams");
        row("no rounds", "home,away\nIda,Ole", "no column for the round");
        row("two homes", "round,home,host,away\n1,Ida,Eva,Ole", "2 (“home”), 3 (“host”)");
        row("three texts", "1,Ida,Ole,Hall\n1,Eva,Max,Gym", "could each be “Home”");
        row("unsorted numbers", "2,1,1\n1,3,2", "could each be “Home”");
        row("no team", start + "2,Eva,", "(line 3) does not have two teams");
        row("no round", start + "Later,Ole,Ida", "(line 3) has no round number");
        row("bare comma", start + "2,Lee, Eva,Ida", "(line 3) has more cells");
        row("two separators", start + "2;Ole;Ida", "(line 3) is not split");
        row("a year", start + "2027,Ole,Ida", "Line 3 is in round 2027");
        row("a date", start + "20270131,Ole,Ida", "Line 3 is in round 20270131");
        row("long name", start + "2,Ida," + QByteArray(201, 'x'), "on line 3 is longer");
        QByteArray crowd = start;
        for (int team = 3; team <= 2049; ++team) {
            crowd += "1,Ida," + QByteArray::number(team) + '\n';
        }
        row("too many teams", crowd, "(line 2049) there are more than");
    }

    void refuses() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const auto file = scheduleFromBytes(bytes);
        QVERIFY2(!file && file.error().message.contains(words), qPrintable(outline(file)));
    }

    void readsALargeFileInBlocks() {
        constexpr int rows = 450000;
        QByteArray bytes = "round,home,away,remark\r\n";
        for (int i = 0; i < rows; ++i) {
            bytes += QByteArray::number(i / 500 + 1) + ",长江,Inès,\"a\r\nb\"\r\n";
        }
        const auto file = scheduleFromBytes(bytes);
        QVERIFY(file);
        QCOMPARE(file->names, (QStringList{"长江", "Inès"}));
        QVERIFY((file->rounds == std::vector(rows / 500, Round(500, {1, 2}))));
        QVERIFY(outline(scheduleFromBytes(bytes + "1,Ida,")).contains("(line 900002)"));
        QVERIFY(outline(scheduleFromBytes(bytes + "1,In\xE8s,Ida")).contains("UTF-8"));
    }

    void readsAFileUpToTheLimit() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("schedule.csv");
        QVERIFY(outline(scheduleIn({path})).contains("does not exist"));
        QVERIFY(!writeSafely(path, QByteArray("round,home,away\n1,Ida,Ole\n")));
        QCOMPARE(outline(scheduleIn({path})), "Ida-Ole");
        QVERIFY(QFile::resize(path, 256 * 1024 * 1024 + 1));
        QVERIFY(outline(scheduleIn({path})).contains("256 MB"));
    }
};

MATCHWORK_SUITE(ScheduleFileTest)
#include "schedule_file_test.moc"
