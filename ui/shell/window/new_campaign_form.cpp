#include "shell/window/new_campaign_form.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "shell/document/file_names.hpp"
#include "shell/qt_text.hpp"
#include "shell/window/details_fields.hpp"
#include "shell/window/scenario_choice.hpp"
#include "storage/mail/sending.hpp"

#include <QCheckBox>
#include <QDir>
#include <QKeyEvent>

namespace thorns {

NewCampaignForm::NewCampaignForm(Campaign draft, const QString& origin, const Services& services,
                                 Started started, QWidget* setUp)
    : draft_(std::move(draft)), services_(services), started_(std::move(started)),
      fields_(new DetailsFields(draft_, DetailsFields::Teams::Listed)), roads_(new Column),
      where_(label({}, Look::Small)), problem_(label({}, Look::Problem)) {
    add(label(draft_.steps().empty() ? tr("New campaign") : tr("Last step: name it"),
              Look::Heading));
    if (!origin.isEmpty()) {
        add(new Column(Look::Inset))->add(label(origin));
    }
    if (draft_.steps().empty() && draft_.continuedFrom() == nullptr && !draft_.correspondence()) {
        offerScenarios(origin.isEmpty());
    }
    if (setUp != nullptr) {
        add(setUp);
    }
    add(fields_);
    if (draft_.rules().mail != nullptr && !draft_.correspondence()) {
        mailSeat_ = add(dropDown(tr("How it is played"), {tr("At one screen, or on a forum")}));
        for (const Seat& seat : draft_.game().seats()) {
            mailSeat_->addItem(tr("By mail, and I play %1").arg(qt(seat.name)), qt(seat.id));
        }
    }
    add(roads_)->hide();
    add(problem_)->hide();
    add(button(
        tr("Start the campaign"), [this] { start(); }, Look::Primary));
    add(where_);
    add(row({button(
                 tr("Save it elsewhere…"), [this] { choosePath(); }, Look::Link),
             nullptr}));
    box().addStretch();
    connect(&fields_->title(), &QLineEdit::textChanged, this, &NewCampaignForm::showPath);
    showPath();
}

void NewCampaignForm::offerScenarios(bool isStandard) {
    scenarios_ = add(new ScenarioChoice(draft_, isStandard, services_.preferences));
    scenarios_->chosen = [this](const ScenarioChoice::Start& start) {
        try {
            redrafted(withTypedDetails(start()));
        } catch (const Refusal& refusal) {
            showText(problem_, qt(refusal.what()));
        }
    };
}

Campaign NewCampaignForm::withTypedDetails(Campaign other) const {
    Campaign typed = draft_;
    fields_->applyTo(typed);
    if (typed.title() != draft_.title()) {
        other.retitle(typed.title());
    }
    const std::vector<Seat> named = typed.game().seats();
    const std::vector<Seat> seats = other.game().seats();
    for (std::size_t place = 0; place < std::min(named.size(), seats.size()); ++place) {
        if (!named[place].player.empty()) {
            other.nameFirstPlayer(seats[place], named[place].player);
        }
    }
    return other;
}

void NewCampaignForm::learnFrom(const Campaign& earlier) {
    if (scenarios_ != nullptr) {
        scenarios_->offerThatOf(earlier);
        offerRoadsOf(earlier);
    }
}

void NewCampaignForm::offerRoadsOf(const Campaign& earlier) {
    const RuleSet& rules = draft_.rules();
    if (!roads_->isHidden() || &earlier.rules() != &rules || rules.threads == nullptr) {
        return;
    }
    const std::vector<std::string> orders = rules.threads->roadsAsIn(earlier.game(), draft_.game());
    if (orders.empty()) {
        return;
    }
    QCheckBox* box = roads_->add(checkBox(tr("Use the Roads as last corrected"), false));
    connect(box, &QCheckBox::toggled, this,
            [this, orders](bool on) { roadOrders_ = on ? orders : std::vector<std::string>(); });
    roads_->add(
        label(tr("%1, from “%2”.")
                  .arg(qt(counted(static_cast<int>(orders.size()), "change")), qt(earlier.title())),
              Look::Small));
    roads_->box().setSpacing(0);
    roads_->show();
}

void NewCampaignForm::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        start();
    } else {
        Column::keyPressEvent(event);
    }
}

QString NewCampaignForm::path() const {
    return chosenPath_.isEmpty()
               ? unusedCampaignPath(services_.preferences.campaignFolder(), fields_->title().text())
               : chosenPath_;
}

void NewCampaignForm::showPath() {
    showText(where_,
             tr("Every step is saved at once, to %1").arg(QDir::toNativeSeparators(path())));
}

void NewCampaignForm::choosePath() {
    const QFileInfo usual(path());
    const QString chosen = services_.prompts.pathToSave(
        this,
        {tr("Where to save the campaign"),
         QDir(folderLike(usual.path())).filePath(usual.fileName()), tr("Campaigns (*.thorns)")});
    if (!chosen.isEmpty()) {
        chosenPath_ = chosen;
        showPath();
    }
}

void NewCampaignForm::start() {
    try {
        Campaign campaign = draft_;
        for (const std::string& order : roadOrders_) {
            campaign.setUp(order);
        }
        fields_->applyTo(campaign);
        if (mailSeat_ != nullptr && mailSeat_->currentIndex() > 0) {
            storage::beginByMail(campaign, mailSeat_->currentData().toString().toStdString());
        }
        const QString folder = QFileInfo(path()).absolutePath();
        QDir().mkpath(folder);
        auto document = std::make_unique<Document>(std::move(campaign));
        document->saveAs(path());
        if (!chosenPath_.isEmpty()) {
            services_.preferences.setCampaignFolder(folder);
        }
        started_(std::move(document));
    } catch (const Refusal& refusal) {
        showText(problem_, qt(refusal.what()));
    }
}

} // namespace thorns
