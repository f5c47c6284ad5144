#pragma once

#include "ui/formats/problem.h"

#include <matchwork/schedule/schedule.h>

#include <QCoreApplication>
#include <QStringList>

namespace matchwork::ui {

/// A schedule with its names. Every page, list and file about a tournament is made from this.
class Tournament {
    Q_DECLARE_TR_FUNCTIONS(Tournament)

public:
    static constexpr int longestTitle = 200;

    /// By the polygon method. An empty title becomes a plain one.
    static Checked<Tournament> create(const QString& title, QStringList names);

    /// "1" to `teams`.
    static QStringList numberedNames(int teams);

    const QString& title() const { return title_; }
    const QStringList& names() const { return names_; }
    const QString& name(int team) const { return names_.at(team - 1); }
    const Schedule& schedule() const { return schedule_; }

    /// "Ann rests", "Team 3 rests", or nothing if everyone plays in that round.
    QString whoRests(int round) const;

    /// Whether each team's name is just its number.
    bool isNumbered() const { return numbered_; }

    /// "7 teams · 21 matches · 7 rounds"
    QString size() const;

    struct Figure {
        QString name;
        QString value;
    };

    /// Rounds, rests, home matches and breaks, each set against the best possible.
    QList<Figure> figures() const;

private:
    Tournament(QString title, QStringList names, Schedule schedule);

    QString title_;
    QStringList names_;
    Schedule schedule_;
    bool numbered_;
};

} // namespace matchwork::ui
