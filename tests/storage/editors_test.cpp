#include "core/campaign/thread_import.hpp"
#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "storage/decoding.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

#include <QRegularExpression>
#include <QStringEncoder>

// Files as people have them, after Notepad, Word or a JSON formatter.
namespace thorns::test {
namespace {

std::vector<QByteArray> asEditorsSave(const std::string& original) {
    const QString text = QString::fromStdString(original);
    const QString windows = QString(text).replace(u'\n', QStringLiteral("\r\n"));
    const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(windows);
    };
    return {windows.toUtf8(),
            text.toUtf8().replace('\n', '\r'),
            encoded(QStringConverter::Utf8),
            encoded(QStringConverter::Utf16LE),
            encoded(QStringConverter::Utf16BE),
            QString(text).replace(u' ', QChar::Nbsp).toUtf8(),
            text.normalized(QString::NormalizationForm_D).toUtf8()};
}

/// Keys, ids and the words of orders, but no name that is shown.
Json inCapitals(const Json& value, const std::string& key = {}) {
    const auto upper = [](const std::string& text) {
        return QString::fromStdString(text).toUpper().toStdString();
    };
    if (value.is_string()) {
        const Ids matched{"format", "rules", "post_format", "order", "capital",     "emblem",
                          "ring",   "image", "from",        "to",    "first_owner", "evidence"};
        return matched.contains(key) && !value.get<std::string>().starts_with("player")
                   ? Json(upper(value.get<std::string>()))
                   : value;
    }
    Json changed = value.is_object() ? Json::object() : value;
    for (const auto& item : value.items()) {
        if (value.is_object()) {
            changed[upper(item.key())] = inCapitals(item.value(), item.key());
        } else if (value.is_array()) {
            changed[std::stoul(item.key())] = inCapitals(item.value());
        }
    }
    return changed;
}

std::vector<QByteArray> asFormattersSave(const std::string& original) {
    const QString text = QString::fromStdString(original);
    const auto sorted =
        nlohmann::json::parse(text.normalized(QString::NormalizationForm_D).toStdString());
    std::vector<QByteArray> files = asEditorsSave(original);
    for (const std::string& file :
         {sorted.dump(), sorted.dump(1, '\t', true), inCapitals(Json::parse(original)).dump()}) {
        files.push_back(QByteArray::fromStdString(file));
    }
    files.push_back(QString(text)
                        .replace(QRegularExpression(QStringLiteral(R"((": \d+)([,}\n]))")),
                                 QStringLiteral("\\1.0\\2"))
                        .toUtf8());
    return files;
}

const std::string zoesOrders = "player amalric Zoë\nattack tripoli from beirut\n"
                               "result amalric 100-0\ntake Tartus, Margat, Latakia, Saône\n";

std::string refusalOfFile(const std::string& bytes) {
    return refusalOf([&] { (void)storage::parseFile(QByteArray::fromStdString(bytes), Seed{}); });
}

} // namespace

TEST_CASE("A campaign or scenario or year reads the same after an editor or formatter") {
    const Table table(exampleOrders() + "\nplayer amalric Zoë");
    for (const std::string& original :
         {storage::campaignFile(table.campaign).toStdString(),
          storage::savedPeriodFile(table.campaign, 1164, Viewer::referee()).toStdString(),
          contentsOf(projectFile("data/crown-of-thorns.json"))}) {
        const auto meaning = [](const QByteArray& file) {
            const storage::Loaded loaded = storage::parseFile(file, Seed{1});
            const Table read(loaded.campaign);
            return loaded.notice + read.status().dump() + read.post("text") +
                   read.campaign.map({}).sheet.image + read.campaign.map({}).places[2].name;
        };
        const std::string expected = meaning(QByteArray::fromStdString(original));
        for (const QByteArray& file : asFormattersSave(original)) {
            CHECK(meaning(file) == expected);
        }
    }
}

TEST_CASE("Orders read the same after an editor") {
    std::vector<QByteArray> files = asEditorsSave(zoesOrders);
    files.emplace_back("PLAYER Amalric Zoë\nAttack TRIPOLI From Beirut\n"
                       "Result AMALRIC 100–0\nTAKE tartus, MARGAT, latakia, SAÔNE");
    for (const QByteArray& file : files) {
        CHECK(Table(storage::decodeText(file)).status() == Table(zoesOrders).status());
    }
}

TEST_CASE("A thread reads the same after an editor") {
    const Table table(zoesOrders);
    std::vector<QByteArray> files = asEditorsSave(table.post("text"));
    files.push_back(QString::fromStdString(table.post("text")).toUpper().toUtf8());
    for (const QByteArray& file : files) {
        const ThreadImport read =
            crown::ruleSet().threads->import(Table().campaign, storage::decodeText(file), {});
        CHECK_FALSE(read.stopped);
        CHECK(Table(read.campaign).at("factions") == table.at("factions"));
    }
}

TEST_CASE("The largest seed survives a formatter that holds numbers as doubles") {
    const Seed seed{std::numeric_limits<std::uint64_t>::max()};
    const QByteArray file = storage::campaignFile(Table({}, seed).campaign);
    CHECK(Json::parse(file.toStdString())["seed"] == "18446744073709551615");
    CHECK((storage::parseFile(file, Seed{}).campaign.seed() == seed));
}

TEST_CASE("An ambiguous file is refused with the cause and the place") {
    const std::string good = contentsOf(projectFile("data/crown-of-thorns.json"));
    CHECK_THAT(refusalOfFile(replaced(good, "\"last\":", "\"First\": 1, \"last\":")),
               has("years: \"First\" is given twice"));
    CHECK_THAT(refusalOfFile(
                   replaced(good, "\"id\": \"latakia\",", "\"id\": \"latakia\", \"shields\": 9,")),
               has("strongholds[1]: \"shields\" is given twice"));
    CHECK_THAT(refusalOfFile(replaced(good, "\"version\"", "“version”")),
               has("line 3, column 3") && has("curly quotes"));
    CHECK_THAT(refusalOfFile(good + std::string("\0{}", 3)), has("line 144") && has("not UTF-8"));
    for (const char* document : {"PK\x03\x04word/document.xml", "{\\rtf1\\ansi attack}"}) {
        CHECK_THAT(refusalOfFile(document), has("not plain text"));
    }
}

} // namespace thorns::test
