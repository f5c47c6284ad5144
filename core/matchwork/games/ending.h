#pragma once

namespace matchwork {

/// What taking the last piece means. When pieces remain but no move is legal, whoever moved last
/// counts as having taken the last piece.
enum class Ending {
    LastWins, ///< Normal play.
    LastLoses ///< Misère play.
};

} // namespace matchwork
