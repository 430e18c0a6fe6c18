#include "storage/assets.hpp"

#include <QFile>

namespace thorns::storage {

std::string bundledAsset(const std::string& path) {
    QFile file(QStringLiteral(":/resources/") + QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return (path.ends_with(".ttf") ? "data:font/ttf;base64," : "data:image/jpeg;base64,") +
           file.readAll().toBase64().toStdString();
}

} // namespace thorns::storage
