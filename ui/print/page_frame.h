#pragma once

#include "ui/formats/tournament.h"
#include "ui/scene/scene.h"

#include <QPageSize>

namespace matchwork::ui {

/// Letter where the locale uses it, A4 elsewhere.
QPageSize::PageSizeId localPaper();

/// What every page of a schedule has: its title and its number. Pages are measured in points.
class PageFrame {
    Q_DECLARE_TR_FUNCTIONS(PageFrame)

public:
    explicit PageFrame(QPageSize::PageSizeId paper) : paper_(paper) {}

    const QPageSize& paper() const { return paper_; }

    /// The room between heading and footer.
    QRectF body() const;

    /// A page with nothing in its body. `index` counts from 0.
    Scene emptyPage(const Tournament& tournament, int index, int count) const;

private:
    QPageSize paper_;
};

/// A run of pages of one kind.
class PageSection {
public:
    PageSection() = default;
    virtual ~PageSection() = default;
    Q_DISABLE_COPY_MOVE(PageSection)

    virtual int pageCount() const = 0;

    /// Fills the body of the section's page with that index.
    virtual void addPage(int index, Scene& page) const = 0;
};

} // namespace matchwork::ui
