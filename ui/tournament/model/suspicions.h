#pragma once

#include "ui/tournament/model/tournament.h"

namespace matchwork::ui {

/// A rare name that is much like that of a team without a match in its round.
struct Misspelling {
    int round = 0;
    QString wrong;
    QString right;
};
QList<Misspelling> misspellingsIn(const Tournament& given);

/// Sentences on likely slips in somebody's schedule that the rules of a round robin do not catch:
/// a misspelled name, and a team that is due in two places at once.
QStringList suspicionsAbout(const Tournament& given, const QList<Misspelling>& misspellings);

} // namespace matchwork::ui
