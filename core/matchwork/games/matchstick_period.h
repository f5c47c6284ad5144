#pragma once

#include <matchwork/games/period.h>
#include <matchwork/games/winning_table.h>

#include <optional>

namespace matchwork {

/// The smallest period of the outcomes and the first pile from which it holds, if the table is long
/// enough to prove it.
///
/// A cell depends only on the cells within the largest move before it. So once a run of that many
/// cells appears a second time, all that followed it the first time follows again, for ever.
std::optional<Period> provedPeriod(const WinningTable& table);

} // namespace matchwork
