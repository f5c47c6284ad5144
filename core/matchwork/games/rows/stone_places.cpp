#include <matchwork/games/rows/stone_places.h>

#include <algorithm>
#include <limits>

namespace matchwork {
namespace {

template <typename Number>
std::vector<Number> lengthsOf(const std::vector<Stretch>& rows) {
    std::vector<Number> lengths;
    lengths.reserve(rows.size());
    for (const Stretch row : rows) {
        lengths.push_back(row.count);
    }
    return lengths;
}

} // namespace

StonePlaces StonePlaces::ofRows(std::span<const int> lengths) {
    std::vector<bool> present;
    for (const int length : lengths) {
        if (length > 0) {
            if (!present.empty()) {
                present.push_back(false);
            }
            present.insert(present.end(), length, true);
        }
    }
    return StonePlaces(std::move(present));
}

std::vector<Stretch> StonePlaces::rows() const {
    std::vector<Stretch> rows;
    for (int place = 0; place < placeCount(); ++place) {
        if (hasStone(place)) {
            if (!hasStone(place - 1)) {
                rows.push_back({place, 0});
            }
            ++rows.back().count;
        }
    }
    return rows;
}

std::optional<PlaceError> StonePlaces::faultOf(Stretch move, const OctalRule& rule) const {
    if (move.first < 0 || move.count < 1 || move.count > placeCount() - move.first) {
        return PlaceError::OutsidePlaces;
    }
    const int end = move.first + move.count;
    for (int place = move.first; place < end; ++place) {
        if (!hasStone(place)) {
            return PlaceError::StoneGone;
        }
    }
    const auto mayLeave = [&](int rows) { return rule.mayLeave(move.count, rows); };
    if (mayLeave((hasStone(move.first - 1) ? 1 : 0) + (hasStone(end) ? 1 : 0))) {
        return std::nullopt;
    }
    return mayLeave(0) || mayLeave(1) || mayLeave(2) ? PlaceError::LeavesWrongRows
                                                     : PlaceError::NotInRules;
}

std::vector<Stretch> StonePlaces::legalMoves(const OctalRule& rule) const {
    std::vector<Stretch> moves;
    for (int first = 0; first < placeCount(); ++first) {
        for (int count = 1; count <= rule.largestTake(); ++count) {
            if (!faultOf({first, count}, rule)) {
                moves.push_back({first, count});
            }
        }
    }
    return moves;
}

Result<StonePlaces, PlaceError> StonePlaces::after(Stretch move, const OctalRule& rule) const {
    if (const std::optional<PlaceError> fault = faultOf(move, rule)) {
        return *fault;
    }
    StonePlaces next = *this;
    std::fill_n(next.present_.begin() + move.first, move.count, false);
    return next;
}

Budgeted<bool> wins(const StonePlaces& places, RowSolver& solver, Budget& budget) {
    return solver.wins(lengthsOf<int>(places.rows()), budget);
}

Budgeted<std::vector<Stretch>> winningMoves(const StonePlaces& places, RowSolver& solver,
                                            Budget& budget) {
    const std::vector<Stretch> rows = places.rows();
    const Budgeted<Solution> solution =
        solver.solve(lengthsOf<Natural>(rows), budget, std::numeric_limits<int>::max());
    if (!solution) {
        return solution.error();
    }
    std::vector<Stretch> moves;
    for (const WinningMove& move : solution->moves) {
        const Stretch row = rows[move.row];
        const int take = *move.take.toInt();
        const int larger = move.leaves.empty() ? 0 : *move.leaves.back().toInt();
        const int smaller = row.count - take - larger;
        moves.push_back({row.first + smaller, take});
        if (smaller != larger) {
            moves.push_back({row.first + larger, take});
        }
    }
    std::ranges::sort(moves);
    return moves;
}

} // namespace matchwork
