#include "ui/documents/job.h"

#include <QCoreApplication>

#include <mutex>
#include <utility>
#include <vector>

namespace matchwork::ui {
namespace {

using namespace std::chrono_literals;

/// Destroying a thread waits for it, so those of discarded work are kept until it ends.
class Abandoned {
public:
    static void keep(std::unique_ptr<QThread> thread) {
        static std::once_flag once;
        std::call_once(once, [] { qAddPostRoutine(awaitAll); });
        const std::scoped_lock lock(mutex);
        std::erase_if(threads, [](const auto& each) { return each->isFinished(); });
        threads.push_back(std::move(thread));
    }

private:
    static void awaitAll() {
        // Outside the lock, since work that ends may discard jobs of its own.
        while (!takeAll().empty()) {
        }
    }

    static std::vector<std::unique_ptr<QThread>> takeAll() {
        const std::scoped_lock lock(mutex);
        return std::exchange(threads, {});
    }

    static inline std::mutex mutex;
    static inline std::vector<std::unique_ptr<QThread>> threads;
};

} // namespace

void Job::start(Work work, std::uint64_t cap, Effort effort) {
    discard();
    budget_ = std::make_shared<Budget>(effort, cap);
    clock_.start();
    waiting_ = std::move(work);
    if (!held_) {
        release();
    }
}

void Job::release() {
    const bool wasWaiting = static_cast<bool>(waiting_);
    launch();
    if (wasWaiting) {
        deliverWithin(20ms);
    }
}

void Job::launch() {
    held_ = false;
    if (waiting_) {
        clock_.start();
        result_ = std::make_shared<Delivery>();
        thread_.reset(QThread::create([work = std::exchange(waiting_, {}), budget = budget_,
                                       result = result_] { *result = work(*budget); }));
        thread_->start();
    }
}

void Job::interrupt() {
    if (isRunning()) {
        budget_->stop();
    }
}

void Job::stop() {
    if (isRunning()) {
        interrupt();
        launch();
        deliver();
    }
}

void Job::discard() {
    interrupt();
    waiting_ = {};
    result_.reset();
    if (thread_) {
        Abandoned::keep(std::move(thread_));
    }
}

bool Job::collect() {
    return deliverWithin(0ms);
}

void Job::finish(const Budget* outer) {
    while (isRunning()) {
        if (outer != nullptr && outer->isStopped()) {
            interrupt();
        }
        deliverWithin(10ms);
    }
}

void Job::deliver() {
    thread_.reset(); // This waits for it.
    (*std::exchange(result_, {}))();
}

bool Job::deliverWithin(std::chrono::milliseconds patience) {
    launch();
    if (!thread_ || !thread_->wait(QDeadlineTimer(patience))) {
        return false;
    }
    deliver();
    return true;
}

} // namespace matchwork::ui
