#include "app/cli/games/rules.h"

#include "ui/formats/numbers.h"
#include "ui/formats/rules_text.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace matchwork::app {
namespace {

using namespace ui;

struct GameRules {
    Q_DECLARE_TR_FUNCTIONS(GameRules)
};

struct Range {
    Natural low;
    Natural high;
};

bool exceedsMoveSets(const QString& take) {
    static const QRegularExpression number(QStringLiteral(R"(\d+(?:[._'’]\d+)*)"));
    for (const QRegularExpressionMatch& match : number.globalMatch(take)) {
        const Checked<QString> digits = readDigits(match.captured());
        if (digits && !readNumber(*digits, 0, MoveSet::largestAllowed)) {
            return true;
        }
    }
    return false;
}

Checked<std::vector<Range>> readRanges(const QString& take) {
    static const QRegularExpression braces(QStringLiteral(R"(^\s*\{|\}\s*$)"));
    static const QRegularExpression dash(QStringLiteral(R"((?<=\d)\s*(?:[-–−]|\.\.|to)\s*(?=\d))"));
    static const QRegularExpression separators(QStringLiteral(R"([,;，\s]+)"));

    const QString tidy = QString(take).remove(braces).replace(dash, QStringLiteral(":"));
    std::vector<Range> ranges;
    for (const QString& part : tidy.split(separators, Qt::SkipEmptyParts)) {
        const QStringList ends = part.split(u':');
        const Checked<Natural> low = readNatural(ends.front());
        const Checked<Natural> high = readNatural(ends.back());
        if (!low || !high) {
            return low ? high.error() : low.error();
        }
        if (ends.size() > 2 || *low == 0 || *low > *high) {
            return Problem{GameRules::tr("“%1” is not a set of moves. A move takes at least 1 "
                                         "stick, and a range runs upward, like 1-3.")
                               .arg(excerpt(take.trimmed()))};
        }
        ranges.push_back({*low, *high});
    }
    return ranges;
}

/// The K of ranges that together cover 1 to K.
Checked<Natural> readLargeK(const QString& take) {
    const Checked<std::vector<Range>> read = readRanges(take);
    if (!read) {
        return read.error();
    }
    std::vector<Range> ranges = *read;
    std::ranges::sort(ranges, {}, &Range::low);
    Natural k;
    for (const Range& range : ranges) {
        if (range.low > k + 1) {
            return Problem{
                GameRules::tr("“%1” has too large a move: unless the moves are 1 to K without a "
                              "gap, the limit is %2.")
                    .arg(excerpt(take.trimmed()), QLocale().toString(MoveSet::largestAllowed))};
        }
        k = std::max(k, range.high);
    }
    return k;
}

QString describeGame(const OneToKRules& rules) {
    if (rules.k <= MoveSet::largestAllowed) {
        std::vector<int> takes(*rules.k.toInt());
        std::iota(takes.begin(), takes.end(), 1);
        return RulesText::describe(MatchstickRules{*MoveSet::from(std::move(takes)), rules.ending});
    }
    return (rules.ending == Ending::LastWins
                ? GameRules::tr("Take 1 to %1 sticks. Whoever takes the last stick wins.")
                : GameRules::tr("Take 1 to %1 sticks. Whoever takes the last stick loses."))
        .arg(writeNatural(rules.k));
}

QString describeGame(const NimRules& rules) {
    return RulesText::describeNim(rules.ending);
}

QString describeGame(const auto& rules) {
    return RulesText::describe(rules);
}

} // namespace

Checked<Rules> readMatchstickRules(const QString& take, Ending ending) {
    if (exceedsMoveSets(take)) {
        const Checked<Natural> k = readLargeK(take);
        if (!k) {
            return k.error();
        }
        return Rules(OneToKRules{*k, ending});
    }
    const Checked<MoveSet> moves = RulesText::readMoves(take);
    if (!moves) {
        return moves.error();
    }
    return moves->isOneToK() ? Rules(OneToKRules{Natural(moves->largest()), ending})
                             : Rules(MatchstickRules{*moves, ending});
}

Ending endingOf(const Rules& rules) {
    return std::visit([](const auto& game) { return game.ending; }, rules);
}

bool isMatchsticks(const Rules& rules) {
    return std::holds_alternative<OneToKRules>(rules) ||
           std::holds_alternative<MatchstickRules>(rules);
}

QString describe(const Rules& rules) {
    return std::visit([](const auto& game) { return describeGame(game); }, rules);
}

} // namespace matchwork::app
