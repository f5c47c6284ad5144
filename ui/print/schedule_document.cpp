#include "ui/print/schedule_document.h"

#include "ui/print/graph_pages.h"
#include "ui/print/round_pages.h"

namespace matchwork::ui {

ScheduleDocument::ScheduleDocument(Tournament tournament, const PageOptions& options)
    : tournament_(std::move(tournament)), frame_(options.paper) {
    if (options.rounds) {
        sections_.push_back(std::make_unique<RoundPages>(tournament_, frame_.body()));
    }
    if (options.graph) {
        sections_.push_back(std::make_unique<GraphPages>(tournament_, frame_.body()));
    }
}

int ScheduleDocument::pageCount() const {
    int count = 0;
    for (const auto& section : sections_) {
        count += section->pageCount();
    }
    return count;
}

Scene ScheduleDocument::page(int index) const {
    Scene page = frame_.emptyPage(tournament_, index, pageCount());
    for (const auto& section : sections_) {
        if (index < section->pageCount()) {
            section->addPage(index, page);
            break;
        }
        index -= section->pageCount();
    }
    return page;
}

PdfPages ScheduleDocument::pdfPages() const {
    return {tournament_.title(), frame_.paper(), pageCount(),
            [this](int index) { return page(index); }};
}

} // namespace matchwork::ui
