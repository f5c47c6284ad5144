#include <matchwork/schedule/detail/open_matches.h>

#include <algorithm>
#include <utility>

namespace matchwork::detail {

OpenMatches::OpenMatches(int teams, const std::vector<Round>& played)
    : isOpen_(teams + 1, std::vector<bool>(teams + 1, true)), opponents_(teams + 1) {
    for (const Round& round : played) {
        for (const auto [home, away] : round) {
            isOpen_[home][away] = false;
            isOpen_[away][home] = false;
        }
    }
    for (int team = 1; team <= teams; ++team) {
        isOpen_[team][team] = false;
        for (int opponent = 1; opponent <= teams; ++opponent) {
            if (isOpen_[team][opponent]) {
                opponents_[team].push_back(opponent);
            }
        }
    }
}

int OpenMatches::countAmong(const Teams& teams) const {
    std::vector<char> isInside(opponents_.size());
    for (const int team : teams) {
        isInside[team] = 1;
    }
    int ends = 0;
    for (const int team : teams) {
        for (const int opponent : opponents_[team]) {
            ends += isInside[opponent];
        }
    }
    return ends / 2;
}

int OpenMatches::busiestTeam() const {
    const auto busiest =
        std::ranges::max_element(opponents_.begin() + 1, opponents_.end(), {}, &Teams::size);
    return static_cast<int>(busiest - opponents_.begin());
}

std::vector<Teams> OpenMatches::groups() const {
    std::vector<Teams> groups;
    std::vector<char> seen(opponents_.size());
    for (int first = 1; first <= teamCount(); ++first) {
        if (seen[first] || countAt(first) == 0) {
            continue;
        }
        Teams group{first};
        seen[first] = 1;
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const int opponent : opponents_[group[next]]) {
                if (!std::exchange(seen[opponent], 1)) {
                    group.push_back(opponent);
                }
            }
        }
        std::ranges::sort(group);
        groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, {}, &Teams::size);
    return groups;
}

} // namespace matchwork::detail
