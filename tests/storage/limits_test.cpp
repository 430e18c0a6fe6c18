#include "core/json/image_data.hpp"
#include "core/limits.hpp"
#include "core/text/strings.hpp"
#include "rules/field_of_glory/sentences/tokens.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/table.hpp"

#include <QBuffer>
#include <QImage>

// Every program that a test starts runs under a cap on memory and time: see runBuilt.
namespace thorns::test {
namespace {

std::string times(std::size_t count, const std::string& text) {
    std::string all;
    all.reserve(count * text.size());
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

std::string imageUri(int width, int height, const std::string& kind) {
    QImage image(width, height, QImage::Format_Grayscale8);
    image.fill(Qt::white);
    QBuffer buffer;
    REQUIRE(image.save(&buffer, kind.c_str()));
    return "data:image/" + kind + ";base64," + buffer.data().toBase64().toStdString();
}

struct AtTheLimit : Terminal {
    [[nodiscard]] std::string refusalFor(const std::string& bytes) {
        folder.write("campaign.json", bytes);
        const Finished finished = run("status FILE");
        CHECK(finished.code == 1);
        return finished.err;
    }
    [[nodiscard]] std::string withSteps(const std::string& steps) const {
        return replaced(good, "\"steps\": []",
                        "\"steps\": [" + steps + R"({"order": "note end"}])");
    }
    std::string good = contentsOf(file);
};

} // namespace

TEST_CASE_METHOD(AtTheLimit, "A file past a limit is refused with the limit") {
    CHECK_THAT(refusalFor(times(3'000'000, "[")), has("more than 32 levels"));
    CHECK_THAT(refusalFor("[" + times(2'000'000, "{},") + "0]"), has("more than 2,000,000 values"));
    std::string keys = "{";
    for (int key = 0; key < 200'000; ++key) {
        keys += "\"k" + std::to_string(key) + "\":0,";
    }
    CHECK_THAT(refusalFor(keys + "\"z\":0}"), has("more than 1,000 keys"));
    CHECK_THAT(refusalFor(withSteps(times(50'000, "{\"order\": \"note x\"},"))),
               has("steps: expected 0 to 50,000 entries, found 50,001"));

    REQUIRE(QFile::resize(file, qint64{64} * 1024 * 1024 + 1));
    CHECK_THAT(run("status FILE").err, has("larger than the 64 MiB"));
}

TEST_CASE_METHOD(AtTheLimit, "A campaign at the limit of steps opens and takes no more") {
    folder.write("campaign.json", withSteps(times(49'999, R"({"order": "player amalric A"},)")));
    CHECK(status()["players"]["amalric"] == "A");
    CHECK_THAT(run("play FILE", "note more").err, has("50,000 steps at most"));
}

TEST_CASE_METHOD(AtTheLimit, "Orders and threads past a limit are refused with the limit") {
    const std::string large = times(700'000, "note x\n");
    CHECK_THAT(run("play FILE", large).err, has("4 MiB"));
    CHECK_THAT(run("import other.json -", large).err, has("4 MiB"));
    CHECK_THAT(run("import other.json -", times(1'000'000, "\n")).err, has("100,000 lines"));
    std::string players;
    for (int player = 0; player < 50'000; ++player) {
        players += "New player: P" + std::to_string(player) + " takes over Amalric from P.\n";
    }
    CHECK_THAT(run("import other.json -", players).err, has("more than 200 names"));
    CHECK_THAT(run("play FILE", "take " + times(1000, "acre,")).err, has("4,000 characters"));
    CHECK_THAT(run("play FILE", times(251, "road add gaza kerak\nroad remove gaza kerak\n")).err,
               has("line 501: ") && has("500 times at most"));
    const std::string corrections = "correct 1163 1 result amalric 61-52\n"
                                    "correct 1163 1 result amalric 61-53\n";
    CHECK_THAT(run("play FILE", "attack tripoli from beirut\nresult amalric 61-53\n" +
                                    times(10'000, "note x\n") + times(10'000, corrections))
                   .err,
               has("as many corrections"));
    CHECK(contentsOf(file) == good);
}

TEST_CASE("A name that is refused for the limit is not learnt") {
    field_of_glory::Vocabulary names(*Table().state().board);
    std::string name;
    std::string verdict;
    for (std::size_t player = 0; player <= limits::threadPlayers; ++player) {
        name = "Player" + std::to_string(player);
        verdict = refusalOf([&] { names.addPlayer(crown::Faction::First, name); });
    }
    CHECK_THAT(verdict, has("more than 200 names"));
    CHECK(names.read("Player0").has(0, field_of_glory::Token::Kind::Side));
    CHECK_FALSE(names.read(name).has(0, field_of_glory::Token::Kind::Side));
}

#ifdef Q_OS_UNIX
TEST_CASE_METHOD(Terminal, "An endless file is refused with the limit") {
    CHECK_THAT(run("play FILE /dev/zero").err, has("64 MiB"));
}
#else
SKIPPED_TEST_CASE("An endless file is refused", "this system has no endless device")
#endif

TEST_CASE("An image is measured by its header before anything unpacks it") {
    for (const std::string kind : {"png", "jpeg"}) {
        const auto verdict = [](const std::string& uri) {
            return refusalOf([&] { checkImageData(uri); });
        };
        CHECK(verdict(imageUri(5000, 8, kind)) == "accepted");
        CHECK_THAT(verdict(imageUri(5001, 8, kind)), has("5,001 by 8 pixels"));
        CHECK_THAT(verdict(imageUri(8, 30'000, kind)), has("8 by 30,000 pixels"));
        CHECK_THAT(verdict(imageUri(8, 8, kind).substr(0, 40)), has("cut short"));
        CHECK_THAT(verdict(replaced(imageUri(8, 8, kind), "/" + kind + ";",
                                    kind == "png" ? "/jpeg;" : "/png;")),
                   has("claims to be"));
    }
}

TEST_CASE_METHOD(Terminal, "A scenario can name no file and no address") {
    const std::string secret = imageUri(300, 300, "jpeg");
    const std::string base64 = secret.substr(secret.find(',') + 1);
    folder.write("secret.jpg", QByteArray::fromBase64(base64.c_str()).toStdString());
    const auto exportsWith = [&](const char* key, const std::string& value) {
        Json campaign = Json::parse(contentsOf(file));
        campaign["scenario"]["map"][key] = value;
        const QString path = folder.write("theirs.json", campaign.dump());
        const Finished page = runBuilt(THORNS_CLI_PROGRAM, "export FILE --format html", path);
        const Finished map = runBuilt(THORNS_PROGRAM, "--export-map out.png FILE", path);
        CHECK(occurrences(page.out, "<image") == 0);
        return page.code + map.code == 0 ? contentsOf(folder.path("out.png")) : page.err;
    };
    const std::string plainPaper = exportsWith("image", "none");
    for (const char* name : {"secret", "secret.jpg", "../../../../../proc/self/cwd/secret"}) {
        CHECK((exportsWith("image", name) == plainPaper));
    }
    for (const char* uri : {"secret.jpg", "file:secret.jpg", "data:image/svg+xml;base64,AAAA",
                            "data:image/png;base64,AAAA\" href=\"secret.jpg"}) {
        CHECK_THAT(exportsWith("image_data", uri), has("expected a PNG or JPEG"));
    }
}

} // namespace thorns::test
