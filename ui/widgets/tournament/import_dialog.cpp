#include "ui/widgets/tournament/import_dialog.h"

#include "ui/tournament/model/date_text.h"
#include "ui/tournament/model/score_text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/waiting.h"
#include "ui/widgets/tournament/role_grid.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QTimer>

namespace matchwork::ui {
namespace {

QComboBox* makeChooser(const char* name) {
    QComboBox* chooser = makeComboBox();
    chooser->setObjectName(name);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(12);
    return chooser;
}

void addLabeled(QHBoxLayout& row, const QString& label, QWidget* field) {
    row.addWidget(makeLabelFor(field, label));
    row.addWidget(field);
    row.addSpacing(12);
}

QString lineFor(const Tournament& tournament, Place place) {
    QStringList parts{tournament.nameOf(tournament.matchAt(place))};
    if (const std::optional<Score>& score = tournament.scoreOf(place)) {
        parts << writeScore(*score);
    }
    QStringList details{
        writeWhen(tournament.timetable().of(place.round, place.index)),
        tournament.showsCourts() ? tournament.words().court(tournament.courtOf(place)) : QString()};
    details.removeAll(QString());
    return parts.join(u"   ") +
           (details.isEmpty() ? "" : QChar(QChar::LineSeparator) + details.join(u" · "));
}

} // namespace

std::optional<Import> importInBackground(QWidget& parent, const TableSource& source,
                                         std::optional<Purpose> purpose,
                                         const TableChoices& choices) {
    return inBackground(
        parent, ImportDialog::tr("Reading the table…"),
        [source, purpose, choices](Budget&) { return importTable(source, purpose, choices); });
}

QString ImportDialog::withScript(const QString& encoding) {
    const QMap<QString, QString> scripts{
        {"1250", tr("Central European")}, {"1251", tr("Cyrillic")},
        {"1252", tr("Western European")}, {"1253", tr("Greek")},
        {"1254", tr("Turkish")},          {"1255", tr("Hebrew")},
        {"1256", tr("Arabic")},           {"1257", tr("Baltic")},
        {"1258", tr("Vietnamese")},       {"874", tr("Thai")},
        {"gb", tr("Simplified Chinese")}, {"big5", tr("Traditional Chinese")},
        {"jis", tr("Japanese")},          {"kr", tr("Korean")},
        {"koi8", tr("Cyrillic")}};
    for (const auto& [part, script] : scripts.asKeyValueRange()) {
        if (encoding.contains(part, Qt::CaseInsensitive)) {
            return QStringLiteral("%1 (%2)").arg(script, encoding);
        }
    }
    return encoding;
}

ImportDialog::ImportDialog(QWidget& parent, TableSource source, Import first, bool allowsSchedule)
    : QDialog(parent.window()), source_(std::move(source)), import_(std::move(first)),
      purpose_(makeChooser("purpose")), sheet_(makeChooser("sheet")),
      encoding_(makeChooser("encoding")), dateOrder_(makeChooser("date order")),
      filterColumn_(makeChooser("filter column")), filterValue_(makeChooser("filter value")),
      unique_(makeSwitch(tr("A repeated name counts once"))),
      noRounds_(makeSwitch(tr("No rounds: in order of time"))), grid_(new RoleGrid),
      headline_(makeLabel({}, "heading")), result_(new QListWidget),
      problem_(makeMessage(QStringLiteral("table problem"), "problem")),
      doubts_(makeMessage(QStringLiteral("table doubts"), "doubt")),
      notes_(makeMessage(QStringLiteral("table notes"), "muted")),
      confirm_(makeButton(tr("Import"), "primary")) {
    setWindowTitle(source_.bytes ? tr("Import")
                                 : tr("Import “%1”").arg(QFileInfo(source_.path).fileName()));
    headline_->setObjectName(QStringLiteral("table headline"));
    result_->setObjectName(QStringLiteral("table result"));
    result_->setAccessibleName(tr("What will be imported"));
    result_->setFixedWidth(260);
    result_->setSelectionMode(QAbstractItemView::NoSelection);
    result_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    result_->setWordWrap(true);
    confirm_->setObjectName(QStringLiteral("confirm"));
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(confirm_, QDialogButtonBox::AcceptRole);
    buttons->addButton(makeButton(tr("Cancel")), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(grid_, &RoleGrid::roleChosen, this, &ImportDialog::chooseRole);
    connect(grid_, &RoleGrid::lineTicked, this, [this](int line, bool isUsed) {
        import_.choices.lines[line] = isUsed;
        readAgain();
    });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setHorizontalSpacing(20);
    layout->setVerticalSpacing(10);
    layout->addLayout(makeFileRow(allowsSchedule), 0, 0);
    layout->addWidget(headline_, 0, 1);
    layout->addWidget(grid_, 1, 0);
    layout->addLayout(makeFilterRow(), 2, 0);
    layout->addWidget(result_, 1, 1, 2, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{problem_, doubts_, notes_, buttons}) {
        layout->addWidget(part, layout->rowCount(), 0, 1, 2);
    }
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    confirm_->setDefault(true);
    resize(QSize(1320, 720).boundedTo(parentWidget()->size()));
    ensurePolished();
    showImport();
    grid_->setFocus();
}

QLayout* ImportDialog::makeFileRow(bool allowsSchedule) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    purpose_->addItems({tr("Names"), tr("Matches")});
    purpose_->setEnabled(allowsSchedule);
    addLabeled(*row, tr("Read as"), purpose_);
    connect(purpose_, &QComboBox::activated, this,
            [this](int index) { startOver(static_cast<Purpose>(index)); });
    sheet_->addItems(import_.sheets);
    connect(sheet_, &QComboBox::activated, this, [this] {
        import_.choices.sheet = sheet_->currentText();
        startOver(purpose_->isEnabled() ? std::nullopt : std::optional(import_.purpose));
    });
    encoding_->setMinimumContentsLength(26);
    encoding_->setMinimumWidth(110); // It gives way in a small window.
    for (const QString& encoding : commonEncodings()) {
        encoding_->addItem(withScript(encoding), encoding);
    }
    connect(encoding_, &QComboBox::activated, this, [this] {
        import_.choices.encoding = encoding_->currentData().toString();
        readAgain();
    });
    // Pasted text has neither.
    QComboBox* shown = source_.bytes ? nullptr : (sheet_->count() > 0 ? sheet_ : encoding_);
    for (QComboBox* chooser : {sheet_, encoding_}) {
        chooser->setParent(this);
        chooser->setVisible(chooser == shown);
    }
    if (shown != nullptr) {
        addLabeled(*row, shown == sheet_ ? tr("Sheet") : tr("Encoding"), shown);
    }
    dateOrder_->setAccessibleName(tr("Order of dates"));
    dateOrder_->setPlaceholderText(tr("Order of dates"));
    dateOrder_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    dateOrder_->addItems({tr("Day/month/year"), tr("Month/day/year"), tr("Year/month/day")});
    connect(dateOrder_, &QComboBox::activated, this, [this](int index) {
        import_.choices.dateOrder = index;
        readAgain();
    });
    row->addWidget(dateOrder_);
    row->addStretch();
    return row;
}

QLayout* ImportDialog::makeFilterRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(makeLabelFor(filterColumn_, tr("Filter")));
    row->addWidget(filterColumn_);
    row->addWidget(filterValue_);
    filterValue_->setAccessibleName(tr("The value that a row must have"));
    filterValue_->setPlaceholderText(tr("Choose a value"));
    connect(filterColumn_, &QComboBox::activated, this, [this] {
        import_.choices.where.clear();
        readAgain();
    });
    connect(filterValue_, &QComboBox::activated, this, [this] {
        import_.choices.where = {
            {QString::number(filterColumn_->currentIndex()), filterValue_->currentText()}};
        readAgain();
    });
    unique_->setObjectName(QStringLiteral("unique"));
    connect(unique_, &QCheckBox::clicked, this, [this](bool isOn) {
        import_.choices.unique = isOn;
        readAgain();
    });
    noRounds_->setObjectName(QStringLiteral("no rounds"));
    connect(noRounds_, &QCheckBox::clicked, this, [this](bool isOn) {
        import_.choices.map.remove(Role::Round);
        if (isOn) {
            import_.choices.map[Role::Round] = "none";
        }
        readAgain();
    });
    row->addStretch();
    row->addWidget(unique_);
    row->addWidget(noRounds_);
    return row;
}

void ImportDialog::chooseRole(int column, Role before, Role role) {
    TableChoices& choices = import_.choices;
    if (import_.purpose == Purpose::Schedule) {
        choices.map[before] = "none";
        choices.map[role] = QString::number(column + 1);
        choices.map.remove(Role::None);
    } else {
        // A role moves from the column that had it, and a whole name needs no parts.
        const QList<Role> roles = grid_->roles();
        QStringList columns;
        for (const Role part : {Role::FirstName, Role::Name, Role::LastName}) {
            const qsizetype at =
                part == role ? column : (role == Role::Name ? -1 : roles.indexOf(part));
            columns += at < 0 ? QStringList() : QStringList{QString::number(at + 1)};
        }
        choices.column = roles.size() > 1 ? columns.join(u'+') : QString();
    }
    readAgain();
}

void ImportDialog::startOver(std::optional<Purpose> purpose) {
    const TableChoices old = import_.choices;
    import_.choices = {
        .encoding = old.encoding, .sheet = old.sheet, .oneIsEnough = old.oneIsEnough};
    filterColumn_->clear();
    readAs(purpose);
}

void ImportDialog::readAs(std::optional<Purpose> purpose) {
    confirm_->setEnabled(false);
    QTimer::singleShot(0, this, [this, purpose] {
        if (auto read = importInBackground(*this, source_, purpose, import_.choices)) {
            import_ = std::move(*read);
            showImport();
        }
    });
}

void ImportDialog::showImport() {
    purpose_->setCurrentIndex(static_cast<int>(import_.purpose));
    sheet_->setCurrentIndex(import_.sheet);
    const QString encoding =
        import_.encoding.name.isEmpty() ? import_.choices.encoding : import_.encoding.name;
    encoding_->setCurrentIndex(
        encoding_->findData(encoding.startsWith(u"UTF-16") ? "UTF-16" : encoding));
    dateOrder_->setCurrentIndex(import_.choices.dateOrder.value_or(-1));
    dateOrder_->setVisible(import_.choices.dateOrder ||
                           std::ranges::count(import_.notes, Remedy::DateOrder, &Note::remedy) > 0);
    unique_->setVisible(import_.purpose == Purpose::Names);
    unique_->setChecked(import_.choices.unique);
    noRounds_->setVisible(import_.purpose == Purpose::Schedule);
    noRounds_->setChecked(import_.choices.map.value(Role::Round) == u"none");
    grid_->showImport(import_);
    showFilter();
    showResult();

    QStringList doubts;
    QStringList notes;
    const QMap<Remedy, QString> withHint{
        {Remedy::DateOrder, tr("%1 Or choose their order above.")},
        {Remedy::Where, tr("%1 The filter or the ticks keep only some.")}};
    for (const Note& note : import_.notes) {
        (note.isDoubt ? doubts : notes) << withHint.value(note.remedy, "%1").arg(note.message);
    }
    const Note refusal = import_.refusal.value_or(Note());
    const bool needsRoles =
        QList{Remedy::Column, Remedy::Map, Remedy::NoRounds}.contains(refusal.remedy);
    setMessage(*problem_, needsRoles
                              ? tr("%1 Choose the roles above the columns.").arg(refusal.message)
                              : refusal.message);
    setMessage(*doubts_, doubts.join(u'\n'));
    setMessage(*notes_, notes.join(u'\n'));
    confirm_->setEnabled(!import_.refusal);
}

void ImportDialog::showFilter() {
    const auto [name, value] = import_.choices.where.value(0);
    const int chosen = std::max({filterColumn_->currentIndex(), name.toInt(), 0});
    const Row& header = import_.header;
    filterColumn_->clear();
    filterColumn_->addItem(tr("All rows"));
    for (int column = 0, width = std::min(import_.width(), 200); column < width; ++column) {
        filterColumn_->addItem(header.cell(column).isEmpty() ? tr("Column %1").arg(column + 1)
                                                             : excerpt(header.cell(column)));
    }
    filterColumn_->setCurrentIndex(chosen);
    QStringList values;
    for (const Row& row : import_.rows) {
        if (row.line > header.line && !row.cell(chosen - 1).isEmpty()) {
            values << row.cell(chosen - 1).left(200);
        }
    }
    values += import_.categories.value(chosen - 1);
    values.removeDuplicates();
    filterValue_->clear();
    filterValue_->addItems(values);
    filterValue_->setCurrentIndex(static_cast<int>(values.indexOf(value)));
    filterValue_->setVisible(chosen > 0);
}

void ImportDialog::showResult() {
    constexpr int mostShown = 300;
    result_->clear();
    result_->addItems(import_.names);
    if (!import_.tournament) {
        headline_->setText(
            import_.refusal ? tr("Nothing to import yet")
                            : tr("%Ln name(s)", nullptr, static_cast<int>(import_.names.size())));
        return;
    }
    const Tournament& tournament = *import_.tournament;
    QFont bold = result_->font();
    bold.setBold(true);
    int matches = 0;
    for (int round = 1; round <= tournament.roundCount(); ++round) {
        const int count = static_cast<int>(tournament.fixtures().round(round).size());
        matches += count;
        for (int index = 0; index < count && result_->count() < mostShown; ++index) {
            if (index == 0) {
                (new QListWidgetItem(tr("Round %1").arg(round), result_))->setFont(bold);
            }
            result_->addItem(lineFor(tournament, {round, index}));
        }
    }
    headline_->setText(tournament.words().entrants(tournament.teamCount()) + " · " +
                       tournament.words().pairings(matches));
}

} // namespace matchwork::ui
