#pragma once

#include "ui/formats/names/rows.h"

namespace matchwork::ui {

struct SplitText {
    Rows rows;
    QChar separator = noSeparator;
};

/// The rows under the separator that a "sep=" line states, or else under the one that fits best.
/// Lines stay whole if none fits. With `wantsColumns`, even "Lee, Ann" is split.
Checked<SplitText> splitAtBestSeparator(const QString& text, bool wantsColumns);

bool containsSeparator(const QString& text);

} // namespace matchwork::ui
