#pragma once

#include "ui/activities/cost/race.h"

namespace matchwork::ui {

/// Why filling the table is not efficient: it is linear in x, and so exponential in x's length.
class CostActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(CostActivity)

public:
    QString title() const override { return tr("Running time"); }
    QString summary() const override;
    void drawEmblem(const Canvas& canvas) const override;
    QString rule() const override;
    std::vector<Parameter> parameters() override;
    int stepCount() const override;
    std::vector<int> marks() const override;
    QString placeOf(int step) const override;
    void layOut(const View& view, const Canvas& canvas) const override;
    RichText caption(const View& view) const override;
    View act(const View& view, Tag target) override;

private:
    Natural x_ = 9'876'543'210;
    Race race_;
};

} // namespace matchwork::ui
