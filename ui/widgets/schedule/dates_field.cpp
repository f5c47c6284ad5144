#include "ui/widgets/schedule/dates_field.h"

#include "ui/tournament/date_text.h"
#include "ui/widgets/schedule/dates_dialog.h"

namespace matchwork::ui {

DatesField::DatesField() {
    setObjectName(QStringLiteral("dates"));
    setProperty("role", QStringLiteral("field"));
    setMinimumWidth(110);
    setFocusPolicy(Qt::TabFocus);
    setText(writePlan(plan_));
    connect(this, &QPushButton::clicked, this, &DatesField::edit);
}

void DatesField::setRoundCount(int rounds, bool othersHaveDates) {
    rounds_ = rounds;
    setText(othersHaveDates && (rounds == 0 || !plan_.start.isValid()) ? tr("As in the file")
                                                                       : writePlan(plan_));
}

void DatesField::edit() {
    DatesDialog dialog(plan_, rounds_, window());
    if (dialog.exec() == QDialog::Accepted) {
        plan_ = dialog.plan();
        setText(writePlan(plan_));
        emit edited();
    }
}

} // namespace matchwork::ui
