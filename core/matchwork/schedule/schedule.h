#pragma once

#include <matchwork/base/result.h>
#include <matchwork/schedule/fixtures.h>
#include <matchwork/schedule/validator.h>

#include <vector>

namespace matchwork {

/// Rounds that have passed the validator. There is no other way to make one.
class Schedule : public Fixtures {
public:
    static Result<Schedule, std::vector<Fault>> from(int teams, std::vector<Round> rounds,
                                                     int legs = 1);

private:
    Schedule(int teams, std::vector<Round> rounds, int legs);
};

} // namespace matchwork
