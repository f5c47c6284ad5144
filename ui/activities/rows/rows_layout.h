#pragma once

#include "ui/playback/activity.h"

#include <matchwork/trace/row_trace.h>

namespace matchwork::ui {

/// The table as one row with the stones above it, and beneath it a card for each move.
void layOutRows(const RowTrace& trace, const RowFrame& frame, const View& view, bool showCode,
                const Canvas& canvas);

} // namespace matchwork::ui
