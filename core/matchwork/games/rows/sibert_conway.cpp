#include <matchwork/games/rows/detail/kayles_census.h>
#include <matchwork/games/rows/sibert_conway.h>

namespace matchwork {

bool sibertConwayFlips(std::span<const Natural> rows) {
    detail::KaylesCensus census;
    for (const Natural& row : rows) {
        census.add(row.toInt().value_or(detail::KaylesCensus::longestSpecial + 1));
    }
    return census.flips();
}

} // namespace matchwork
