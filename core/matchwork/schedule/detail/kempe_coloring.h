#pragma once

#include <matchwork/base/budget.h>
#include <matchwork/base/random.h>
#include <matchwork/schedule/detail/edge_coloring.h>
#include <matchwork/schedule/detail/open_matches.h>

#include <vector>

namespace matchwork::detail {

/// Colors match after match, and makes room by swapping Kempe chains at random where no color
/// fits. It nearly always finds a coloring that exists, but its failure proves nothing.
class KempeColoring {
public:
    /// `coloring` must be empty, with as many colors as the busiest team has matches, or more.
    KempeColoring(const OpenMatches& open, EdgeColoring& coloring);

    /// Goes on until all is colored, which it reports, or `patience` tries in a row color nothing.
    bool run(std::uint64_t patience, Budget& budget);

private:
    /// Colors the match or, failing that, changes the coloring and perhaps which match is waiting.
    bool tryToColor(Match& match);
    int randomColor() { return random_.below(coloring_.colorCount()); }
    int colorWithRoom();

    EdgeColoring& coloring_;
    std::vector<Match> waiting_;
    Random random_{1};
    std::uint64_t work_ = 0;
};

} // namespace matchwork::detail
