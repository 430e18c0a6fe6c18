#include "shell/window/new_campaign_form.hpp"

#include "core/refusal.hpp"
#include "shell/document/file_names.hpp"
#include "shell/qt_text.hpp"
#include "shell/window/details_fields.hpp"

#include <QDir>
#include <QKeyEvent>

namespace thorns {

NewCampaignForm::NewCampaignForm(Campaign draft, const QString& origin, const Services& services,
                                 Started started, QWidget* setUp)
    : draft_(std::move(draft)), services_(services), started_(std::move(started)),
      fields_(new DetailsFields(draft_)), where_(label({}, Look::Small)),
      problem_(label({}, Look::Problem)) {
    add(label(draft_.steps().empty() ? tr("New campaign") : tr("Last step: name it"),
              Look::Heading));
    if (!origin.isEmpty()) {
        add(new Column(Look::Inset))->add(label(origin));
    }
    if (setUp != nullptr) {
        add(setUp);
    }
    add(fields_);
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
        fields_->applyTo(campaign);
        const QString folder = QFileInfo(path()).absolutePath();
        QDir().mkpath(folder);
        auto document = std::make_unique<Document>(services_.store, std::move(campaign));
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
