#include "ui/widgets/activity/stage.h"

#include "ui/scene/paint_thread.h"

#include <QPaintEvent>
#include <QPainter>

#include <algorithm>

namespace matchwork::ui {

Stage::Stage(Playback& playback) : playback_(playback), shown_(playback.picture()) {
    setObjectName(QStringLiteral("stage"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(playback.activity().title());
    connect(&playback, &Playback::pictureChanged, this, &Stage::repaintChanges);
    connect(&playback, &Playback::changed, this, &Stage::restartClock);
}

void Stage::setFraming(Framing framing) {
    framing_ = framing;
    playback_.setSurface(size(), framing_);
}

void Stage::repaintChanges() {
    const Scene& picture = playback_.picture();
    if (picture.size != shown_.size) {
        update();
    } else {
        // Many small areas would make a clip that is slower than repainting all that they span.
        constexpr int mostAreas = 4;
        const QTransform toPixels = QTransform::fromScale(scale(), scale());
        const QList<QRectF> areas = differences(shown_, picture);
        QRectF all;
        for (const QRectF& area : areas) {
            all |= area;
        }
        for (const QRectF& area : areas.size() > mostAreas ? QList{all} : areas) {
            update(grown(toPixels.mapRect(area), 2).toAlignedRect());
        }
    }
    shown_ = picture;
}

void Stage::restartClock() {
    constexpr int frameTime = 16;
    const std::optional<int> wake = playback_.nextWake();
    if (wake && isVisible()) {
        timer_.start(std::max(*wake, frameTime), Qt::PreciseTimer, this);
        sinceTick_.start();
    } else {
        timer_.stop();
    }
}

void Stage::timerEvent(QTimerEvent* /*event*/) {
    playback_.advance(static_cast<int>(sinceTick_.elapsed()));
    restartClock();
}

void Stage::paintEvent(QPaintEvent* event) {
    const qreal ratio = devicePixelRatio();
    const QRect area = rect();
    QRegion stale = event->region();
    if (canvas_.size() != size() * ratio) {
        canvas_ = QImage(size() * ratio, QImage::Format_RGB32);
        canvas_.setDevicePixelRatio(ratio);
        stale = area;
    }
    paintInOneGo([&] {
        QPainter painter(&canvas_);
        painter.setClipRegion(stale);
        painter.fillRect(area, Theme::light().paper);
        paintSceneIn(painter, shown_, area, &pictures_);
    });
    QPainter(this).drawImage(0, 0, canvas_);
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    playback_.setSurface(size(), framing_);
}

void Stage::showEvent(QShowEvent* /*event*/) {
    restartClock();
}

void Stage::hideEvent(QHideEvent* /*event*/) {
    playback_.setPlaying(false);
    timer_.stop();
}

Tag Stage::targetAt(QPointF position) const {
    const Tag target = playback_.restingPicture().targetAt(position / scale());
    return draggedFrom_ ? playback_.activity().dragged(draggedFrom_, target) : target;
}

void Stage::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    draggedFrom_ = {};
    const Tag target = targetAt(event->position());
    if (playback_.activity().dragged(target, target)) {
        draggedFrom_ = target;
    } else {
        playback_.act(target);
    }
}

void Stage::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && draggedFrom_) {
        const Tag target = targetAt(event->position());
        draggedFrom_ = {};
        playback_.act(target);
    }
}

void Stage::mouseMoveEvent(QMouseEvent* event) {
    const Tag target = targetAt(event->position());
    setCursor(target ? Qt::PointingHandCursor : Qt::ArrowCursor);
    hover(target);
}

void Stage::leaveEvent(QEvent* /*event*/) {
    hover({});
}

void Stage::hover(Tag target) {
    const bool wasMoving = playback_.isMoving();
    if (!wasMoving && timer_.isActive()) {
        // The time waited so far counts, or a restless pointer would hold the computer back.
        playback_.advance(static_cast<int>(sinceTick_.restart()));
    }
    playback_.hover(target);
    if (!wasMoving) {
        restartClock();
    }
}

void Stage::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    wheelTurn_ -= turn.y() != 0 ? turn.y() : turn.x();
    playback_.scroll(wheelTurn_ / QWheelEvent::DefaultDeltasPerStep);
    wheelTurn_ %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace matchwork::ui
