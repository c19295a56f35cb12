#include "harness/suite.hpp"
#include "platform/failure.hpp"
#include "runner/java_source.hpp"
#include "runner/split_command.hpp"

namespace mazestep {

/// The runner's two small parsers.
class RunnerTextTest : public QObject {
    Q_OBJECT

private slots:
    void splitsACommandAtSpacesOutsideQuotes() {
        using Words = std::vector<std::string>;
        QCOMPARE(splitCommand("  a\t'b c'd \"it's\" '' '$HOME \"x\"' "),
                 (Words{"a", "b cd", "it's", "", "$HOME \"x\""}));
        QCOMPARE(splitCommand(R"(C:\bin\sol.exe "D:\my files\a")"),
                 (Words{R"(C:\bin\sol.exe)", R"(D:\my files\a)"}));
        QVERIFY_THROWS_EXCEPTION(Failure, splitCommand("python3 'sol.py"));
    }

    void findsJavasNames_data() {
        QTest::addColumn<QString>("names");
        const auto row = [](const char* source, const char* names) { QTest::newRow(source) << names; };
        row("class A { public static void main(String[] a) {} }", " A");
        row("package a . b; import x.y; public final class S { static public void main(String... a) {} }",
            "S a.b.S");
        row("/* public class X { */ class B { char c = '{'; String s = \"\\\" class Y {\"; void main() {} } "
            "// public class Z",
            " B");
        row("class In { public class P {} Class<?> c = In.class; } public class Q<T> { static class R { void "
            "main() {} } }",
            "Q Q$R");
        row("class Old { void main() {} } public class New { void f() { int record; } void main() {} }",
            "New New");
        row("} { \"", " ");
    }
    void findsJavasNames() {
        const JavaNames found = javaNamesIn(QTest::currentDataTag());
        QTEST(QString::fromStdString(found.publicClass + ' ' + found.mainClass), "names");
    }
};

REGISTER_SUITE(RunnerTextTest);

}  // namespace mazestep

#include "runner_text_test.moc"
