#include "tests/bench/report.h"
#include "tests/support/scenes.h"
#include "ui/scene/paint_thread.h"
#include "ui/scene/text_block.h"
#include "ui/widgets/main_window.h"
#include "ui/widgets/schedule/page_preview.h"
#include "ui/widgets/schedule/schedule_page.h"

#include <QApplication>
#include <QScrollBar>
#include <QTest>

#include <algorithm>
#include <limits>
#include <set>

namespace matchwork::bench {
namespace {

using namespace ui;

constexpr QSize fullHd(1920, 1080);
constexpr int frameTime = 16;

struct Case {
    QString activity;
    QString settings; ///< Like "teams=18 show=all".
    double limit = 8;
};

/// Times a change together with the painting that it causes.
double timeFrame(const std::function<void()>& change) {
    return millisecondsFor([&] {
        change();
        QApplication::sendPostedEvents();
    });
}

double percentile95(std::vector<double> times) {
    std::ranges::sort(times);
    return times.at(times.size() * 95 / 100);
}

/// Every frame of the first, middle and last steps. The frame that lays out a step counts too.
std::vector<double> framesOf(Playback& playback) {
    constexpr int stretch = 8;
    std::vector<double> times;
    const int last = playback.lastStep();
    for (const int from :
         std::set{0, std::max(0, last - stretch) / 2, std::max(0, last - stretch)}) {
        playback.seek(from);
        QApplication::sendPostedEvents();
        while (playback.step() < std::min(last, from + stretch)) {
            times.push_back(timeFrame([&] { playback.next(); }));
            while (playback.isMoving()) {
                times.push_back(timeFrame([&] { playback.advance(frameTime); }));
            }
        }
    }
    return times;
}

double timeCase(const Case& each) {
    double worst = 0;
    for (const bool presenting : {false, true}) {
        MainWindow window;
        window.open(each.activity);
        ActivityPage& page = *window.currentActivity();
        test::configure(page.playback().activity(), each.settings);
        page.playback().activity().job().finish();
        page.playback().activity().playToTheEnd();
        window.setPresenting(presenting);
        // The offscreen screen is small, so the window gets the size of a full one by hand.
        window.showNormal();
        window.setFixedSize(fullHd);
        QTest::qWait(50);
        worst = std::max(worst, percentile95(framesOf(page.playback())));
    }
    return worst;
}

double timePreview(int teams) {
    MainWindow window;
    window.open(scheduleId);
    window.findChild<SchedulePage*>()->form().setTeamCount(QString::number(teams));
    window.setFixedSize(fullHd);
    window.show();
    QTest::qWait(500);
    QScrollBar& bar = *window.findChild<PagePreview*>()->verticalScrollBar();
    std::vector<double> times(300);
    std::ranges::generate(times,
                          [&] { return timeFrame([&] { bar.setValue(bar.value() + 12); }); });
    return percentile95(times);
}

/// Other work on the machine can only slow a run down, so one that misses is repeated, from cold.
void report(const QString& name, double limit, const std::function<double()>& time) {
    constexpr int mostRuns = 3;
    if (!name.contains(QApplication::arguments().value(2))) {
        return;
    }
    double best = std::numeric_limits<double>::infinity();
    int runs = 0;
    for (; runs < mostRuns && best > limit; ++runs) {
        forgetText();
        paintInOneGo(forgetText);
        best = std::min(best, time());
    }
    atMost((runs > 1 ? QStringLiteral("%1 (best of %2)").arg(name).arg(runs) : name).toStdString(),
           best, limit, "ms");
}

} // namespace

void benchFrames() {
    heading("Animation at 1920x1080: 95th percentile of frame time, the worse of window and "
            "presenting");
    for (const Case& each : std::initializer_list<Case>{
             {"matchsticks", "sticks=18 table=show"},
             {"matchsticks", "sticks=10000 table=show"},
             {"matchsticks", "sticks=10000 take=1-100 table=show"},
             {"matchsticks", "sticks=18 table=show strategy=show"},
             {"table", "sticks=18"},
             {"table", "sticks=99 take=1-10"},
             {"table", "sticks=10000"},
             {"cost", ""},
             {"nim", "rows=1,3,5,7 binary=show"},
             {"nim", "rows=31,30,29,28,27,26,25 binary=show"},
             {"stones", "rows=11 opponent=mirror starts=opponent winning=show"},
             {"stones", "rows=64 last=loses winning=show"},
             {"rows", "stones=20"},
             {"rows", "stones=10000"},
             {"coloring", "teams=6"},
             {"coloring", "teams=7"},
             {"coloring", "teams=18"},
             {"coloring", "teams=18 show=all"},
             {"coloring", "teams=30"},
             {"coloring", "teams=40 show=all"},
             {"coloring", "teams=100"},
             {"coloring", "teams=1024", 16},
         }) {
        report(each.activity + u' ' + each.settings, each.limit, [&] { return timeCase(each); });
    }
    report("schedule, scrolling the preview of 100 teams", 8, [] { return timePreview(100); });
    report("schedule, scrolling the preview of 1024 teams", 16, [] { return timePreview(1024); });
}

} // namespace matchwork::bench
