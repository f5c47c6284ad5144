#include <matchwork/games/rows/octal_rule.h>

#include <algorithm>

namespace matchwork {

Result<OctalRule, OctalRuleError> OctalRule::parse(std::string_view code) {
    constexpr auto none = std::string_view::npos;
    if (!code.starts_with("0.") && !code.starts_with('.')) {
        return OctalRuleError::NotACode;
    }
    const std::string_view digits = code.substr(code.find('.') + 1);
    if (digits.empty() || digits.find_first_not_of("0123456789") != none) {
        return OctalRuleError::NotACode;
    }
    if (digits.find_first_of("89") != none) {
        return OctalRuleError::NotOctal;
    }
    const std::size_t last = digits.find_last_not_of('0');
    if (last == none) {
        return OctalRuleError::NoMoves;
    }
    if (last >= mostDigits) {
        return OctalRuleError::TooLong;
    }
    OctalRule rule;
    rule.digits_ = digits.substr(0, last + 1);
    return rule;
}

bool OctalRule::mayLeave(int take, int rows) const {
    return take >= 1 && take <= largestTake() && rows >= 0 && rows <= 2 &&
           ((digits_[take - 1] - '0') >> rows & 1) != 0;
}

bool OctalRule::allows(const RowMove& move) const {
    return move.left >= 0 && move.right >= 0 &&
           mayLeave(move.take, (move.left > 0 ? 1 : 0) + (move.right > 0 ? 1 : 0));
}

std::vector<RowMove> OctalRule::movesIn(int length) const {
    std::vector<RowMove> moves;
    for (int take = 1; take <= std::min(length, largestTake()); ++take) {
        const int rest = length - take;
        if (allows({take, 0, rest})) {
            moves.push_back({take, 0, rest});
        }
        if (mayLeave(take, 2)) {
            for (int left = 1; left <= rest / 2; ++left) {
                moves.push_back({take, left, rest - left});
            }
        }
    }
    return moves;
}

} // namespace matchwork
