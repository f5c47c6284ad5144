#pragma once

#include "ui/tournament/import/importing.h"
#include "ui/tournament/import/names/name_list.h"

namespace matchwork::test {

/// What was read, with the sentences that came with it.
struct ReadNames {
    QStringList names;
    QStringList notes;
    bool encodingAssumed = false;
};

struct ReadSchedule : ui::ScheduleFile {
    QStringList notes;
    bool encodingAssumed = false;
};

inline Result<ReadNames, ui::Note> namesIn(const ui::TableSource& source,
                                           const ui::TableChoices& choices = {}) {
    ui::Table table(source, choices, ui::Purpose::Names);
    const QStringList names = ui::readNames(table);
    if (table.refusal) {
        return *table.refusal;
    }
    return ReadNames{names, table.messages(), table.encoding.isAssumed};
}

inline Result<ReadSchedule, ui::Note> scheduleIn(const ui::TableSource& source,
                                                 const ui::TableChoices& choices = {}) {
    ui::Table table(source, choices, ui::Purpose::Schedule);
    const ui::ScheduleFile file = ui::readSchedule(table);
    if (table.refusal) {
        return *table.refusal;
    }
    return ReadSchedule{file, table.messages(), table.encoding.isAssumed};
}

inline auto namesFromText(const QString& text, const ui::TableChoices& choices = {}) {
    return namesIn(ui::TableSource::pasted(text), choices);
}

inline auto scheduleFromText(const QString& text, const ui::TableChoices& choices = {}) {
    return scheduleIn(ui::TableSource::pasted(text), choices);
}

inline auto scheduleFromBytes(const QByteArray& bytes, const QString& encoding = {}) {
    return scheduleIn({.bytes = bytes}, {.encoding = encoding});
}

/// "Ida-Ole Eva-Max / Ole-Eva", or why the file was refused.
inline QString outline(const Result<ReadSchedule, ui::Note>& file) {
    if (!file) {
        return file.error().message;
    }
    QStringList rounds;
    for (const Round& round : file->rounds) {
        QStringList matches;
        for (const Match match : round) {
            matches << file->names[match.home - 1] + '-' + file->names[match.away - 1];
        }
        rounds << matches.join(' ');
    }
    return rounds.join(" / ");
}

} // namespace matchwork::test
