#include "ui/widgets/schedule/recipe_options.h"

#include "ui/formats/numbers.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>

namespace matchwork::ui {

RecipeOptions::RecipeOptions(int labelWidth)
    : method_(makeComboBox()), explanation_(makeMessage(QStringLiteral("method note"), "muted")),
      swap_(new QCheckBox(tr("FIDE swap"))), draw_(new QCheckBox(tr("Draw lots"))),
      seedField_(new TypedField([this](const QString& text) { return setSeed(text); })) {
    method_->setObjectName(QStringLiteral("method"));
    // In the order of Recipe::Method.
    method_->addItem(tr("Polygon"), tr("The fewest breaks, at any size."));
    method_->addItem(tr("Berger"), tr("The tables of chess. Home is White."));
    method_->addItem(tr("Fair"), tr("The fewest breaks, and a search for low carry-over."));
    swap_->setObjectName(QStringLiteral("swap"));
    swap_->setChecked(true);
    swap_->setToolTip(tr("<qt>The last two rounds of the first leg change places, so that nobody "
                         "plays three times running at home or away.</qt>"));
    draw_->setObjectName(QStringLiteral("draw"));
    draw_->setToolTip(tr("The teams get their numbers by chance"));
    seedField_->setObjectName(QStringLiteral("seed"));
    seedField_->setToolTip(tr("The same seed gives the same draw and the same fair schedule"));
    seedField_->setCounts(true);
    seedField_->setWidthInCharacters(7);
    seedField_->setValue(QString::number(seed_));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(8);
    grid->setColumnMinimumWidth(0, labelWidth);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabelFor(method_, tr("Method")), 0, 0);
    grid->addWidget(method_, 0, 1, 1, 3);
    grid->addWidget(explanation_, 1, 1, 1, 3);
    grid->addWidget(swap_, 2, 1, 1, 3);
    grid->addWidget(draw_, 3, 1);
    grid->addWidget(makeLabelFor(seedField_, tr("Seed")), 3, 2);
    grid->addWidget(seedField_, 3, 3);

    connect(method_, &QComboBox::currentIndexChanged, this, &RecipeOptions::edited);
    connect(swap_, &QCheckBox::toggled, this, &RecipeOptions::edited);
    connect(draw_, &QCheckBox::toggled, this, &RecipeOptions::edited);
    connect(seedField_, &TypedField::finished, this, &RecipeOptions::edited);
}

Failure RecipeOptions::setSeed(const QString& text) {
    const Checked<int> seed = readNumber(text, 0, Recipe::largestSeed);
    emit edited();
    if (!seed) {
        return seed.error();
    }
    seed_ = *seed;
    seedField_->setValue(QString::number(seed_));
    return {};
}

Checked<Recipe> RecipeOptions::read(int teams, int legs) {
    seedField_->commit();
    const Recipe recipe{static_cast<Recipe::Method>(method_->currentIndex()), legs,
                        swap_->isChecked(), draw_->isChecked(), seed_};
    setMessage(*explanation_, method_->currentData().toString());
    swap_->setVisible(offersSwap(recipe, teams));
    if (const Failure failure =
            seedField_->refusal() ? seedField_->refusal() : checkFits(recipe, teams)) {
        return *failure;
    }
    return recipe;
}

} // namespace matchwork::ui
