#include "ui/text/text_decoding.h"

#include <QCoreApplication>

#include <algorithm>
#include <magic.h>
#include <memory>

namespace matchwork::ui {
namespace {

struct TextDecoding {
    Q_DECLARE_TR_FUNCTIONS(TextDecoding)
};

constexpr QStringView western = u"Windows-1252";

QString askMagic(int question, const QByteArray& bytes) {
    const std::unique_ptr<magic_set, void (*)(magic_t)> magic(magic_open(question), magic_close);
    const std::size_t size = bytes.size();
    magic_setparam(magic.get(), MAGIC_PARAM_ENCODING_MAX, &size);
    magic_load(magic.get(), nullptr);
    return QString::fromLatin1(magic_buffer(magic.get(), bytes.constData(), size));
}

bool isKnownEncoding(const QString& name) {
    return QStringDecoder(qPrintable(name)).isValid() || CodePage(name).isKnown();
}

/// libmagic does not know UTF-16 without a mark. In any script, line ends and separators leave
/// zero bytes that show the byte order.
QString unmarkedUtf16(const QByteArray& bytes) {
    const auto weight = [](char low, char high) {
        return high != 0 || low == 0 ? 0 : (QByteArrayView("\r\n\t,;").contains(low) ? 100 : 1);
    };
    qint64 lead = 0;
    for (qsizetype i = 0; i + 1 < bytes.size(); i += 2) {
        lead += weight(bytes[i], bytes[i + 1]) - weight(bytes[i + 1], bytes[i]);
    }
    if (lead == 0 || bytes.count('\0') < bytes.count('\n') / 2) {
        return {};
    }
    return lead > 0 ? "UTF-16LE" : "UTF-16BE";
}

Problem notText() {
    return {TextDecoding::tr("This file holds binary data, not text or an .xlsx workbook. Save the "
                             "content as one of those.")};
}

/// Code pages cannot be told apart on a short list, so the user is shown what came out.
Checked<Encoding> assumeWestern(const QByteArray& bytes) {
    qsizetype at = 0;
    int number = 1;
    QByteArray line;
    for (; at < bytes.size() && line.isValidUtf8(); at += line.size() + 1, ++number) {
        const qsizetype end = bytes.indexOf('\n', at);
        line = bytes.mid(at, end < 0 ? -1 : end - at);
    }
    const std::optional<QString> sample = CodePage(western.toString()).decode(line);
    if (QString::fromUtf8(bytes.left(at - line.size() - 1)).size() < at - line.size() - 1 ||
        !sample) {
        return Problem{TextDecoding::tr("Line %1 is not UTF-8, and the file is not Windows-1252 "
                                        "either. Save it as UTF-8, or choose its encoding.")
                           .arg(number - 1)};
    }
    return Encoding{
        western.toString(),
        {TextDecoding::tr("The file is not UTF-8, so Windows-1252 was assumed. If “%1” looks "
                          "wrong, save the file as UTF-8 or choose its encoding.")
             .arg(excerpt(sample->trimmed()))},
        true};
}

Checked<Encoding> chosenEncoding(const QByteArray& start, const QString& chosen) {
    const QString key = chosen.toLower().remove(u'-').remove(u'_');
    if (key == u"windows1252" || key == u"cp1252") {
        return Encoding{western.toString()};
    }
    if (key == u"utf16") {
        return Encoding{unmarkedUtf16(start) == u"UTF-16BE" ? "UTF-16BE" : "UTF-16LE"};
    }
    if (!isKnownEncoding(chosen)) {
        return Problem{TextDecoding::tr("The encoding “%1” is not known. Try a name such as "
                                        "UTF-8, UTF-16 or Windows-1252.")
                           .arg(excerpt(chosen))};
    }
    return Encoding{chosen};
}

} // namespace

QString mediaTypeOf(const QByteArray& start) {
    return askMagic(MAGIC_MIME_TYPE, start.left(4096));
}

Checked<Encoding> encodingOf(const QByteArray& start, const QString& chosen) {
    if (const auto marked = QStringConverter::encodingForData(start)) {
        Encoding encoding{QString::fromLatin1(QStringConverter::nameForEncoding(*marked))};
        if (!encoding.name.startsWith(chosen.trimmed(), Qt::CaseInsensitive)) {
            encoding.notes << TextDecoding::tr("The file is marked as %1, so it was read that way "
                                               "and not as “%2”.")
                                  .arg(encoding.name, excerpt(chosen));
        }
        return encoding;
    }
    if (!chosen.trimmed().isEmpty()) {
        return chosenEncoding(start, chosen.trimmed());
    }
    // To libmagic, a single byte or one stray control character would make it binary.
    QByteArray probe = "  " + start;
    std::ranges::replace_if(
        probe, [](char c) { return (c > 0 && c < ' ') || c == 0x7F; }, ' ');
    const QString answer = askMagic(MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT, probe);
    if (answer.isEmpty()) {
        return Problem{TextDecoding::tr(
            "libmagic’s database is missing, so the file’s encoding must be chosen.")};
    }
    if (answer == u"us-ascii" || answer == u"utf-8") {
        return Encoding{"UTF-8"};
    }
    if (!start.contains('\0')) {
        return assumeWestern(start);
    }
    if (const QString wide = unmarkedUtf16(start); !wide.isEmpty()) {
        return Encoding{wide,
                        {TextDecoding::tr("The file has no byte-order mark; UTF-16 was assumed.")}};
    }
    return notText();
}

// Unless it is stateless, a decoder silently holds back an incomplete last character.
TextDecoder::TextDecoder(const QString& encoding, bool inPieces)
    : encoding_(encoding), inPieces_(inPieces),
      decoder_(qPrintable(encoding),
               inPieces ? QStringDecoder::Flag::Default : QStringDecoder::Flag::Stateless),
      codePage_(encoding) {}

std::optional<QString> TextDecoder::convert(const QByteArray& bytes) {
    // Unlike Qt, iconv refuses the five bytes that Windows-1252 leaves unused.
    if (!decoder_.isValid() || encoding_ == western) {
        const std::optional<QString> text = codePage_.decode(bytes);
        return !inPieces_ && codePage_.isWithinCharacter() ? std::nullopt : text;
    }
    const QString text = decoder_.decode(bytes);
    return decoder_.hasError() ? std::nullopt : std::optional(text);
}

Checked<QString> TextDecoder::decode(const QByteArray& bytes) {
    const bool isUnicode = encoding_.startsWith(u"UTF", Qt::CaseInsensitive);
    const std::optional<QString> converted = convert(bytes);
    const QString text = converted.value_or(QString());
    const auto controls = std::ranges::count_if(
        text, [](QChar character) { return character.unicode() < 0x20 && !character.isSpace(); });
    if (text.contains(QChar::Null) ||
        (!converted && !encoding_.startsWith(u"UTF-16") && bytes.contains('\0')) ||
        controls > 2 + text.size() / 20) {
        return notText();
    }
    const bool isBroken = encoding_.startsWith(u"UTF-16") &&
                          (bytes.size() % 2 != 0 || (!inPieces_ && !text.isValidUtf16()));
    if (!converted || isBroken || (!isUnicode && text.contains(QChar::ReplacementCharacter))) {
        return Problem{TextDecoding::tr("The file is not text in the encoding “%1”, or is cut "
                                        "short. Choose another encoding, or save it as UTF-8.")
                           .arg(excerpt(encoding_))};
    }
    return text;
}

Checked<DecodedText> decodeText(const QByteArray& bytes, const QString& chosen) {
    const Checked<Encoding> encoding = encodingOf(bytes, chosen);
    const Checked<QString> text =
        encoding ? TextDecoder(encoding->name, false).decode(bytes) : encoding.error();
    if (!text) {
        return text.error();
    }
    return DecodedText{*text, encoding->notes, encoding->isAssumed};
}

QStringList commonEncodings() {
    QStringList names{"UTF-8", "UTF-16", "Windows-1252"};
    for (const char* name : {"Windows-1250", "Windows-1251", "Windows-1253", "Windows-1254",
                             "Windows-1255", "Windows-1256", "Windows-1257", "Windows-1258",
                             "Windows-874", "ISO-8859-1", "ISO-8859-2", "ISO-8859-15", "Macintosh",
                             "IBM850", "KOI8-R", "GB18030", "Big5", "Shift_JIS", "EUC-KR"}) {
        if (isKnownEncoding(QString::fromLatin1(name))) {
            names << QString::fromLatin1(name);
        }
    }
    return names;
}

QString withPlainLineEnds(QString text) {
    // One pass, because QString::replace is quadratic in the number of lines.
    QChar* const characters = text.data();
    qsizetype kept = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t code = characters[at].unicode();
        if (code == u'\r') {
            // Text that went through Windows' text mode twice has two carriage returns.
            const QStringView rest = QStringView(text).sliced(at + 1);
            if (rest.startsWith(u'\n') || rest.startsWith(u"\r\n")) {
                continue;
            }
        }
        const bool endsLine = code == u'\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
        characters[kept++] = endsLine ? u'\n' : code;
    }
    text.truncate(kept);
    return text;
}

} // namespace matchwork::ui
