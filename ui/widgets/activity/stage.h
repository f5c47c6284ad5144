#pragma once

#include "ui/playback/playback.h"
#include "ui/scene/painter.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace matchwork::ui {

/// Shows a playback's picture, runs its clock while it is visible, and passes the mouse on.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Playback& playback);

    /// Milliseconds after the last change at which the whole stage is painted once more.
    static constexpr int restDelay = 80;

    void setFraming(Framing framing);

    /// Where a point of the scene lies in this widget.
    QPointF fromScene(QPointF point) const { return point * scale(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    qreal scale() const { return width() / playback_.restingPicture().size.width(); }
    Tag targetAt(QPointF position) const;
    void hover(Tag target);
    void repaintChanges();
    void markStale(QRect area);
    void restartClock();

    Playback& playback_;
    Framing framing_ = Framing::Window;
    Scene shown_;
    std::vector<QRect> stale_; ///< What has changed since the last painting.
    PictureCache pictures_;
    QTimer atRest_;
    QBasicTimer timer_;
    QElapsedTimer sinceTick_;
    Tag draggedFrom_;
    int wheelTurn_ = 0;
};

} // namespace matchwork::ui
