#include "shell/posts/discord_dialog.hpp"

#include "shell/posts/post_preview.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"
#include "storage/discord/dispatch.hpp"

#include <QDir>
#include <QProcess>

namespace thorns {
namespace {

class DiscordDialog : public FormDialog {
public:
    explicit DiscordDialog(const Workbench& workbench)
        : FormDialog(&workbench.page, tr("Post to Discord"), tr("Post it"), 84),
          workbench_(workbench), address_(field(tr("The channel's webhook address"))),
          asking_(named(address_)), plan_(label({}, Look::Strong)), preview_(new PostPreview) {
        address_->setEchoMode(QLineEdit::Password);
        address_->setText(workbench.services.preferences.webhookOf(path()));
        asking_->add(
            label(tr("In Discord, open the channel's settings, then Integrations, Webhooks and New "
                     "Webhook, and click Copy Webhook URL. Whoever has the address can post there, "
                     "so it is kept only in your own settings."),
                  Look::Muted));
        body().add(asking_);
        const auto ask = [this] {
            asking_->show();
            address_->selectAll();
            address_->setFocus();
        };
        QPushButton* change = button(tr("Another channel…"), ask, Look::Link);
        connect(change, &QPushButton::clicked, change, &QWidget::hide);
        body().add(row({plan_, change}));
        body().add(preview_, 1)->setMinimumHeight(fontMetrics().lineSpacing() * 20);
        const bool isKnown = !address_->text().isEmpty();
        setShown(isKnown ? static_cast<QWidget*>(asking_) : change, false);
        firstControl(isKnown ? static_cast<QWidget*>(&applyButton()) : address_);
        connect(address_, &QLineEdit::textChanged, this, &DiscordDialog::showPlan);
        connect(&poster_, &QProcess::finished, this, &DiscordDialog::finish);
        connect(&poster_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                showPlan();
                showProblem(tr("Nothing was sent, since thorns-cli could not be started. It must "
                               "be in the same folder as this program."));
            }
        });
        showPlan();
    }
    DiscordDialog(const DiscordDialog&) = delete;
    DiscordDialog& operator=(const DiscordDialog&) = delete;
    ~DiscordDialog() override {
        poster_.disconnect(this);
        poster_.kill();
        poster_.waitForFinished();
    }

    void accept() override {
        if (!applyButton().isEnabled()) {
            return;
        }
        workbench_.services.preferences.setWebhookOf(path(), address_->text().trimmed());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QStringLiteral("THORNS_WEBHOOK"), address_->text());
        poster_.setProcessEnvironment(environment);
        showProblem({});
        plan_->setText(tr("Sending…"));
        applyButton().setEnabled(false);
        address_->setEnabled(false);
        poster_.start(
            QDir(QCoreApplication::applicationDirPath()).filePath(QStringLiteral("thorns-cli")),
            {QStringLiteral("post"), path()});
    }

    void reject() override {
        if (poster_.state() != QProcess::NotRunning) {
            workbench_.map.say(tr(
                "Stopped. Some messages may have been sent, and the next try goes on from there."));
        }
        FormDialog::reject();
    }

private:
    [[nodiscard]] QString path() const { return workbench_.document.path(); }

    void showPlan() {
        storage::ChannelRecord record;
        QString problem;
        try {
            record = storage::readChannelRecord(path(), storage::Webhook(address_->text()));
        } catch (const Refusal& refusal) {
            problem = qt(refusal.what());
        }
        const storage::Dispatch dispatch =
            storage::dispatchFor(workbench_.document.campaign(), record);
        const bool edits = dispatch.changesStandings(record);
        QStringList sentences;
        std::vector<Post> posts;
        const auto show = [&](const QString& sentence,
                              const std::vector<storage::Dispatch::Part>& parts) {
            sentences << sentence;
            std::ranges::transform(parts, std::back_inserter(posts),
                                   &storage::Dispatch::Part::post);
        };
        if (edits && record.standing.empty()) {
            show(tr("The standings and the log are posted."), dispatch.standing);
        }
        if (!dispatch.news.empty()) {
            show(tr("The news is posted with the map."), dispatch.news);
        }
        if (edits && !record.standing.empty()) {
            show(tr("The standings and the log are edited in place."), dispatch.standing);
        }
        plan_->setText(sentences.isEmpty() ? tr("The channel is up to date.")
                                           : sentences.join(u' '));
        preview_->showParts(posts, *findPostFormat("discord"));
        setShown(preview_, !posts.empty());
        showProblem(address_->text().isEmpty() ? QString() : problem);
        address_->setEnabled(true);
        applyButton().setEnabled(problem.isEmpty() && !posts.empty());
    }

    void finish(int exitCode, QProcess::ExitStatus status) {
        const QString account = QString::fromUtf8(poster_.readAllStandardError())
                                    .trimmed()
                                    .remove(QStringLiteral("thorns-cli: "));
        if (exitCode == 0 && status == QProcess::NormalExit) {
            workbench_.map.say(account);
            done(Accepted);
        } else {
            showPlan();
            showProblem(account.isEmpty()
                            ? tr("The posting was stopped. The preview shows what is left.")
                            : account);
        }
    }

    const Workbench& workbench_;
    QLineEdit* address_;
    Column* asking_;
    QLabel* plan_;
    PostPreview* preview_;
    QProcess poster_;
};

} // namespace

void askToPostToDiscord(const Workbench& workbench) {
    if (workbench.document.path().isEmpty() || workbench.document.isOnlyInMemory()) {
        workbench.map.say(
            FormDialog::tr("Only a campaign that is saved in its file can be posted to Discord."));
    } else {
        (new DiscordDialog(workbench))->open();
    }
}

} // namespace thorns
