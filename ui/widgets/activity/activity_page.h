#pragma once

#include "ui/widgets/activity/parameter_bar.h"
#include "ui/widgets/activity/stage.h"
#include "ui/widgets/page.h"

namespace matchwork::ui {

/// The frame that every stepping activity shares: rule, parameters, stage and transport.
class ActivityPage : public Page {
    Q_OBJECT

public:
    explicit ActivityPage(std::unique_ptr<Activity> activity);

    Playback& playback() { return *playback_; }
    Stage& stage() { return *stage_; }

    /// The playback, after a value that is still being typed has taken effect.
    Playback& settledPlayback();

    /// Leaves only the stage, which then draws its own title.
    void setPresenting(bool presenting);

    QString title() const override { return playback_->activity().title(); }
    bool canExport() const override { return true; }
    void exportFile() override;
    void turn(int direction) override;

signals:
    void presentRequested();

protected:
    /// Gets the keys that the focused widget has no use for.
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool handleStepKey(const QKeyEvent& event);
    void describe();

    Playback* playback_;
    PageHeader* header_;
    ParameterBar* parameters_;
    Stage* stage_;
    QWidget* transport_;
};

} // namespace matchwork::ui
