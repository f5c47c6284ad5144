#include "ui/widgets/controls/key_meaning.h"

#include <QOperatingSystemVersion>

#include <string_view>

namespace matchwork::ui {
namespace {

// The keys by the numbers that the systems give to their places. A space is any other key.
constexpr std::string_view pcKeys = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
constexpr std::string_view macKeys = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";

/// X11 and Wayland add this to the number.
constexpr quint32 xkbOffset = 8;

// Linux gives the start and blank buttons of some clickers numbers of their own.
constexpr quint32 presentationButton = 425;
constexpr quint32 displayButton = 431;

int keyAt(std::string_view keys, quint32 place) {
    return place < keys.size() && keys[place] != ' ' ? keys[place] : 0;
}

} // namespace

int keyInPlaceOf(const QKeyEvent& event) {
    using System = QOperatingSystemVersion;
    if (System::currentType() == System::MacOS) {
        return keyAt(macKeys, event.nativeVirtualKey());
    }
    if (System::currentType() == System::Windows) {
        return keyAt(pcKeys, event.nativeScanCode());
    }
    const quint32 place = event.nativeScanCode() - xkbOffset;
    return place == presentationButton ? int{Qt::Key_F5}
           : place == displayButton    ? int{Qt::Key_Period}
                                       : keyAt(pcKeys, place);
}

int commandKeyOf(const QKeyEvent& event) {
    const auto character = static_cast<char32_t>(event.key());
    const int inPlace = keyInPlaceOf(event);
    const bool isForeign =
        QChar::isLetter(character) && QChar::script(character) != QChar::Script_Latin;
    // A French keyboard types its digits only with Shift. A virtual one may have Esc in their
    // place.
    const bool isDigit = event.key() < Qt::Key_Escape && inPlace >= Qt::Key_0 &&
                         inPlace <= Qt::Key_9 && event.modifiers() == Qt::NoModifier;
    return inPlace != 0 && (isForeign || isDigit) ? inPlace : event.key();
}

} // namespace matchwork::ui
