#pragma once

#include <QTest>
#include <functional>
#include <memory>
#include <string>

namespace mazestep {

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Runs the suite that the first argument names. The others are Qt Test's.
int runSuite(int argc, char** argv);

/// Sanitizers reserve terabytes of address space, so nothing can run under a cap on it.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool isSanitized = true;
#else
inline constexpr bool isSanitized = false;
#endif

}  // namespace mazestep

template <>
inline char* QTest::toString(const std::string& text) {
    return toString(QString::fromStdString(text));
}

#define REGISTER_SUITE(Suite)                           \
    [[maybe_unused]] const bool is##Suite##Registered = \
        registerSuite(#Suite, [] { return std::make_unique<Suite>(); })

/// Shows the text if the part is not in it.
#define VERIFY_CONTAINS(text, part)                        \
    do {                                                   \
        const QString whole = (text);                      \
        QVERIFY2(whole.contains(part), qPrintable(whole)); \
    } while (false)
