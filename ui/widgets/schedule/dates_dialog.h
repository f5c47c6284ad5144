#pragma once

#include "ui/tournament/timetable.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateEdit>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace matchwork::ui {

/// First day, time, zone, interval and days to skip, with the days that they lead to.
class DatesDialog : public QDialog {
    Q_OBJECT

public:
    /// `suggested` is the first day for a plan that has none.
    DatesDialog(const DatePlan& plan, int rounds, QDate suggested, QWidget* parent);

    /// The last that was not refused.
    const DatePlan& plan() const { return plan_; }

private:
    QLayout* makeFields();
    QLayout* makeButtons();
    QDateEdit* makeDay(QDate day);
    QSpinBox* makeNumber(int value, int most);
    void addSkipped(const DayRange& range);
    Checked<DatePlan> read() const;
    void check();

    DatePlan plan_;
    int rounds_;
    QDateEdit* start_;
    QLineEdit* time_;
    QComboBox* zone_;
    QSpinBox* every_;
    QSpinBox* minutes_;
    QVBoxLayout* skipped_;
    QLabel* outcome_;
    QLabel* problem_;
    QPushButton* accept_ = nullptr;
};

} // namespace matchwork::ui
