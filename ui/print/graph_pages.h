#pragma once

#include "ui/print/page_frame.h"

namespace matchwork::ui {

/// The whole coloring with its legend: as a graph while its edges can be drawn, and as a matrix
/// once they can hardly be followed.
class GraphPages : public PageSection {
    Q_DECLARE_TR_FUNCTIONS(GraphPages)

public:
    GraphPages(const Tournament& tournament, const QRectF& body);

    int pageCount() const override;
    void addPage(int index, Scene& page) const override;

private:
    /// Each of these fills the top of `room` and takes that part away from it.
    void addHeading(const QString& explanation, QRectF& room, Scene& page) const;
    void addGraph(QRectF& room, Scene& page) const;
    void addMatrix(QRectF& room, Scene& page) const;
    void addLegend(bool forMatrix, QRectF& room, Scene& page) const;
    void addNames(const QRectF& room, Scene& page) const;

    bool listsNames() const;

    const Tournament& tournament_;
    const Schedule& schedule_;
    QRectF body_;
};

} // namespace matchwork::ui
