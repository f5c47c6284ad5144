#include "ui/widgets/tournament/reading_notes.h"

#include "ui/widgets/controls/controls.h"
#include "ui/widgets/tournament/import_dialog.h"

#include <QBoxLayout>
#include <QFileDialog>

#include <algorithm>

namespace matchwork::ui {

ReadingNotes::ReadingNotes()
    : problem_(makeMessage(QStringLiteral("import problem"), "problem")),
      note_(makeMessage(QStringLiteral("import note"), "muted")),
      adjust_(makeButton(tr("Adjust the import…"))) {
    adjust_->setObjectName(QStringLiteral("adjust import"));
    adjust_->setAutoDefault(false);
    adjust_->setMinimumWidth(1);
    connect(adjust_, &QPushButton::clicked, this, [this] {
        const auto [request, before] = *last_; // A copy, since any edit clears it.
        if (std::optional<Import> import = ask(request, before)) {
            deliver(request, std::move(*import), &before);
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(problem_);
    layout->addWidget(note_);
    layout->addWidget(adjust_, 0, Qt::AlignLeft);
    fit();
}

void ReadingNotes::import(const Request& request) {
    std::optional<Import> import = importInBackground(*window(), request.source, request.purpose,
                                                      {.oneIsEnough = request.isForClass});
    if (import && import->refusal && import->refusal->remedy == Remedy::None &&
        import->rows.size() < 2 && import->sheets.size() < 2) {
        refuse(request, import->refusal->message);
        return;
    }
    if (import && (import->refusal || import->hasDoubts())) {
        import = ask(request, std::move(*import));
    }
    if (import) {
        deliver(request, std::move(*import), nullptr);
    }
}

std::optional<Import> ReadingNotes::ask(const Request& request, Import import) {
    ImportDialog dialog(*this, request.source, std::move(import), !request.isForClass);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.import()) : std::nullopt;
}

void ReadingNotes::deliver(const Request& request, Import import, const Import* corrected) {
    const Checked<QStringList> own = request.take(import, corrected);
    if (!own) {
        refuse(request, own.error().message);
        return;
    }
    setNotes(*own + import.messages());
    last_.emplace(request, std::move(import));
    fit();
}

void ReadingNotes::refuse(const Request& request, const QString& message) {
    showRefusal((request.source.bytes
                     ? tr("Nothing was pasted.")
                     : tr("“%1” was not opened.").arg(QFileInfo(request.source.path).fileName())) +
                u' ' + message);
}

void ReadingNotes::setNotes(const QStringList& notes) {
    last_.reset();
    setMessage(*problem_, {});
    setMessage(*note_, notes.join(u' '));
    fit();
}

void ReadingNotes::showRefusal(const QString& message) {
    clear();
    setMessage(*problem_, message);
    fit();
    scrollIntoView(*problem_);
}

void ReadingNotes::fit() {
    adjust_->setVisible(last_.has_value());
    setHidden(problem_->isHidden() && note_->isHidden() && !last_);
}

QString askForTable(QWidget& parent, const QString& title) {
    return QFileDialog::getOpenFileName(
        &parent, title, {},
        ReadingNotes::tr("Lists and tables (*.xlsx *.csv *.tsv *.txt);;All files (*)"));
}

QStringList withReplaced(const QStringList& lines, const QStringList& before,
                         const QStringList& after) {
    const auto found = std::ranges::search(lines, before);
    return QStringList(lines.begin(), found.begin()) + after +
           QStringList(found.end(), lines.end());
}

} // namespace matchwork::ui
