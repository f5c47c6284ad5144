#pragma once

#include "ui/tournament/import/table/words.h"

namespace matchwork::ui {

/// So many rows show what a table is like.
inline constexpr int sampleRows = 200;

/// The less likely one is within a name, the earlier it comes; the earlier wins a tie.
inline constexpr QStringView separators = u"\t;|,；，、";

/// The one that a "sep=" line states, or else the one that splits most rows. That line is emptied,
/// and columns that are lined up with spaces get tabs. With `wantsColumns`, "Lee, Ann" is split.
QChar settleSeparator(QString& text, Purpose purpose, bool wantsColumns);

} // namespace matchwork::ui
