#pragma once

#include "ui/widgets/destinations.h"
#include "ui/widgets/page.h"
#include "ui/widgets/schedule/page_preview.h"
#include "ui/widgets/schedule/schedule_form.h"

#include <QFormLayout>
#include <QTimer>

namespace matchwork::ui {

/// The form beside a live preview of the real pages.
class SchedulePage : public Page {
    Q_OBJECT

public:
    SchedulePage();

    static Destination destination();

    ScheduleForm& form() { return *form_; }

    QString title() const override { return destination().title; }
    bool canExport() const override { return document_ != nullptr; }
    void exportFile() override;
    void turn(int direction) override { preview_->turn(direction); }

private:
    void refresh();
    void showFigures();

    ScheduleForm* form_;
    PagePreview* preview_;
    QPushButton* export_;
    QFrame* summary_;
    QLabel* headline_;
    QFormLayout* figures_;
    QTimer typingPause_;
    std::shared_ptr<const ScheduleDocument> document_; ///< Null while the form is refused.
};

} // namespace matchwork::ui
