#pragma once

#include "ui/activities/game/game_activity.h"
#include "ui/drawing/parts.h"

namespace matchwork::ui {

/// What every game has on its stage: the two trays at the top and the buttons at the bottom.
class GameControls {
    Q_DECLARE_TR_FUNCTIONS(GameControls)

public:
    static constexpr qreal buttonHeight = 48;

    GameControls(const GameActivity& game, const View& view, const Canvas& canvas);

    /// The part of that seat's tray where its pieces go.
    QRectF trayFloor(int seat) const;

    /// What is left between the trays and the buttons.
    QRectF board() const;

    /// A waiting player's tray says how many pieces that player has taken so far.
    void addTrays() const;

    /// A large number between the trays, with its unit beneath.
    void addCount(int count, const QString& unit) const;

    /// Adds New game on the left, and `extras` and Hint on the right. Gives the room between them
    /// for the game's own buttons, or, once the game is over, fills it and gives nothing.
    std::optional<QRectF> addButtons(std::vector<Button> extras) const;

    /// Lays out buttons side by side in the middle of `room`.
    void addCentered(std::string_view name, const std::vector<Button>& buttons, const QRectF& room,
                     qreal narrowest = 0) const;

    Button button(const QString& text, Tag target, bool on = false, bool enabled = true) const;

private:
    QRectF tray(int seat) const;

    const GameActivity& game_;
    const View& view_;
    const Canvas& canvas_;
};

} // namespace matchwork::ui
