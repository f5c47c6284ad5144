#include "ui/widgets/tournament/role_grid.h"

#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/style.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace matchwork::ui {
namespace {

constexpr int mostColumnsShown = 60;
constexpr int mostRowsShown = 400;

/// Under a style sheet that gives them borders, items lose their own background.
class WithBackground : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->fillRect(option.rect, index.data(Qt::BackgroundRole).value<QBrush>());
        QStyledItemDelegate::paint(painter, option, index);
    }
};

bool isTicked(const Import& import, int line) {
    // A refused table was not read to its end.
    return import.choices.lines.value(line, import.refusal ? line > import.header.line
                                                           : import.usedLines.contains(line));
}

QList<Role> rolesFor(Purpose purpose) {
    using enum Role;
    return purpose == Purpose::Names ? QList{None, Name, FirstName, LastName}
                                     : QList{None,  Round,  Date,      Time,      Home,  Away,
                                             Match, Result, HomeScore, AwayScore, Court, Venue};
}

Role roleOfColumn(const Import& import, int column) {
    // One side that was chosen has no effect until the other is.
    const Role chosen = import.choices.map.key(QString::number(column + 1), Role::None);
    return import.purpose == Purpose::Schedule && chosen != Role::None
               ? chosen
               : import.roles.value(column, Role::None);
}

} // namespace

RoleGrid::RoleGrid() : head_(new QTableWidget(1, 0)), rows_(new QTableWidget) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QTableWidget* table : {head_, rows_}) {
        table->horizontalHeader()->hide();
        table->verticalHeader()->hide();
        table->setShowGrid(false);
        table->setWordWrap(false);
        table->setTabKeyNavigation(false);
        table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        layout->addWidget(table);
    }
    head_->setObjectName(QStringLiteral("roles"));
    head_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    head_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Unseen, so that both scroll as far.
    head_->setSelectionMode(QAbstractItemView::NoSelection);
    head_->setFocusPolicy(Qt::NoFocus);
    head_->setRowHeight(0, 34);
    head_->setFixedHeight(36);
    setFocusProxy(rows_);
    rows_->setItemDelegate(new WithBackground(this));
    rows_->setObjectName(QStringLiteral("rows"));
    rows_->setAccessibleName(tr("The first rows"));
    rows_->setSelectionMode(QAbstractItemView::SingleSelection);
    rows_->verticalHeader()->setDefaultSectionSize(28);
    for (const auto& [from, to] : {std::pair(head_, rows_), std::pair(rows_, head_)}) {
        connect(from->horizontalScrollBar(), &QScrollBar::valueChanged, to->horizontalScrollBar(),
                &QScrollBar::setValue);
    }
    connect(rows_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        emit lineTicked(item->text().toInt(), item->checkState() == Qt::Checked);
    });
}

void RoleGrid::showImport(const Import& import) {
    const int width = std::min(import.width(), mostColumnsShown);
    showRows(import, width);
    showRoles(import, width);
    for (int column = 0; column <= width; ++column) {
        rows_->resizeColumnToContents(column);
        const QWidget* chooser = head_->cellWidget(0, column);
        const int least = chooser != nullptr ? chooser->sizeHint().width() + 6 : 64;
        const int pixels = std::max(least, std::min(rows_->columnWidth(column) + 12, 380));
        rows_->setColumnWidth(column, pixels);
        head_->setColumnWidth(column, pixels);
    }
}

void RoleGrid::showRows(const Import& import, int width) {
    const QSignalBlocker noTicks(rows_);
    const Rows rows = import.rows.mid(0, mostRowsShown);
    rows_->setColumnCount(width + 1);
    rows_->setRowCount(static_cast<int>(rows.size()));
    QFont bold = font();
    bold.setBold(true);
    for (int index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        const bool isUsed = isTicked(import, row.line);
        const bool isHeader = import.header.line == row.line;
        for (int column = 0; column <= width; ++column) {
            auto* item =
                new QTableWidgetItem(column == 0 ? QString::number(row.line)
                                                 : row.cell(column - 1).left(200).simplified());
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            if (column == 0) {
                item->setFlags(item->flags() | Qt::ItemIsUserCheckable);
                item->setCheckState(isUsed ? Qt::Checked : Qt::Unchecked);
            } else if (isHeader) {
                item->setFont(bold);
            }
            if (column == 0 || (!isHeader && !isUsed) ||
                (!import.refusal && roleOfColumn(import, column - 1) == Role::None)) {
                item->setForeground(palette().placeholderText());
            }
            if (import.doubtfulLines.contains(row.line)) {
                item->setBackground(widgetTheme().highlight);
                item->setForeground(widgetTheme().onHighlight);
            }
            rows_->setItem(index, column, item);
        }
    }
}

void RoleGrid::showRoles(const Import& import, int width) {
    // The choosers stay if they can, since one of them may have the focus.
    if (std::exchange(purpose_, import.purpose) != import.purpose) {
        head_->setColumnCount(0);
    }
    head_->setColumnCount(width + 1);
    shown_.clear();
    QWidget* previous = rows_;
    for (int column = 0; column < width; ++column) {
        auto* chooser = qobject_cast<QComboBox*>(head_->cellWidget(0, column + 1));
        if (chooser == nullptr) {
            chooser = makeComboBox();
            chooser->setObjectName(QStringLiteral("role %1").arg(column + 1));
            chooser->setAccessibleName(tr("Role of column %1").arg(column + 1));
            chooser->setMaxVisibleItems(13);
            for (const Role role : rolesFor(purpose_)) {
                chooser->addItem(labelOf(role), static_cast<int>(role));
            }
            connect(chooser, &QComboBox::activated, this, [this, chooser, column] {
                const auto role = static_cast<Role>(chooser->currentData().toInt());
                if (const Role before = std::exchange(shown_[column], role); before != role) {
                    emit roleChosen(column, before, role);
                }
            });
            head_->setCellWidget(0, column + 1, chooser);
        }
        shown_ << roleOfColumn(import, column);
        chooser->setCurrentIndex(chooser->findData(static_cast<int>(shown_.last())));
        setRole(*chooser, shown_.last() == Role::None ? "unused" : "used");
        setTabOrder(std::exchange(previous, chooser), chooser);
    }
}

QList<Role> RoleGrid::roles() const {
    return shown_;
}

} // namespace matchwork::ui
