#pragma once

#include "ui/tournament/timetable.h"

#include <QPushButton>

namespace matchwork::ui {

/// Says the plan for the dates in a few words, and opens the dialog that changes it.
class DatesField : public QPushButton {
    Q_OBJECT

public:
    DatesField();

    const DatePlan& plan() const { return plan_; }

    /// How many rounds the plan is for, and whether others have dates from a file.
    void setRoundCount(int rounds, bool othersHaveDates = false);

signals:
    void edited();

private:
    void edit();

    DatePlan plan_;
    int rounds_ = 0;
};

} // namespace matchwork::ui
