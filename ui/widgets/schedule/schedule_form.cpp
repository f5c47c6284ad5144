#include "ui/widgets/schedule/schedule_form.h"

#include "ui/formats/numbers.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QInputDialog>

namespace matchwork::ui {

ScheduleForm::ScheduleForm()
    : title_(new QLineEdit), names_(new NameEditor),
      count_(new TypedField([this](const QString& text) { return setTeamCount(text); })),
      paper_(makeComboBox()), note_(makeLabel({}, "muted")), problem_(makeLabel({}, "problem")) {
    title_->setObjectName(QStringLiteral("title"));
    title_->setPlaceholderText(tr("Round-robin schedule"));
    title_->setMaxLength(Tournament::longestTitle);
    names_->setObjectName(QStringLiteral("names"));
    names_->setPlaceholderText(tr("One name on each line"));
    count_->setObjectName(QStringLiteral("teams"));
    count_->setToolTip(tr("Without names, this many teams are numbered"));
    count_->setCounts(true);
    count_->setWidthInCharacters(5);
    paper_->setObjectName(QStringLiteral("paper"));
    paper_->addItem(tr("A4"), QPageSize::A4);
    paper_->addItem(tr("Letter"), QPageSize::Letter);
    paper_->setCurrentIndex(paper_->findData(localPaper()));
    problem_->setObjectName(QStringLiteral("names problem"));
    note_->setObjectName(QStringLiteral("names note"));
    for (QLabel* label : {note_, problem_}) {
        label->setWordWrap(true);
    }
    QPushButton* open = makeButton(tr("Open file…"));
    open->setObjectName(QStringLiteral("open names"));

    const auto labelFor = [](QWidget* field, const QString& text) {
        QLabel* label = makeLabel(text, "muted");
        label->setBuddy(field);
        return label;
    };
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(8);
    grid->addWidget(labelFor(title_, tr("Title")), 0, 0);
    grid->addWidget(title_, 0, 1, 1, 3);
    grid->addWidget(labelFor(names_, tr("Players or teams")), 1, 0, 1, 2);
    grid->addWidget(open, 1, 2, 1, 2, Qt::AlignRight);
    grid->addWidget(names_, 2, 0, 1, 4);
    grid->addWidget(problem_, 3, 0, 1, 4);
    grid->addWidget(note_, 4, 0, 1, 4);
    grid->addWidget(labelFor(count_, tr("Teams")), 5, 0);
    grid->addWidget(count_, 5, 1, Qt::AlignLeft);
    grid->addWidget(labelFor(paper_, tr("Paper")), 5, 2, Qt::AlignRight);
    grid->addWidget(paper_, 5, 3);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    setTabOrder(title_, names_);
    setTabOrder(names_, open);
    setFocusProxy(title_);
    say({}, false);

    connect(title_, &QLineEdit::textChanged, this, &ScheduleForm::edited);
    connect(paper_, &QComboBox::currentIndexChanged, this, &ScheduleForm::edited);
    connect(count_, &TypedField::finished, this, &ScheduleForm::edited);
    connect(open, &QPushButton::clicked, this, &ScheduleForm::openNames);
    connect(names_, &NameEditor::textChanged, this, [this] {
        note_->hide();
        emit edited();
    });
    connect(names_, &NameEditor::tablePasted, this, [this](const QString& text) {
        if (const auto list = importNames(
                [&](const NameOptions& options) { return namesFromText(text, options); })) {
            names_->insertPlainText(list->names.join(u'\n') + u'\n');
            say(list->notes.join(u' '), false);
        }
    });
}

Failure ScheduleForm::setTeamCount(const QString& text) {
    const Checked<int> teams = readNumber(text, fewestTeams, mostTeams);
    emit edited();
    if (!teams) {
        return teams.error();
    }
    numberedTeams_ = *teams;
    count_->setValue(QString::number(*teams));
    return {};
}

Checked<Tournament> ScheduleForm::read() {
    count_->commit();
    const QString text = names_->toPlainText();
    const bool numbered = text.trimmed().isEmpty();
    const Checked<QStringList> names =
        numbered ? Tournament::numberedNames(numberedTeams_) : namesFromLines(text);
    Checked<Tournament> tournament =
        names ? Tournament::create(title_->text(), *names) : names.error();

    count_->setEnabled(numbered);
    count_->setValue(names ? QString::number(names->size()) : QString());

    markRefused(*names_, !tournament);
    problem_->setText(tournament ? QString() : tournament.error().message);
    problem_->setVisible(!tournament);
    return count_->refusal() ? *count_->refusal() : std::move(tournament);
}

PageOptions ScheduleForm::pageOptions() const {
    return {.paper = paper_->currentData().value<QPageSize::PageSizeId>()};
}

void ScheduleForm::openNames() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open a List of Names"), {}, tr("Lists (*.txt *.csv *.tsv);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    if (const auto list =
            importNames([&](const NameOptions& options) { return readNameFile(path, options); })) {
        names_->replaceAll(list->names);
        say(list->notes.join(u' '), false);
    }
}

std::optional<NameList> ScheduleForm::importNames(const NameReader& reader) {
    Result<NameList, NameProblem> list = reader({});
    if (!list && !list.error().columns.isEmpty()) {
        QStringList choices;
        for (const QString& column : list.error().columns) {
            choices.append(tr("Column %1: %2").arg(QString::number(choices.size() + 1), column));
        }
        bool accepted = false;
        const QString chosen =
            QInputDialog::getItem(this, tr("Choose a Column"), tr("Which column holds the names?"),
                                  choices, 0, false, &accepted);
        if (!accepted) {
            return std::nullopt;
        }
        list = reader({.column = QString::number(choices.indexOf(chosen) + 1)});
    }
    if (!list) {
        say(list.error().message, true);
        return std::nullopt;
    }
    return *list;
}

void ScheduleForm::say(const QString& message, bool isProblem) {
    note_->setText(message);
    note_->setVisible(!isProblem && !message.isEmpty());
    problem_->setText(message);
    problem_->setVisible(isProblem);
}

} // namespace matchwork::ui
