#pragma once

#include <matchwork/base/result.h>
#include <matchwork/schedule/match.h>
#include <matchwork/schedule/validator.h>

#include <vector>

namespace matchwork {

/// Rounds that have passed the validator. There is no other way to make one.
class Schedule {
public:
    static Result<Schedule, std::vector<Fault>> from(int teams, std::vector<Round> rounds);

    int teamCount() const { return teams_; }
    int roundCount() const { return static_cast<int>(rounds_.size()); }
    int matchCount() const;

    const std::vector<Round>& rounds() const { return rounds_; }

    /// `number` counts from 1. Throws std::out_of_range if there is no such round.
    const Round& round(int number) const { return rounds_.at(number - 1); }

    /// The teams without a match in that round, ascending.
    std::vector<int> resting(int number) const;

private:
    Schedule(int teams, std::vector<Round> rounds);

    int teams_;
    std::vector<Round> rounds_;
};

} // namespace matchwork
