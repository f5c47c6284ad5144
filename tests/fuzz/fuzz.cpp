#include "tests/fuzz/fuzz.h"

#include "ui/application.h"

#include <QGuiApplication>

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer looks for these names.

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    matchwork::ui::useOffscreenPlatform();
    static int programNameOnly = 1;
    // Never destroyed, since libFuzzer leaves through exit().
    [[maybe_unused]] static const auto* application = new QGuiApplication(programNameOnly, *argv);
    matchwork::ui::setUpApplication();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    matchwork::test::fuzz({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
