#include "ui/tournament/import/table/words.h"

#include "ui/tournament/import/table/date_cells.h"

#include <QCoreApplication>
#include <QFile>

#include <algorithm>
#include <cmath>

namespace matchwork::ui {
namespace {

struct Roles {
    Q_DECLARE_TR_FUNCTIONS(Roles)
};

/// In the order of Role.
const QStringList& roleKeys() {
    static const QStringList keys =
        QString("round date time home away result home_score away_score court venue match name "
                "first_name last_name none week entrant opponent club category other")
            .split(u' ');
    return keys;
}

QString expanded(QString pattern) {
    static const QRegularExpression reference(R"(\$(\w+))");
    static const QString all = [] {
        QFile file(":/table_patterns.txt");
        return QString::fromUtf8(file.open(QFile::ReadOnly | QFile::Text) ? file.readAll() : "")
            .remove(QRegularExpression(R"(\n +)"));
    }();
    for (QRegularExpressionMatch match; pattern.contains(reference, &match);) {
        const QString meaning =
            all.section('\n' + match.captured(1) + " =", 1).section(u'\n', 0, 0);
        pattern.replace(match.capturedStart(), match.capturedLength(),
                        '(' + meaning.trimmed() + ')');
    }
    return pattern;
}

QString plainCell(const QString& cell) {
    return cell.left(201).normalized(QString::NormalizationForm_KC).simplified();
}

QString bareWord(const QString& cell) {
    static const QRegularExpression extras(R"(\(.*\)|[^\p{L}\p{N}#])");
    return cell.size() > 200 ? QString() : plainCell(cell).remove(extras);
}

int roundIn(const QRegularExpressionMatch& match) {
    QString digits = match.captured("bare") + match.captured("after") + match.captured("before");
    return digits.remove(u',').toInt();
}

} // namespace

QRegularExpressionMatch CellShape::in(const QString& cell) const {
    std::call_once(firstUse_, [this] {
        expression_.emplace("(*UCP)(?in)" +
                            QRegularExpression::anchoredPattern(expanded(pattern_)));
    });
    // A cell can be megabytes long, and then has no shape.
    return cell.size() > 600 ? QRegularExpressionMatch() : expression_->match(cell);
}

QStringList roleNames() {
    return roleKeys().first(static_cast<int>(Role::Match) + 1);
}

QString labelOf(Role role) {
    return QStringList{Roles::tr("Round"),      Roles::tr("Date"),       Roles::tr("Time"),
                       Roles::tr("Home"),       Roles::tr("Away"),       Roles::tr("Result"),
                       Roles::tr("Home score"), Roles::tr("Away score"), Roles::tr("Court"),
                       Roles::tr("Home/away"),  Roles::tr("Both teams"), Roles::tr("Name"),
                       Roles::tr("First part"), Roles::tr("Last part"),  Roles::tr("Not used")}
        .value(static_cast<int>(role));
}

Role headingOf(const QString& cell, Purpose purpose) {
    static const CellShape headings[] = {"$nameHeading", "$scheduleHeading"};
    const auto match = headings[static_cast<int>(purpose)].in(bareWord(cell));
    // Only the groups that name a role capture anything.
    return match.hasMatch()
               ? static_cast<Role>(roleKeys().indexOf(
                     match.regularExpression().namedCaptureGroups().at(match.lastCapturedIndex())))
               : Role::None;
}

int headingCount(const Row& row, Purpose purpose) {
    return static_cast<int>(std::ranges::count_if(row.cells.mid(0, 100), [&](const QString& cell) {
        return headingOf(cell, purpose) != Role::None;
    }));
}

bool looksLikeName(const QString& cell) {
    static const CellShape name("$name");
    return cell.size() > 200 || name(cell);
}

bool isTotal(const QString& cell) {
    static const CellShape total("$total");
    return total(bareWord(cell));
}

std::optional<int> roundNumberIn(const QString& cell) {
    static const CellShape number("$roundCell");
    static const CellShape scientific(R"([0-9](\.[0-9]+)?E\+0?[0-4])");
    if (scientific(cell) && cell.toDouble() == std::floor(cell.toDouble())) {
        return static_cast<int>(cell.toDouble());
    }
    const auto match = number.in(plainCell(cell.left(201).remove(u'ª').remove(u'º')));
    return match.hasMatch() ? std::optional(roundIn(match)) : std::nullopt;
}

std::optional<Section> sectionHeadedBy(const Row& row) {
    static const CellShape heading("$roundLine");
    static const CellShape hasDigit(R"(.*\d.*)");
    if (row.filledCount() > 3) {
        return {};
    }
    const QStringList cells = row.filled();
    const auto match = heading.in(plainCell(cells.value(0)));
    const QString date = plainCell(cells.mid(match.hasMatch() ? 1 : 0).join(u' '));
    if (!match.hasMatch()) {
        // Three numbers in cells of their own are a match between numbered teams.
        const bool isDate = (cells.size() == 1 || looksLikeName(date)) && looksLikeDate(date);
        return isDate ? std::optional(Section{{}, date}) : std::nullopt;
    }
    // "R2 - D2" and "Round 1: Ida - Ole" are matches.
    static const CellShape code(R"(\p{L}{1,2}\d+ .*)");
    const QString rest = match.captured("rest");
    const bool isMatch = code(cells[0]) ? splitMatch(cells[0]) && !looksLikeDate(rest)
                                        : !hasDigit(rest) && splitMatch(rest);
    if ((!date.isEmpty() && !looksLikeDate(date)) || isMatch) {
        return {};
    }
    return Section{roundIn(match), hasDigit(rest) ? (rest + u' ' + date).trimmed() : date};
}

void MatchLine::swapSides() {
    static const QRegularExpression sides(R"(((?:[\d½/.+-]|,5\b)+)( ?[-–:] ?)((?1)))");
    std::swap(home, away);
    // The scores of two cells are joined by a tab.
    result = result.contains(u'\t') ? result.section(u'\t', 1) + u'\t' + result.section(u'\t', 0, 0)
                                    : result.replace(sides, R"(\3\2\1)");
}

std::optional<MatchLine> splitMatch(const QString& cell) {
    static const CellShape shapes[] = {"$scoreLast", "$scoreBetween", "$unplayed", "$atPlace"};
    for (const CellShape& shape : shapes) {
        const auto match = shape.in(cell);
        MatchLine line{match.captured("date"),
                       match.captured("time") + match.captured("late"),
                       trimmedCell(match.captured("home")),
                       trimmedCell(match.captured("away")),
                       match.captured("score"),
                       match.captured("court") + match.captured("lateCourt")};
        if (line.home.isEmpty() || line.away.isEmpty()) {
            continue;
        }
        if (line.time.isEmpty() && line.result.contains(u':') &&
            readTimeCell(line.result).isValid()) {
            std::swap(line.time, line.result);
        }
        // In "Ida @ Ole" the guest comes first, also in the score.
        if (static const CellShape at("(@|at) .*");
            at(cell.mid(match.capturedEnd("home")).simplified())) {
            line.swapSides();
        }
        return line;
    }
    return {};
}

} // namespace matchwork::ui
