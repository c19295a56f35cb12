#include "render/language.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace mazestep {
namespace {

bool systemPrefersKorean() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Korean || language == QLocale::English) return language == QLocale::Korean;
    }
    return false;
}

void installCatalogue(const QString& name, const QString& directory) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, directory)) QCoreApplication::installTranslator(translator);
}

}  // namespace

void useLanguage(const QString& language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == "system" ? !systemPrefersKorean() : language != "ko") return;
    installCatalogue("qtbase_ko", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue("mazestep_ko", ":/translations");
}

}  // namespace mazestep
