#include <matchwork/games/matchstick_solver.h>
#include <matchwork/schedule/polygon.h>

#include <cstdlib>
#include <exception>
#include <iostream>

using namespace matchwork;

namespace {

void printWinningMoves() {
    const MatchstickRules rules{.moves = *MoveSet::from({1, 3, 4}), .ending = Ending::LastWins};
    Budget budget;
    const Budgeted<Solution> solution = solveMatchsticks(rules, 1'000'000'000, budget);
    if (!solution) {
        std::cout << "Undecided within the budget.\n";
        return;
    }
    std::cout << "The player to move " << (solution->wins ? "wins" : "loses") << ".\n";
    for (const WinningMove& move : solution->moves) {
        std::cout << "Take " << move.take.toDecimal() << ".\n";
    }
}

void printSchedule() {
    const Schedule schedule = *polygonSchedule(4);
    for (int number = 1; number <= schedule.roundCount(); ++number) {
        std::cout << "Round " << number << ':';
        for (const Match& match : schedule.round(number)) {
            std::cout << ' ' << match.home << '-' << match.away;
        }
        std::cout << '\n';
    }
}

} // namespace

int main() {
    // Looking inside a Result that holds an error throws.
    try {
        printWinningMoves();
        printSchedule();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
