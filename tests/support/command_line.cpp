#include "support/command_line.hpp"

#include "support/catch.hpp"

#include <QFileInfo>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace thorns::test {

Finished runBuilt(const char* program, const std::string& arguments, const QString& file,
                  const std::string& input, const char* scaleFactor) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
#ifndef Q_OS_WIN // there the program takes the platform of the tests, and so draws the same letters
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(QString::fromLatin1(name));
    }
#endif
    environment.insert(QStringLiteral("QT_SCALE_FACTOR"), QString::fromLatin1(scaleFactor));
    QProcess process;
    process.setProcessEnvironment(environment);
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_THREAD__) // which maps far more than it uses
    process.setChildProcessModifier([] {
        constexpr rlim_t gibibyte = rlim_t{1} << 30U;
        const rlimit memory{gibibyte, gibibyte};
        setrlimit(RLIMIT_DATA, &memory);
    });
#endif
    process.setWorkingDirectory(QFileInfo(file).path());
    process.start(builtProgram(program), QProcess::splitCommand(QString::fromStdString(arguments))
                                             .replaceInStrings(QStringLiteral("FILE"), file));
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    REQUIRE(process.waitForFinished());
    const std::string err = process.readAllStandardError().toStdString();
    CAPTURE(arguments, process.exitCode(), err);
    REQUIRE(process.exitStatus() == QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardOutput().replace("\r\n", "\n").toStdString(),
            err};
}

Terminal::Terminal() {
    REQUIRE(run("new FILE --seed 3").code == 0);
}

Finished Terminal::run(const std::string& arguments, const std::string& input) const {
    return runBuilt(THORNS_CLI_PROGRAM, arguments, file, input);
}

void Terminal::play(const std::string& orders) const {
    const Finished played = run("play FILE", orders);
    CAPTURE(played.err);
    REQUIRE(played.code == 0);
}

nlohmann::ordered_json Terminal::status() const {
    return nlohmann::ordered_json::parse(run("status FILE --json --for referee").out);
}

} // namespace thorns::test
