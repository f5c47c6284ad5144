#include <matchwork/schedule/berger.h>
#include <matchwork/schedule/detail/grid.h>
#include <matchwork/schedule/detail/recognition.h>
#include <matchwork/schedule/legs.h>
#include <matchwork/schedule/metrics.h>
#include <matchwork/schedule/polygon.h>

#include <algorithm>
#include <functional>

namespace matchwork::detail {
namespace {

/// Looks for an isomorphism between two grids. Once one team has its number, those of its opponents
/// follow, and then those of theirs.
class Likeness {
public:
    Likeness(const Grid& given, const Grid& known)
        : given_(given), known_(known), numberOf_(given.teamCount() + 1),
          teamAt_(numberOf_.size()) {}

    /// The team for each number of the known grid.
    std::optional<std::vector<int>> find() {
        const int teams = given_.teamCount();
        for (int team = 1; team <= teams; ++team) {
            // A team tries its own number first.
            for (int step = 0; numberOf_[team] == 0; ++step) {
                if (step == teams) {
                    return std::nullopt;
                }
                tryNumber(team, (team - 1 + step) % teams + 1);
            }
        }
        return teamAt_;
    }

private:
    void tryNumber(int team, int number) {
        placed_.clear();
        bool fits = place(team, number);
        for (std::size_t next = 0; fits && next < placed_.size(); ++next) {
            fits = placeOpponents(placed_[next]);
        }
        for (; !fits && !placed_.empty(); placed_.pop_back()) {
            teamAt_[numberOf_[placed_.back()]] = 0;
            numberOf_[placed_.back()] = 0;
        }
    }

    bool placeOpponents(int team) {
        const int number = numberOf_[team];
        for (int round = 0; round < given_.roundCount(); ++round) {
            const int cell = given_.at(team, round);
            const int knownCell = known_.at(number, round);
            if (cell == 0 && knownCell == 0) {
                continue;
            }
            if (cell * knownCell <= 0 ||
                !place(given_.opponent(team, round), known_.opponent(number, round))) {
                return false;
            }
        }
        return true;
    }

    bool place(int team, int number) {
        if (numberOf_[team] == 0 && teamAt_[number] == 0) {
            numberOf_[team] = number;
            teamAt_[number] = team;
            placed_.push_back(team);
        }
        return numberOf_[team] == number;
    }

    const Grid& given_;
    const Grid& known_;
    std::vector<int> numberOf_;
    std::vector<int> teamAt_;
    std::vector<int> placed_;
};

} // namespace

std::optional<std::vector<Round>>
restOfKnownSeason(int teams, int legs, const std::vector<Round>& given, const Budget& budget) {
    const int length = legs * fewestRounds(teams);
    if (std::ssize(given) > length) {
        return std::nullopt;
    }
    std::vector<std::function<Schedule()>> methods{
        [=] { return *polygonLegs(teams, legs); },
        [=] {
            const Schedule leg = *bergerSchedule(teams);
            return teams % 2 == 0 ? repeatedWithFideSwap(leg, legs) : repeated(leg, legs);
        },
        [=] { return repeated(*polygonSchedule(teams), legs); },
        [=] { return repeated(*bergerSchedule(teams), legs); }};
    if (legs == 1) {
        // It may have been cut from a longer season, whose venues differ a little.
        methods.emplace_back([=] { return *polygonLegs(teams, 2); });
    }
    const Grid start(teams, given);
    for (const auto& method : methods) {
        if (budget.isStopped()) {
            break;
        }
        const Schedule season = method();
        const Grid known(teams, std::span(season.rounds()).first(given.size()));
        if (const auto teamAt = Likeness(start, known).find()) {
            std::vector<Round> rest(season.rounds().begin() + std::ssize(given),
                                    season.rounds().begin() + length);
            for (Round& round : rest) {
                for (Match& match : round) {
                    match = {(*teamAt)[match.home], (*teamAt)[match.away]};
                }
            }
            return rest;
        }
    }
    return std::nullopt;
}

} // namespace matchwork::detail
