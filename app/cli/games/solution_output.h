#pragma once

#include "app/cli/games/rules.h"

#include <matchwork/games/solution.h>

#include <span>

namespace matchwork::app {

void printSolutionText(const Rules& rules, std::span<const Natural> rows, const Solution& solution,
                       const QString& explanation);
void printSolutionJson(const Solution& solution);

} // namespace matchwork::app
