#pragma once

#include <matchwork/base/budget.h>

#include <QElapsedTimer>

#include <functional>
#include <future>
#include <memory>

namespace matchwork::ui {

/// One computation at a time on a thread of its own, so that the window keeps answering.
class Job {
public:
    /// Hands the result over. It runs on the thread that owns the job.
    using Delivery = std::function<void()>;
    /// Runs on the other thread and may outlive the job, so it must own everything that it reads.
    using Work = std::function<Delivery(Budget&)>;

    Job() = default;
    ~Job() { discard(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Replaces any running work. Work that takes only a moment is delivered before this returns.
    void start(Work work, std::uint64_t cap = Budget::standard, Effort effort = {});

    /// From now on `start` only remembers its work, until `release`, `stop`, `collect` or `finish`.
    /// What is set up but never shown then costs nothing.
    void hold() { held_ = true; }
    void release();

    /// Asks the work to end early. What it has by then is delivered as usual.
    void interrupt();
    /// Ends the work and delivers what it has.
    void stop();
    /// Forgets the work, without waiting for it to end.
    void discard();
    /// Delivers the result if it is ready, and says whether it was.
    bool collect();
    /// Waits for the result, and for any work that its delivery starts. Stopping `outer` stops
    /// them.
    void finish(const Budget* outer = nullptr);

    /// Held work counts as running.
    bool isRunning() const { return result_.valid() || waiting_; }
    double progress() const { return budget_->progress(); }
    qint64 milliseconds() const { return clock_.elapsed(); }

private:
    void launch();
    bool deliverWithin(std::chrono::milliseconds patience);

    bool held_ = false;
    Work waiting_;
    std::shared_ptr<Budget> budget_;
    std::future<Delivery> result_;
    QElapsedTimer clock_;
};

} // namespace matchwork::ui
