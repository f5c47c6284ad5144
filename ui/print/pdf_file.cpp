#include "ui/print/pdf_file.h"

#include "ui/formats/safe_file.h"
#include "ui/scene/painter.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace matchwork::ui {

Failure writePdf(const QString& path, const PdfPages& pages, const PageProgress& progress) {
    return writeSafely(path, [&](QIODevice& file) -> Failure {
        QPdfWriter writer(&file);
        writer.setTitle(pages.title);
        writer.setCreator(QStringLiteral("Matchwork"));
        writer.setPageSize(pages.size);
        writer.setPageMargins({});
        writer.setResolution(72);

        QPainter painter;
        if (!painter.begin(&writer)) {
            return Problem{QCoreApplication::translate("Pdf", "The PDF could not be started.")};
        }
        for (int index = 0; index < pages.count; ++index) {
            if (index > 0) {
                writer.newPage();
            }
            paintSceneIn(painter, pages.page(index), pages.size.rectPoints());
            if (progress && !progress(index + 1)) {
                return Problem{QCoreApplication::translate("Pdf", "The export was canceled.")};
            }
        }
        return {};
    });
}

} // namespace matchwork::ui
