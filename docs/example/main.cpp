#include <matchwork/games/matchstick_solver.h>
#include <matchwork/schedule/polygon.h>

#include <cstdlib>
#include <iostream>

int main() {
    using namespace matchwork;

    const MatchstickRules rules{.moves = *MoveSet::from({1, 3, 4}), .ending = Ending::LastWins};
    Budget budget;
    const Budgeted<Solution> solution = solveMatchsticks(rules, 1'000'000'000, budget);
    if (!solution) {
        std::cerr << "Undecided within the budget.\n";
        return EXIT_FAILURE;
    }
    std::cout << "The player to move " << (solution->wins ? "wins" : "loses") << ".\n";
    for (const WinningMove& move : solution->moves) {
        std::cout << "Take " << move.take.toDecimal() << ".\n";
    }

    const Schedule schedule = *polygonSchedule(4);
    for (int number = 1; number <= schedule.roundCount(); ++number) {
        std::cout << "Round " << number << ':';
        for (const Match& match : schedule.round(number)) {
            std::cout << ' ' << match.home << '-' << match.away;
        }
        std::cout << '\n';
    }
}
