#include "tests/core/numbers.h"
#include "tests/support/suite.h"

#include <matchwork/base/natural.h>

#include <QTest>

#include <limits>
#include <stdexcept>

using namespace matchwork;
using namespace matchwork::test;

class NaturalTest : public QObject {
    Q_OBJECT

private slots:
    void readsOnlyDigits() {
        QCOMPARE(Natural::fromDecimal("010"), Natural(10));
        QCOMPARE(Natural::fromDecimal("000"), Natural(0));
        for (const char* text : {"", "-1", "+1", "1.5", "0x10", "1 000", "1e3"}) {
            QVERIFY(!Natural::fromDecimal(text));
        }
    }

    void writesWhatItRead() {
        for (int zeros = 0; zeros <= 80; ++zeros) {
            for (const std::string& text :
                 {'1' + std::string(zeros, '0'), '7' + std::string(zeros, '0') + '1',
                  std::string(zeros + 1, '9')}) {
                QCOMPARE(Natural::fromDecimal(text)->toDecimal(), text);
            }
        }
        QCOMPARE(Natural().toDecimal(), "0");
    }

    void crossesTheWordBoundary() {
        const Natural top = std::numeric_limits<std::uint64_t>::max();
        const Natural beyond = top + 1;
        QCOMPARE(beyond.toDecimal(), "18446744073709551616");
        QVERIFY(top < beyond && beyond > 0 && beyond - 1 == top);
        QVERIFY(!beyond.toUint64() && (beyond - 1).toUint64());
        QCOMPARE(Natural(1ULL << 32) * (1ULL << 32), beyond);
        QCOMPARE((beyond ^ (beyond + 5)).toInt(), 5);
        QCOMPARE(beyond.bitLength(), 65);
        QVERIFY(beyond.bit(64) && !beyond.bit(63) && !beyond.bit(65) && !top.bit(64));
        QVERIFY(!top.bit(-1));
        QCOMPARE(Natural().bitLength(), 0);
        QCOMPARE(Natural(9876543210).bitLength(), 34);
        QCOMPARE(Natural(2147483647).toInt(), 2147483647);
        QVERIFY(!Natural(2147483648).toInt());
    }

    void obeysTheLawsOfArithmetic() {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const Natural a = randomNatural(random, 1 + random.below(60));
            const Natural b = randomNatural(random, 1 + random.below(60));
            QCOMPARE(a + b - b, a);
            QCOMPARE(a / b * b + a % b, a);
            QVERIFY(a % b < b);
            QCOMPARE(a * b / b, a);
            QCOMPARE(a ^ b ^ b, a);
            const int index = random.below(200);
            QCOMPARE((a ^ b).bit(index), a.bit(index) != b.bit(index));
        }
    }

    void refusesWhatIsNoNaturalNumber() {
        QVERIFY_THROWS_EXCEPTION(std::domain_error, Natural(1) - 2);
        QVERIFY_THROWS_EXCEPTION(std::domain_error, Natural(1) / 0);
        QVERIFY_THROWS_EXCEPTION(std::domain_error, Natural(1) % 0);
    }
};

MATCHWORK_SUITE(NaturalTest)
#include "natural_test.moc"
