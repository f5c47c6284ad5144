#pragma once

#include <QByteArray>

namespace matchwork::test {

/// Each fuzzer defines this. It may be given any bytes.
void fuzz(const QByteArray& bytes);

/// Ends the run as a finding unless the promise holds.
inline void require(bool holds, const char* promise) {
    if (!holds) {
        qFatal("Broken promise: %s", promise);
    }
}

/// Whether a reader accepted its input. If it did not, it must have said why, and briefly.
template <typename Outcome>
bool accepted(const Outcome& outcome) {
    constexpr int longestMessage = 1500;
    if (!outcome) {
        require(!outcome.error().message.isEmpty(), "a refusal names its cause");
        require(outcome.error().message.size() <= longestMessage, "a refusal fits a dialog");
    }
    return static_cast<bool>(outcome);
}

} // namespace matchwork::test
