#include "cli/campaign_access.hpp"
#include "cli/commands.hpp"
#include "cli/discord_client.hpp"
#include "core/text/wording.hpp"
#include "storage/discord/dispatch.hpp"
#include "storage/file_lock.hpp"
#include "storage/reading.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace thorns::cli {
namespace {

/// The window's program paints it, since this one has no fonts and no graphics.
QByteArray publicMapOf(const QString& file, const Campaign& campaign) {
    const QTemporaryDir folder;
    const QString picture = folder.filePath(QStringLiteral("map.png"));
    const bool isFinale = campaign.game().isOver() && campaign.rules().has(PostKind::Finale);
    QProcess painter;
    painter.start(QDir(QCoreApplication::applicationDirPath()).filePath(QStringLiteral("thorns")),
                  {isFinale ? QStringLiteral("--export-finale") : QStringLiteral("--export-map"),
                   picture, QFileInfo(file).absoluteFilePath()});
    if (!painter.waitForFinished() || !QFileInfo::exists(picture)) {
        throw Refusal("Nothing was sent, since the map could not be drawn. The program thorns must "
                      "be in the same folder as thorns-cli. " +
                      painter.readAllStandardError().trimmed().toStdString());
    }
    return storage::readBytes(picture);
}

/// Keeps the record after each message, so that a second try goes on where this one stopped.
class Posting {
public:
    Posting(QString file, const storage::Webhook& webhook, storage::ChannelRecord record,
            storage::Dispatch dispatch)
        : file_(std::move(file)), webhook_(webhook), client_(webhook), record_(std::move(record)),
          dispatch_(std::move(dispatch)) {}

    /// Returns what was done.
    std::string run(const QByteArray& map) {
        save(); // or a message could be sent and then forgotten
        try {
            updateStandings();
            sendNews(map);
        } catch (const WebhookGone& gone) {
            record_.isGone = true;
            save();
            throw Refusal(gone.what() + (" " + account()));
        } catch (const Refusal& refusal) {
            throw Refusal(refusal.what() + (" " + account()));
        }
        return account();
    }

private:
    void save() const { storage::saveChannelRecord(file_, webhook_, record_); }

    void updateStandings() {
        std::vector<storage::ChannelRecord::Message>& posted = record_.standing;
        for (std::size_t place = 0; place < dispatch_.standing.size(); ++place) {
            const storage::Dispatch::Part& part = dispatch_.standing[place];
            if (place < posted.size() && posted[place].digest == part.digest) {
                continue;
            }
            if (place == posted.size()) {
                posted.push_back({client_.send(part.text), {}});
            } else if (!client_.edit(posted[place].id, part.text)) {
                posted[place].id = client_.send(part.text);
            }
            posted[place].digest = part.digest;
            ++standingSent_;
            save();
        }
        while (posted.size() > dispatch_.standing.size()) {
            client_.remove(posted.back().id);
            posted.pop_back();
            ++standingSent_;
            save();
        }
    }

    void sendNews(const QByteArray& map) {
        for (const storage::Dispatch::Part& part : dispatch_.news) {
            try {
                client_.send(part.text, &part == &dispatch_.news.back() ? map : QByteArray());
            } catch (const Unanswered&) {
                noteSent(part);
                isUnsure_ = true;
                throw;
            }
            noteSent(part);
            ++newsSent_;
        }
    }

    void noteSent(const storage::Dispatch::Part& part) {
        record_.partsSent.insert(part.digest);
        if (&part == &dispatch_.news.back()) {
            record_.told.insert(dispatch_.steps.begin(), dispatch_.steps.end());
            record_.partsSent.clear();
        }
        save();
    }

    [[nodiscard]] std::string account() const {
        const int newsLeft =
            static_cast<int>(dispatch_.news.size()) - newsSent_ - (isUnsure_ ? 1 : 0);
        std::vector<std::string> sent;
        std::vector<std::string> left;
        if (standingSent_ > 0) {
            sent.push_back(counted(standingSent_, "message") + " of the standings and the log");
        }
        if (dispatch_.changesStandings(record_)) {
            left.emplace_back(standingSent_ > 0 ? "the rest of those"
                                                : "the standings and the log");
        }
        if (newsSent_ > 0) {
            sent.push_back(counted(newsSent_, "message") + " of news" +
                           (newsLeft > 0 || isUnsure_ ? "" : ", with the map"));
        }
        if (newsLeft > 0) {
            left.push_back(counted(newsLeft, "message") + " of news, with the map");
        }
        return (sent.empty() ? "Nothing was sent." : "Sent: " + inWords(sent) + ".") +
               (isUnsure_ ? " One message of news may not have arrived. It will not be sent again, "
                            "so look in the channel."
                          : "") +
               (left.empty()
                    ? ""
                    : " Not sent: " + inWords(left) + ". The next try goes on from there.");
    }

    QString file_;
    storage::Webhook webhook_;
    DiscordClient client_;
    storage::ChannelRecord record_;
    storage::Dispatch dispatch_;
    int standingSent_ = 0;
    int newsSent_ = 0;
    bool isUnsure_ = false;
};

void printPreview(std::ostream& out, const storage::Dispatch& dispatch,
                  const storage::ChannelRecord& record) {
    std::string_view gap;
    for (const auto& parts :
         {dispatch.changesStandings(record) ? dispatch.standing
                                            : std::vector<storage::Dispatch::Part>(),
          dispatch.news}) {
        for (const storage::Dispatch::Part& part : parts) {
            out << std::exchange(gap, partSeparator) << part.text;
        }
    }
}

void runPost(const Invocation& call) {
    if (qEnvironmentVariableIsEmpty("THORNS_WEBHOOK")) {
        throw Refusal("Put the address of the channel's webhook into the environment variable "
                      "THORNS_WEBHOOK.");
    }
    const storage::Webhook webhook(qEnvironmentVariable("THORNS_WEBHOOK"));
    const storage::FileLock onePostAtATime(storage::channelRecordPath(call.file()));
    const Campaign campaign = campaignOf(call);
    if (viewerAskedFor(call, campaign) != Viewer{}) {
        throw Refusal("Everybody in a channel can read it, so only the public's view is posted. "
                      "Leave out --for.");
    }
    storage::ChannelRecord record = storage::readChannelRecord(call.file(), webhook);
    storage::Dispatch dispatch = storage::dispatchFor(campaign, record);
    if (record.isGone) {
        throw Refusal("Discord has said that this webhook no longer exists, so nothing is sent. "
                      "Make a new one, and use its address.");
    }
    if (dispatch.news.empty() && !dispatch.changesStandings(record)) {
        call.streams().err << "The channel is up to date, so nothing was sent.\n";
    } else if (call.has("preview")) {
        printPreview(call.streams().out, dispatch, record);
        call.streams().err << "That was a preview, and nothing was sent.\n";
    } else {
        const QByteArray map =
            dispatch.news.empty() ? QByteArray() : publicMapOf(call.file(), campaign);
        call.streams().err
            << Posting(call.file(), webhook, std::move(record), std::move(dispatch)).run(map)
            << '\n';
    }
}

} // namespace

std::vector<Command> commandsForDiscord() {
    return {{"post",
             {"FILE"},
             "Bring a Discord channel up to date. THORNS_WEBHOOK has its address.",
             {{"preview", "", "Print the messages, and send nothing."}},
             runPost}};
}

} // namespace thorns::cli
