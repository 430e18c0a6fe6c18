#include "support/command_line.hpp"

#include "support/catch.hpp"

#include <QFileInfo>
#include <QProcess>

namespace thorns::test {

Finished runBuilt(const char* program, const std::string& arguments, const QString& file,
                  const std::string& input, const char* scaleFactor) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(QString::fromLatin1(name));
    }
    environment.insert(QStringLiteral("QT_SCALE_FACTOR"), QString::fromLatin1(scaleFactor));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QFileInfo(file).path());
    process.start(QString::fromUtf8(program),
                  QProcess::splitCommand(QString::fromStdString(arguments))
                      .replaceInStrings(QStringLiteral("FILE"), file));
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    REQUIRE(process.waitForFinished());
    REQUIRE(process.exitStatus() == QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardOutput().replace("\r\n", "\n").toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace thorns::test
