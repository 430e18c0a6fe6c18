#include "storage/mail/moves_text.hpp"

#include "core/text/strings.hpp"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace thorns::storage {
namespace {

constexpr std::string_view commitmentLabel = "seal";
constexpr std::string_view openedLabel = "key";

/// Runs of spaces or marks are encoded too, since forums shorten them or turn them into others. So
/// is a dot inside a word, or a forum would take the word for an address, and shorten that.
std::string encoded(const std::string& text) {
    static const QRegularExpression innerDot(QStringLiteral(R"(\.(?=[^ .]))"));
    std::string plain =
        QString::fromLatin1(QByteArray::fromStdString(text).toPercentEncoding(" ,;!?+'|/", "_~"))
            .replace(innerDot, QStringLiteral("%2E"))
            .toStdString();
    for (const auto& [run, code] : {std::pair("  ", " %20"),
                                    {"--", "-%2D"},
                                    {"..", ".%2E"},
                                    {"||", "|%7C"},
                                    {"- ", "-%20"},
                                    {"MOVES", "%4DOVES"}}) {
        plain = replaced(plain, run, code);
    }
    return plain;
}

/// With no address, no markup, and nothing that could be read as a part of the message.
std::string asProse(const std::string& line) {
    static const QRegularExpression address(QStringLiteral(R"(\S*(?:://|@|\w\.\p{L}{2})\S*)"));
    static const QRegularExpression brackets(QStringLiteral(R"( ?\(([^()]*)\)([.,:;]?))"));
    static const QRegularExpression markup(QStringLiteral(R"([][()*_<>~`|#\\]|[:;](?! ))"));
    static const QRegularExpression commas(QStringLiteral(",(?=[.,:;]|$)"));
    return QString::fromStdString(line)
        .replace(address, QStringLiteral("..."))
        .replace(brackets, QStringLiteral(", \\1,\\2"))
        .remove(commas)
        .remove(markup)
        .replace(QStringLiteral("MOVES"), QStringLiteral("moves"))
        .toStdString();
}

/// All that has a label of letters, as it is written and checked.
std::vector<std::pair<std::string, std::string>> labelledIn(const MovesText& message) {
    std::vector<std::pair<std::string, std::string>> entries = message.start;
    if (!message.opened.empty()) {
        entries.emplace_back(openedLabel, message.opened);
    }
    if (!message.commitment.empty()) {
        entries.emplace_back(commitmentLabel, message.commitment);
    }
    return entries;
}

std::string checkOf(const MovesText& message) {
    std::vector<std::string> parts{std::to_string(message.number),
                                   message.rules,
                                   message.from,
                                   message.game,
                                   message.before,
                                   message.after};
    for (const auto& [label, value] : labelledIn(message)) {
        parts.insert(parts.end(), {label, value});
    }
    parts.insert(parts.end(), message.orders.begin(), message.orders.end());
    return digestOf(joined(parts, "\n"));
}

/// A line may have been broken at a space or a hyphen, or else just where it was full.
enum class Breaks : std::uint8_t { BetweenWords, Anywhere };

QString unwrapped(std::string_view text, Breaks breaks) {
    static const QRegularExpression quoting(QStringLiteral("^(?:[ \\t]*>)+ ?"));
    QString whole = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    whole.remove(u'\r').remove(u'\u200B').replace(u'\u00A0', u' ').replace(u'\u2019', u'\'');
    QString flat;
    for (QString line : whole.split(u'\n')) {
        line.remove(quoting);
        flat += breaks == Breaks::Anywhere ? line : line.trimmed();
        if (breaks == Breaks::BetweenWords && !flat.endsWith(u'-')) {
            flat += u' ';
        }
    }
    return flat.simplified();
}

void readEntries(const QString& body, MovesText& message) {
    static const QRegularExpression entry(QStringLiteral(R"(\( ?([a-z0-9]+) ?\)([^(]*))"));
    for (const QRegularExpressionMatch& match : entry.globalMatch(body)) {
        const std::string label = match.captured(1).toStdString();
        QString text = match.captured(2).trimmed();
        const bool isOfDice = label == commitmentLabel || label == openedLabel;
        std::string value =
            QByteArray::fromPercentEncoding(
                (label == packedLabel || isOfDice ? text.remove(u' ') : text).toUtf8())
                .toStdString();
        if (wholeNumber(label)) {
            message.orders.push_back(std::move(value));
        } else if (isOfDice) {
            (label == openedLabel ? message.opened : message.commitment) = std::move(value);
        } else {
            message.start.emplace_back(label, std::move(value));
        }
    }
}

std::vector<MovesText> messagesIn(const QString& flat) {
    static const QRegularExpression opening(
        QStringLiteral(R"(^ ?message ?([1-9]\d{0,5}) ?of ?([a-z-]+?) ?, ?from ?([a-z-]+?) ?\.)"));
    static const QRegularExpression closing(QStringLiteral(
        R"(END ?MOVES ?([0-9a-f]{8}) ?([0-9a-f]{8}) ?([0-9a-f]{8}) ?([0-9a-f]{8}))"));
    static const QRegularExpression begin(QStringLiteral("BEGIN ?MOVES,"));
    std::vector<MovesText> messages;
    for (const QString& block : flat.split(begin).mid(1)) {
        const QRegularExpressionMatch head = opening.match(block);
        const QRegularExpressionMatch foot = closing.match(block);
        if (!head.hasMatch()) {
            continue;
        }
        MovesText& message =
            messages.emplace_back(MovesText{.number = head.captured(1).toUInt(),
                                            .rules = head.captured(2).toStdString(),
                                            .from = head.captured(3).toStdString(),
                                            .game = foot.captured(1).toStdString(),
                                            .before = foot.captured(2).toStdString(),
                                            .after = foot.captured(3).toStdString()});
        readEntries(block.left(foot.capturedStart()).mid(head.capturedEnd()), message);
        message.damaged = foot.captured(4).toStdString() != checkOf(message);
    }
    return messages;
}

} // namespace

std::string digestOf(std::string_view text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256)
        .left(digestBytes)
        .toHex()
        .toStdString();
}

std::string writeMoves(const MovesText& message) {
    std::vector<std::string> lines{"BEGIN MOVES, message " + std::to_string(message.number) +
                                   " of " + message.rules + ", from " + message.from + "."};
    std::ranges::transform(message.account, std::back_inserter(lines), asProse);
    for (const auto& [label, value] : labelledIn(message)) {
        const bool packed = label == packedLabel;
        lines.push_back(joined({"(", label, packed ? ")" : ") " + encoded(value)}, ""));
        constexpr std::size_t width = 60;
        for (std::size_t at = 0; packed && at < value.size(); at += width) {
            lines.push_back(value.substr(at, width));
        }
    }
    int count = 0;
    for (const std::string& order : message.orders) {
        lines.push_back("(" + std::to_string(++count) + ") " + encoded(order));
    }
    lines.push_back(
        joined({"END MOVES", message.game, message.before, message.after, checkOf(message)}, " "));
    return joined(lines, "\n") + "\n";
}

std::vector<MovesText> readMoves(std::string_view text) {
    std::vector<MovesText> messages = messagesIn(unwrapped(text, Breaks::BetweenWords));
    std::ranges::move(messagesIn(unwrapped(text, Breaks::Anywhere)), std::back_inserter(messages));
    std::ranges::stable_sort(messages, {},
                             [](const MovesText& it) { return std::pair(it.number, it.damaged); });
    std::vector<MovesText> distinct;
    for (MovesText& message : messages) {
        if (distinct.empty() || distinct.back().number != message.number ||
            (!message.damaged && checkOf(distinct.back()) != checkOf(message))) {
            distinct.push_back(std::move(message));
        }
    }
    return distinct;
}

} // namespace thorns::storage
