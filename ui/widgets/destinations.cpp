#include "ui/widgets/destinations.h"

#include "ui/widgets/schedule/check_page.h"
#include "ui/widgets/schedule/schedule_page.h"

namespace matchwork::ui {

std::vector<Destination> destinations() {
    std::vector<Destination> all;
    for (const CatalogEntry& entry : catalog()) {
        const std::shared_ptr<const Activity> activity = entry.make();
        all.push_back({entry.id, entry.group, activity->title(), activity->summary(),
                       [activity](const Canvas& canvas) { activity->drawEmblem(canvas); }});
    }
    all.push_back(SchedulePage::destination());
    all.push_back(CheckPage::destination());
    return all;
}

QString titleOf(CatalogEntry::Group group) {
    return group == CatalogEntry::Group::Games
               ? QCoreApplication::translate("Destinations", "Games")
               : QCoreApplication::translate("Destinations", "Tournaments");
}

} // namespace matchwork::ui
