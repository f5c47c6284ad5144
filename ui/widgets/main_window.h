#pragma once

#include "ui/widgets/activity/activity_page.h"
#include "ui/widgets/sidebar.h"

#include <QMainWindow>
#include <QMap>
#include <QStackedWidget>

namespace matchwork::ui {

/// The sidebar and the pages. A page is built when it is first opened, and then keeps its state.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// `id` is `startId` or a destination's.
    void open(const QString& id);
    Page& page(const QString& id);

    Page& currentPage() const;

    /// Null if the current page does not step.
    ActivityPage* currentActivity() const;

    bool isPresenting() const { return presenting_; }
    void setPresenting(bool presenting);
    void toggleFullScreen();

signals:
    /// The page or what it offers has changed.
    void stateChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Page* makePage(const QString& id);
    void follow(const Link& link);

    std::vector<Destination> destinations_ = destinations();
    Sidebar* sidebar_;
    QStackedWidget* stack_;
    QMap<QString, Page*> pages_;
    bool presenting_ = false;
    bool wasFullScreen_ = false;
};

} // namespace matchwork::ui
