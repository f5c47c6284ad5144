#pragma once

#include <matchwork/base/budget.h>
#include <matchwork/schedule/detail/open_matches.h>

#include <optional>

/// An odd number k of teams can play only (k-1)/2 matches among themselves in a round. These
/// functions look for such teams with more open matches than fit in `rounds` rounds. No single
/// team may have more than `rounds` matches.
namespace matchwork::detail {

/// Looks only at each connected group, without its least busy team if that makes it odd. This is
/// quick at any size, and finds most.
std::optional<Teams> findPlainOddSet(const OpenMatches& open, int rounds);

/// Finds one whenever there is one, unless the budget ends (Padberg and Rao).
std::optional<Teams> findOddSet(const OpenMatches& open, int rounds, Budget& budget);

} // namespace matchwork::detail
