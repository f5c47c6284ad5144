#include "ui/activities/matchstick_parameters.h"

#include "ui/formats/rules_text.h"

namespace matchwork::ui {
namespace {

struct Rules {
    Q_DECLARE_TR_FUNCTIONS(Rules)
};

} // namespace

Parameter endingParameter(QString label, Ending ending, std::function<void(Ending)> set) {
    return Parameter::choice(
        "last", std::move(label), {{"loses", Rules::tr("loses")}, {"wins", Rules::tr("wins")}},
        ending == Ending::LastLoses ? 0 : 1, [set = std::move(set)](int index) {
            set(index == 0 ? Ending::LastLoses : Ending::LastWins);
        });
}

std::vector<Parameter> matchstickParameters(const MatchstickRules& rules, int sticks,
                                            const std::function<void(MatchstickRules, int)>& set) {
    const auto setMoves = [=](const QString& text) -> Failure {
        const Checked<MoveSet> moves = RulesText::readMoves(text);
        if (!moves) {
            return moves.error();
        }
        set({*moves, rules.ending}, sticks);
        return {};
    };
    return {
        Parameter::number("sticks", Rules::tr("Sticks"), sticks, 1, mostSticksOnStage,
                          [=](int count) { set(rules, count); }),
        {.key = "take",
         .label = Rules::tr("Take"),
         .value = RulesText::write(rules.moves),
         .apply = setMoves,
         .help = Rules::tr("How many sticks a move may take, like 1-3 or 1,3,4"),
         .width = 7},
        endingParameter(Rules::tr("Last stick"), rules.ending,
                        [=](Ending ending) {
                            set({rules.moves, ending}, sticks);
                        }),
    };
}

} // namespace matchwork::ui
