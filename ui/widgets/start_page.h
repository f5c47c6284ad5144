#pragma once

#include "ui/widgets/destinations.h"
#include "ui/widgets/page.h"

namespace matchwork::ui {

/// The first screen: a card for each activity.
class StartPage : public Page {
    Q_OBJECT

public:
    explicit StartPage(const std::vector<Destination>& destinations);

    QString title() const override { return {}; }

signals:
    void chosen(const QString& id);
};

} // namespace matchwork::ui
