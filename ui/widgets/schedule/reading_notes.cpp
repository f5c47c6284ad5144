#include "ui/widgets/schedule/reading_notes.h"

#include "ui/formats/text_decoding.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QFile>

namespace matchwork::ui {

ReadingNotes::ReadingNotes(const QString& subject)
    : problem_(makeMessage(subject + " problem", "problem")),
      note_(makeMessage(subject + " note", "muted")), encodings_(makeComboBox()) {
    encodings_->setObjectName(QStringLiteral("encoding"));
    encodings_->setAccessibleName(tr("Encoding"));
    encodings_->setPlaceholderText(tr("Read it in another encoding"));
    encodings_->addItems(commonEncodings());
    connect(encodings_, &QComboBox::textActivated, this, &ReadingNotes::encodingChosen);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(problem_);
    layout->addWidget(note_);
    layout->addWidget(encodings_);
    offerEncodings(false);
}

void ReadingNotes::setNotes(const QStringList& notes) {
    setMessage(*note_, notes.join(u' '));
    fit();
}

void ReadingNotes::setProblem(const QString& message) {
    const bool isNew = !message.isEmpty() && message != problem_->text();
    setMessage(*problem_, message);
    fit();
    if (isNew) {
        scrollIntoView(*problem_);
    }
}

void ReadingNotes::offerEncodings(bool offered) {
    encodings_->setCurrentIndex(-1);
    encodings_->setVisible(offered);
    fit();
}

void ReadingNotes::fit() {
    setHidden(problem_->isHidden() && note_->isHidden() && encodings_->isHidden());
}

bool mayNeedEncoding(const QString& path) {
    constexpr int enoughToTell = 1 << 20;
    QFile file(path);
    const QByteArray start =
        file.open(QIODevice::ReadOnly) ? file.read(enoughToTell) : QByteArray();
    const Checked<DecodedText> decoded = decodeText(start);
    return decoded ? decoded->encodingAssumed : !start.isEmpty() && !checkSignature(start);
}

} // namespace matchwork::ui
