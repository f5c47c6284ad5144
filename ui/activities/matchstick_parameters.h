#pragma once

#include "ui/playback/parameter.h"

#include <matchwork/games/matchstick_rules.h>

namespace matchwork::ui {

inline constexpr int defaultSticks = 18;
inline constexpr int mostSticksOnStage = 10'000;

/// "last", labeled for sticks or for stones.
Parameter endingParameter(QString label, Ending ending, std::function<void(Ending)> set);

/// "sticks", "take" and "last". A change to any of them calls `set` with all three.
std::vector<Parameter> matchstickParameters(const MatchstickRules& rules, int sticks,
                                            const std::function<void(MatchstickRules, int)>& set);

} // namespace matchwork::ui
