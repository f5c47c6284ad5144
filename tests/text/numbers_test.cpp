#include "tests/support/suite.h"
#include "ui/text/numbers.h"
#include "ui/text/rules_text.h"

#include <QTest>

using namespace matchwork;
using namespace matchwork::ui;

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void readsNumbersAsPeopleTypeThem() {
        const std::initializer_list<std::pair<QString, QString>> cases{
            {"9,876,543,210", "9876543210"},
            {"9 876 543 210", "9876543210"},
            {"9.876.543.210", "9876543210"},
            {"1\u202F000", "1000"},
            {"1_000", "1000"},
            {"1’000", "1000"},
            {"12,34,567", "1234567"},
            {"007", "7"},
            {"010", "10"},
            {"000", "0"},
            {" +18 ", "18"},
            {"１８", "18"}};
        for (const auto& [typed, digits] : cases) {
            const Checked<QString> read = readDigits(typed);
            QCOMPARE(read ? *read : read.error().message, digits);
        }
    }

    void aLongNumberIsBoundedByAPowerOfTen() {
        QCOMPARE(writeRoughly(Natural(9999), 4), "9999");
        QCOMPARE(writeRoughly(Natural(10000), 4), "10⁴");
        QCOMPARE(writeRoughly(Natural(10001), 4), ">10⁴");
        QCOMPARE(writeRoughly(Natural(20000), 4), ">10⁴");
    }

    void refusalsNameTheCause() {
        const std::initializer_list<std::pair<QString, QString>> cases{
            {"", "needed"},
            {"abc", "not a number"},
            {"1e9", "not a number"},
            {"-5", "negative"},
            {"−5", "negative"},
            {"2.5", "not a whole number"},
            {"2,5", "not a whole number"},
            {"1,000.5", "not a whole number"},
            {"0,500", "not a whole number"},
            {"1/2", "not a whole number"},
            {"1.000", "could be a fraction or 1000"},
            {"1,2,3", "groups of three"},
            {"18 3", "groups of three"},
            {"1,000,", "not a number"},
            {"1", "the least is 2"},
            {"2049", "the limit is 2,048"},
            {QString(50, '9'), "the limit is 2,048"}};
        for (const auto& [typed, cause] : cases) {
            const Checked<int> read = readNumber(typed, 2, 2048);
            QVERIFY2(!read && read.error().message.contains(cause), qPrintable(typed));
        }
    }

    void readsAndWritesSetsOfMoves() {
        const std::initializer_list<std::pair<QString, QString>> cases{
            {"1-3", "1-3"},           {"3,1,2,2", "1-3"},         {"1,3,4", "1,3,4"},
            {"1-3,7", "1-3,7"},       {"{1, 3, 4}", "1,3,4"},     {"1 – 3", "1-3"},
            {"1..5", "1-5"},          {"1 to 4", "1-4"},          {"2;5", "2,5"},
            {"1,100", "1,100"},       {"2, 3 or 5", "2,3,5"},     {"2, 3, and 5", "2,3,5"},
            {"2, 3 oder 5", "2,3,5"}, {"1 bis 3 und 7", "1-3,7"}, {"2、3 或 5", "2,3,5"},
            {"1到3和7", "1-3,7"}};
        for (const auto& [typed, written] : cases) {
            const Checked<MoveSet> read = RulesText::readMoves(typed);
            QCOMPARE(read ? RulesText::write(*read) : read.error().message, written);
        }
    }

    void badSetsOfMovesNameTheCause() {
        const std::initializer_list<std::pair<QString, QString>> cases{
            {"", "empty"},
            {" , ", "empty"},
            {"{}", "empty"},
            {"0-3", "at least 1"},
            {"3-1", "backward"},
            {"1-", "not a set"},
            {"1-2-3", "not a set"},
            {"a", "not a number"},
            {"-1", "negative"},
            {"1.5", "not a whole number"},
            {"1-99999999999", "limit"}};
        for (const auto& [typed, cause] : cases) {
            const Checked<MoveSet> read = RulesText::readMoves(typed);
            QVERIFY2(!read && read.error().message.contains(cause), qPrintable(typed));
        }
    }

    void octalRulesAreStatedInWords() {
        const auto describe = [](const QString& code) {
            return RulesText::describe(RowRules{*RulesText::readOctalRule(code)});
        };
        QCOMPARE(describe("0.4"), "Take 1 from inside a row. Whoever makes the last move wins.");
        QVERIFY(describe(".106").startsWith("Take a whole row of 1. Or take 3 from a longer row."));
        QVERIFY(describe("Dawson's chess").startsWith("Dawson’s chess"));
    }

    void rulesAreStatedInWords() {
        const auto describe = [](const QString& moves, Ending ending) {
            return RulesText::describe({*RulesText::readMoves(moves), ending});
        };
        QCOMPARE(describe("1-3", Ending::LastLoses),
                 "Take 1, 2 or 3 sticks. Whoever takes the last stick loses.");
        QCOMPARE(describe("1", Ending::LastWins),
                 "Take exactly 1 stick. Whoever takes the last stick wins.");
        QCOMPARE(describe("2,5", Ending::LastWins),
                 "Take 2 or 5 sticks. Whoever makes the last move wins.");
        QCOMPARE(describe("1-9,20", Ending::LastWins),
                 "Take 1-9 or 20 sticks. Whoever takes the last stick wins.");
    }
};

MATCHWORK_SUITE(NumbersTest)
#include "numbers_test.moc"
