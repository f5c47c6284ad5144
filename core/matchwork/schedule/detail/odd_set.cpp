#include <matchwork/schedule/detail/odd_set.h>

#include <algorithm>
#include <utility>

namespace matchwork::detail {
namespace {

bool isOverfull(const OpenMatches& open, const Teams& teams, int rounds) {
    const int size = static_cast<int>(teams.size());
    return size % 2 == 1 && open.countAmong(teams) > rounds * (size / 2);
}

/// The open matches as pipes, and a node 0 that each team is joined to once for each round it has
/// to spare. Every team then has `rounds` pipes, and an odd set is overfull exactly when fewer
/// than `rounds` pipes leave it. So the question is one about smallest cuts.
class Network {
public:
    Network(const OpenMatches& open, int rounds) : outgoing_(open.teamCount() + 1) {
        for (int team = 1; team <= open.teamCount(); ++team) {
            if (open.countAt(team) < rounds) {
                join(team, 0, rounds - open.countAt(team));
            }
            for (const int opponent : open.opponents(team)) {
                if (opponent > team) {
                    join(team, opponent, 1);
                }
            }
        }
    }

    /// For each node, whether it is on the source's side of a smallest cut.
    std::optional<std::vector<bool>> smallestCut(int source, int sink, Budget& budget) const {
        std::vector<Pipe> pipes = pipes_;
        while (budget.spend(3 * pipes.size() + 100)) {
            std::vector<bool> reached(outgoing_.size());
            std::vector<int> enteredBy(outgoing_.size());
            std::vector<int> queue{source};
            reached[source] = true;
            for (std::size_t next = 0; next < queue.size() && !reached[sink]; ++next) {
                for (const int index : outgoing_[queue[next]]) {
                    const auto [to, room] = pipes[index];
                    if (room > 0 && !reached[to]) {
                        reached[to] = true;
                        enteredBy[to] = index;
                        queue.push_back(to);
                    }
                }
            }
            if (!reached[sink]) {
                return reached;
            }
            for (int node = sink; node != source; node = pipes[enteredBy[node] ^ 1].to) {
                --pipes[enteredBy[node]].room;
                ++pipes[enteredBy[node] ^ 1].room;
            }
        }
        return std::nullopt;
    }

private:
    /// One direction. The other is next to it, at the index with the last bit flipped.
    struct Pipe {
        int to = 0;
        int room = 0;
    };

    void join(int one, int other, int room) {
        for (const auto& [from, to] : {std::pair{one, other}, std::pair{other, one}}) {
            outgoing_[from].push_back(static_cast<int>(pipes_.size()));
            pipes_.push_back({to, room});
        }
    }

    std::vector<Pipe> pipes_;
    std::vector<std::vector<int>> outgoing_;
};

/// Each node's parent in a Gomory-Hu tree with root 0, by Gusfield's method. Every branch of that
/// tree is one side of a smallest cut, and the smallest odd cut is among them.
std::optional<std::vector<int>> cutTree(const Network& network, int teams, Budget& budget) {
    std::vector<int> parent(teams + 1);
    for (int source = 1; source <= teams; ++source) {
        const int sink = parent[source];
        const auto withSource = network.smallestCut(source, sink, budget);
        if (!withSource) {
            return std::nullopt;
        }
        for (int team = 1; team <= teams; ++team) {
            if (team != source && parent[team] == sink && (*withSource)[team]) {
                parent[team] = source;
            }
        }
        if ((*withSource)[parent[sink]]) {
            parent[source] = std::exchange(parent[sink], source);
        }
    }
    return parent;
}

} // namespace

std::optional<Teams> findPlainOddSet(const OpenMatches& open, int rounds) {
    for (Teams& group : open.groups()) {
        if (group.size() % 2 == 0) {
            group.erase(
                std::ranges::min_element(group, {}, [&](int team) { return open.countAt(team); }));
        }
        if (isOverfull(open, group, rounds)) {
            return group;
        }
    }
    return std::nullopt;
}

std::optional<Teams> findOddSet(const OpenMatches& open, int rounds, Budget& budget) {
    if (!budget.spend(1)) {
        return std::nullopt;
    }
    const auto parent = cutTree(Network(open, rounds), open.teamCount(), budget);
    if (!parent) {
        return std::nullopt;
    }
    std::vector<Teams> branches(open.teamCount() + 1);
    for (int team = 1; team <= open.teamCount(); ++team) {
        for (int above = team; above != 0; above = (*parent)[above]) {
            branches[above].push_back(team);
        }
    }
    // A small set is the easiest to check by eye.
    std::ranges::stable_sort(branches, {}, &Teams::size);
    for (const Teams& branch : branches) {
        if (budget.spend(branch.size() * rounds) && isOverfull(open, branch, rounds)) {
            return branch;
        }
    }
    return std::nullopt;
}

} // namespace matchwork::detail
