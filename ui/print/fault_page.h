#pragma once

#include "ui/print/page_frame.h"

namespace matchwork::ui {

/// Comes before a schedule that has faults, so that nobody takes the print for a sound one. It
/// lists as many as one page holds.
class FaultPage : public PageSection {
    Q_DECLARE_TR_FUNCTIONS(FaultPage)

public:
    FaultPage(const Tournament& tournament, const QRectF& body)
        : tournament_(tournament), body_(body) {}

    int pageCount() const override { return tournament_.faults().empty() ? 0 : 1; }
    void addPage(int index, Scene& page) const override;

private:
    const Tournament& tournament_;
    QRectF body_;
};

} // namespace matchwork::ui
