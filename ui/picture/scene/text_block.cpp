#include "ui/picture/scene/text_block.h"

#include "ui/picture/scene/emoji.h"
#include "ui/picture/scene/text_formats.h"
#include "ui/text/language.h"

#include <QCache>
#include <QCoreApplication>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <memory>

namespace matchwork::ui {
namespace {

struct Key {
    RichText text;
    int size;
    Face face;
    Qt::AlignmentFlag align;
    int width; ///< In sixteenths, so that moving a rectangle does not change its key.
    int height;
    QString language; ///< It decides the fallback fonts.

    bool operator==(const Key&) const = default;
};

size_t qHash(const Key& key, size_t seed = 0) {
    return qHashMulti(seed, key.text.text, key.size, static_cast<int>(key.face), key.width);
}

struct Block {
    QTextLayout layout;
    int size = 0;
    qreal left = 0;
    qreal width = 0;
    qreal height = 0;
};

/// Ligatures would make "Sheffield" unsearchable in a PDF, but other scripts need shaping.
bool needsShaping(const QString& text) {
    return std::ranges::any_of(text, [](QChar character) {
        return character.isSurrogate() || character.isMark() ||
               (character.script() != QChar::Script_Latin &&
                character.script() != QChar::Script_Common);
    });
}

std::unique_ptr<Block> layOut(const Label& label, int size, QTextOption::WrapMode wrap) {
    QFont font = fontOf(label.face, size);
    if (!needsShaping(label.text.text)) {
        font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    }
    QTextOption option(label.align | Qt::AlignAbsolute);
    option.setWrapMode(wrap);
    option.setUseDesignMetrics(true);
    QList<QTextLayout::FormatRange> formats;
    for (const RichText::Stretch& stretch : label.text.styled) {
        formats.append({stretch.start, stretch.length, formatOf(stretch.styles)});
    }

    auto block = std::make_unique<Block>();
    block->size = size;
    QTextLayout& layout = block->layout;
    layout.setText(QString(label.text.text).replace(u'\n', QChar::LineSeparator));
    layout.setFont(font);
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(label.rect.width());
        // A baseline one size down centers capitals, whichever fallback fonts are in the line.
        line.setPosition({0, block->height + size - line.ascent()});
        block->height += size * lineSpacing;
        if (line.naturalTextWidth() > block->width) {
            block->width = line.naturalTextWidth();
            block->left = line.naturalTextRect().left();
        }
    }
    layout.endLayout();
    return block;
}

std::unique_ptr<Block> fit(const Label& label) {
    // Breaking inside a word is a last resort, for words that shrinking by a quarter cannot save.
    for (int size = label.size;; --size) {
        const bool mayBreakWords = size * 4 < label.size * 3;
        std::unique_ptr<Block> block = layOut(
            label, size,
            mayBreakWords ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::WordWrap);
        const bool fits = block->width <= label.rect.width() + 0.5 &&
                          block->height <= label.rect.height() + size * (lineSpacing - 1);
        if (fits || size <= 1) {
            return block;
        }
    }
}

QCache<Key, Block>& cache() {
    constexpr int remembered = 3000;
    thread_local QCache<Key, Block> blocks(remembered);
    return blocks;
}

const Block& blockFor(const Label& label) {
    [[maybe_unused]] static const bool cleansUp = (qAddPostRoutine(forgetText), true);

    const Key key{label.text,
                  label.size,
                  label.face,
                  label.align,
                  qRound(label.rect.width() * 16),
                  qRound(label.rect.height() * 16),
                  currentLanguage()};
    Block* block = cache().object(key);
    if (block == nullptr) {
        block = fit(label).release();
        cache().insert(key, block);
    }
    return *block;
}

} // namespace

void forgetText() {
    cache().clear();
}

TextFit fitOf(const Label& label) {
    const Block& block = blockFor(label);
    return {{label.rect.left() + block.left, label.rect.center().y() - block.height / 2,
             block.width, block.height},
            block.size,
            block.layout.lineCount()};
}

QList<QRectF> rectsOf(const Label& label, int start, int length) {
    const Block& block = blockFor(label);
    const qreal lineHeight = block.size * lineSpacing;
    QList<QRectF> rects;
    for (int index = 0; index < block.layout.lineCount(); ++index) {
        const QTextLine line = block.layout.lineAt(index);
        const int from = std::max(start, line.textStart());
        const int to = std::min(start + length, line.textStart() + line.textLength());
        if (from < to) {
            rects.append({label.rect.left() + line.cursorToX(from),
                          label.rect.center().y() - block.height / 2 + index * lineHeight,
                          line.cursorToX(to) - line.cursorToX(from), lineHeight});
        }
    }
    return rects;
}

qreal textWidth(const QString& text, int size, Face face) {
    constexpr qreal plenty = 100'000;
    return blockFor({{0, 0, plenty, plenty}, text, size, {}, face, Qt::AlignLeft}).width;
}

void paintLabel(QPainter& painter, const Label& label) {
    const Block& block = blockFor(label);
    painter.setPen(label.color);
    const QPointF corner(label.rect.left(), label.rect.center().y() - block.height / 2);
    block.layout.draw(&painter, corner);
    paintMissingEmoji(painter, block.layout, corner);
}

} // namespace matchwork::ui
