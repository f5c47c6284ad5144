#include "ui/documents/job.h"

#include <QCoreApplication>
#include <QThread>

#include <mutex>
#include <utility>
#include <vector>

namespace matchwork::ui {
namespace {

using namespace std::chrono_literals;

/// Destroying a future waits for its thread, so those of discarded work are kept until it ends.
class Abandoned {
public:
    static void keep(std::future<Job::Delivery> result) {
        static std::once_flag once;
        std::call_once(once, [] { qAddPostRoutine(awaitAll); });
        const std::scoped_lock lock(mutex);
        std::erase_if(results, [](const std::future<Job::Delivery>& each) {
            return each.wait_for(0ms) == std::future_status::ready;
        });
        results.push_back(std::move(result));
    }

private:
    static void awaitAll() {
        // Outside the lock, since work that ends may discard jobs of its own.
        while (!takeAll().empty()) {
        }
    }

    static std::vector<std::future<Job::Delivery>> takeAll() {
        const std::scoped_lock lock(mutex);
        return std::exchange(results, {});
    }

    static inline std::mutex mutex;
    static inline std::vector<std::future<Job::Delivery>> results;
};

Job::Delivery perform(const Job::Work& work, Budget& budget) {
#ifdef __MINGW32__
    // There a std::thread crashes at its end if it had thread_local objects. Elsewhere it is the
    // better one, since joining it also waits for their destructors.
    Job::Delivery delivery;
    const std::unique_ptr<QThread> thread(QThread::create([&] { delivery = work(budget); }));
    thread->start();
    thread->wait();
    return delivery;
#else
    return work(budget);
#endif
}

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
        result_ =
            std::async(std::launch::async, [work = std::exchange(waiting_, {}), budget = budget_] {
                return perform(work, *budget);
            });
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
        result_.get()();
    }
}

void Job::discard() {
    interrupt();
    waiting_ = {};
    if (result_.valid()) {
        Abandoned::keep(std::move(result_));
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

bool Job::deliverWithin(std::chrono::milliseconds patience) {
    launch();
    if (!result_.valid() || result_.wait_for(patience) != std::future_status::ready) {
        return false;
    }
    result_.get()();
    return true;
}

} // namespace matchwork::ui
