#pragma once

#include "tests/widgets/user.h"

#include <matchwork/base/random.h>

namespace matchwork::test {

/// A user who clicks, types and resizes at random, and never waits for anything to finish. It saves
/// no file, prints nothing and does not quit.
class Wanderer {
public:
    Wanderer(User& user, int seed);

    void doSomething();

    /// The seed fixes the choices but not their timing, so a failure needs to tell its own story.
    QString lastActions() const;

private:
    template <typename List>
    auto pick(const List& list) {
        return *(std::begin(list) + random_.below(static_cast<int>(std::size(list))));
    }

    /// One of the current page's that can be used now, or null.
    template <typename Widget>
    Widget* someWidget();

    QPoint somePointIn(const QWidget& widget);
    QPoint somePointOnStage();
    void note(const QString& action);

    void useTheStage();
    void clickAControl();
    void pressAKey();
    void fillInAField();
    void chooseFromAList();
    void chooseFromAMenu();
    void resize();
    void leaveDialog();

    User& user_;
    Random random_;
    QTimer dialogWatch_;
    QStringList actions_;
};

} // namespace matchwork::test
