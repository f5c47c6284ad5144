#include "ui/widgets/schedule/schedule_page.h"

#include "ui/widgets/export_dialogs.h"

namespace matchwork::ui {
namespace {

void drawEmblem(const Canvas& canvas) {
    const Theme& theme = canvas.theme;
    const QRectF sheet = rectAround(canvas.area.center(), 150, 126);
    Scene& scene = canvas.scene;
    scene.add({"sheet behind"}, Box{sheet.translated(7, 4), 4, theme.paper, {theme.border, 1}});
    scene.add({"sheet"}, Box{sheet, 4, theme.paper, {theme.border, 1}});
    scene.add({"title"}, Box{{sheet.left() + 14, sheet.top() + 13, 72, 7}, 2, theme.ink});
    for (int row = 0; row < 6; ++row) {
        const QPointF start(sheet.left() + 14, sheet.top() + 33 + row * 12 + (row - row % 2) * 4);
        if (row % 2 == 0) {
            scene.add({"round", row},
                      Box{{start, QSizeF(20, 5)}, 2, theme.roundColor(row / 2 + 1)});
        }
        for (int side = 0; side < 2; ++side) {
            scene.add({"name", row, side},
                      Box{{start + QPointF(30 + side * 64, 0), QSizeF(28, 5)}, 2, theme.faint});
            scene.add({"score", row, side},
                      Box{{start + QPointF(64 + side * 13, -1.5), QSizeF(11, 8)},
                          1.5,
                          {},
                          {theme.muted, 0.8}});
        }
    }
}

} // namespace

Destination SchedulePage::destination() {
    return {scheduleId, CatalogEntry::Group::Tournaments, tr("Make a schedule"),
            tr("Type the names and get a PDF in which everyone meets everyone once."), drawEmblem};
}

SchedulePage::SchedulePage()
    : form_(new ScheduleForm), preview_(new PagePreview),
      export_(makeButton(tr("Export PDF"), "primary")), summary_(new QFrame),
      headline_(makeLabel({}, "heading")), figures_(new QFormLayout) {
    auto* header = new PageHeader(destination().title);
    header->setRule(tr("Type or paste the names. The preview is the PDF."));
    header->addButton(export_);
    export_->setObjectName(QStringLiteral("export"));
    connect(export_, &QPushButton::clicked, this, &SchedulePage::exportFile);

    headline_->setObjectName(QStringLiteral("headline"));
    summary_->setProperty("role", QStringLiteral("panel"));
    summary_->setToolTip(
        tr("A break is two home matches running, or two away matches, for one team."));
    auto* summaryLayout = new QVBoxLayout(summary_);
    summaryLayout->setContentsMargins(18, 13, 18, 14);
    summaryLayout->addWidget(headline_);
    summaryLayout->addLayout(figures_);
    figures_->setVerticalSpacing(4);
    figures_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    auto* left = new QWidget;
    left->setMinimumWidth(320);
    left->setMaximumWidth(440);
    auto* leftLayout = new QVBoxLayout(left);
    leftLayout->setContentsMargins(0, 0, 0, 0);
    leftLayout->setSpacing(14);
    leftLayout->addWidget(form_, 1);
    leftLayout->addWidget(summary_);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(22);
    columns->addWidget(left, 1);
    columns->addWidget(preview_, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margins);
    layout->setSpacing(14);
    layout->addWidget(header);
    layout->addLayout(columns, 1);
    setFocusProxy(form_);

    typingPause_.setSingleShot(true);
    typingPause_.setInterval(250);
    connect(&typingPause_, &QTimer::timeout, this, &SchedulePage::refresh);
    connect(form_, &ScheduleForm::edited, &typingPause_, qOverload<>(&QTimer::start));
    refresh();
}

void SchedulePage::refresh() {
    Checked<Tournament> tournament = form_->read();
    typingPause_.stop();
    document_ = tournament ? std::make_shared<ScheduleDocument>(*std::move(tournament),
                                                                form_->pageOptions())
                           : nullptr;
    if (document_) {
        preview_->setDocument(document_);
        showFigures();
    }
    preview_->setOutdated(!document_);
    summary_->setEnabled(canExport());
    export_->setEnabled(canExport());
    emit stateChanged();
}

void SchedulePage::showFigures() {
    const Tournament& tournament = document_->tournament();
    const Schedule& schedule = tournament.schedule();
    headline_->setText(tr("%1 in %Ln round(s)", nullptr, schedule.roundCount())
                           .arg(tr("%Ln match(es)", nullptr, schedule.matchCount())));
    while (figures_->rowCount() > 0) {
        figures_->removeRow(0);
    }
    QList<Tournament::Figure> figures = tournament.figures();
    figures.append({tr("Pages"), QLocale().toString(document_->pageCount())});
    for (const Tournament::Figure& figure : figures) {
        QLabel* value = makeLabel(figure.value);
        value->setAlignment(Qt::AlignRight);
        figures_->addRow(makeLabel(figure.name, "muted"), value);
    }
}

void SchedulePage::exportFile() {
    refresh();
    // The copy keeps the pages alive, since the dialogs let the form refresh.
    if (const std::shared_ptr<const ScheduleDocument> document = document_) {
        ExportDialogs::exportPdf(*this, document->pdfPages());
    }
}

} // namespace matchwork::ui
