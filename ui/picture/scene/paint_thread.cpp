#include "ui/picture/scene/paint_thread.h"

#include "ui/picture/scene/text_block.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <future>

namespace matchwork::ui {

void paintInOneGo(const std::function<void()>& paint) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    paint();
#else
    static QThreadPool* const pool = [] {
        // Always the same thread, because fonts and laid-out text are cached for each thread.
        QThreadPool* global = QThreadPool::globalInstance();
        global->waitForDone();
        global->setMaxThreadCount(1);
        global->setExpiryTimeout(-1);
        qAddPostRoutine([] {
            // Qt does not join its threads, so this one could still be ending when the program
            // does.
            std::promise<void> ended;
            const std::future<void> end = ended.get_future();
            paintInOneGo([&] {
                forgetText();
                ended.set_value_at_thread_exit();
            });
            QThreadPool::globalInstance()->waitForDone();
            end.wait_for(std::chrono::seconds(1));
        });
        return global;
    }();
    QSemaphore done;
    pool->start([&] {
        paint();
        done.release();
    });
    done.acquire();
#endif
}

} // namespace matchwork::ui
