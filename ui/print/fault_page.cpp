#include "ui/print/fault_page.h"

#include "ui/drawing/parts.h"
#include "ui/scene/text_block.h"
#include "ui/tournament/summary.h"

namespace matchwork::ui {

void FaultPage::addPage(int /*index*/, Scene& page) const {
    const Theme& theme = Theme::light();
    QRectF room = body_;
    addSectionHeading(verdictOn(tournament_),
                      tr("The pages that follow show the schedule as it was given."), room, page);
    constexpr qreal lastLine = 20;
    int listed = 0;
    for (const Fault& fault : tournament_.faults()) {
        Label line = leftAligned(body_, describe(fault, tournament_), theme.ink, Face::Regular, 10);
        const qreal height = fitOf(line).rect.height() + 3;
        if (height + lastLine > room.height()) {
            const int left = static_cast<int>(tournament_.faults().size()) - listed;
            page.add({"more faults"},
                     leftAligned(takeTop(room, lastLine),
                                 tr("This page has no room for %Ln more.", nullptr, left),
                                 theme.muted, Face::Regular, 10));
            return;
        }
        line.rect = takeTop(room, height);
        page.add({"fault", listed++}, line);
    }
}

} // namespace matchwork::ui
