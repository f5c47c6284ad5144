#pragma once

#include "app/arguments.h"
#include "app/console.h"
#include "ui/print/pdf_file.h"

namespace matchwork::app {

struct Command {
    QString name;
    QString summary;
    Arguments::Help help;
    QList<QCommandLineOption> options;
    ExitCode (*run)(const Arguments&);
};

Command solveCommand();
Command tableCommand();
Command periodCommand();
Command scheduleCommand();
Command renderCommand();

/// Writes the pages, with progress on a terminal.
ui::Failure writePdfWithProgress(const QString& path, const ui::PdfPages& pages);

} // namespace matchwork::app
