#include "app/cli/command.h"

namespace matchwork::app {

ui::Failure writePdfWithProgress(const QString& path, const ui::PdfPages& pages) {
    ui::Failure failure = ui::writePdf(path, pages, [&](int done) {
        if (done % 20 == 0) {
            showProgress(
                QCoreApplication::translate("Command", "Page %1 of %2").arg(done).arg(pages.count));
        }
        return true;
    });
    showProgress({});
    return failure;
}

} // namespace matchwork::app
