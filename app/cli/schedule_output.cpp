#include "app/cli/schedule_output.h"

#include "app/console.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace matchwork::app {
namespace {

struct Output {
    Q_DECLARE_TR_FUNCTIONS(Output)
};

QByteArray asJsonString(const QString& text) {
    const QByteArray array = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2);
}

} // namespace

void printScheduleText(const ui::Tournament& tournament) {
    const Schedule& schedule = tournament.schedule();
    printLine(tournament.title());
    printLine(Output::tr("%1. The home team is named first.").arg(tournament.size()));
    for (int round = 1; round <= schedule.roundCount(); ++round) {
        QString text = u'\n' + Output::tr("Round %1").arg(round) + u'\n';
        for (const Match match : schedule.round(round)) {
            text +=
                "  " + tournament.name(match.home) + " – " + tournament.name(match.away) + u'\n';
        }
        if (const QString rest = tournament.whoRests(round); !rest.isEmpty()) {
            text += "  " + rest + u'\n';
        }
        print(text);
    }
    printLine();
    for (const ui::Tournament::Figure& figure : tournament.figures()) {
        printLine(Output::tr("%1: %2").arg(figure.name, figure.value));
    }
}

void printScheduleJson(const ui::Tournament& tournament) {
    const Schedule& schedule = tournament.schedule();
    QByteArrayList names;
    for (const QString& name : tournament.names()) {
        names.append(asJsonString(name));
    }
    print(QByteArray("{\"teams\":[" + names.join(',') + "],\"rounds\":["));
    for (int round = 1; round <= schedule.roundCount(); ++round) {
        QByteArrayList matches;
        for (const Match match : schedule.round(round)) {
            matches.append('[' + names[match.home - 1] + ',' + names[match.away - 1] + ']');
        }
        QByteArrayList rests;
        for (const int team : schedule.resting(round)) {
            rests.append(names[team - 1]);
        }
        print(QByteArray((round > 1 ? ",\n{\"round\":" : "\n{\"round\":") +
                         QByteArray::number(round) + ",\"matches\":[" + matches.join(',') +
                         "],\"rests\":[" + rests.join(',') + "]}"));
    }
    printLine(QStringLiteral("]}"));
}

} // namespace matchwork::app
