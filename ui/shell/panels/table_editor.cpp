#include "shell/panels/table_editor.hpp"

#include "shell/document/file_names.hpp"
#include "shell/qt_text.hpp"

#include <QDir>
#include <QStackedWidget>
#include <nlohmann/json.hpp>

namespace thorns {

TableEditor::TableEditor(const Campaign& like, const Services& services, QWidget* parent,
                         const QString& title, const QString& applyText,
                         std::function<void(Campaign)> start)
    : FormDialog(parent, title, applyText), rules_(like.rules()), services_(services),
      scenario_(std::make_shared<Json>(like.scenario())), message_(label({})) {
    apply = [this, begin = std::move(start)] { begin(campaign()); };
}

void TableEditor::addPages(const std::vector<std::pair<QString, QWidget*>>& pages,
                           const std::function<void(int)>& turnedTo) {
    auto* stack = new QStackedWidget;
    QStringList names;
    for (const auto& [name, page] : pages) {
        names << name;
        stack->addWidget(page);
    }
    body()
        .add(tabRow(names,
                    [stack, turnedTo](int page) {
                        if (turnedTo) {
                            turnedTo(page);
                        }
                        stack->setCurrentIndex(page);
                    }))
        ->addStretch(1);
    body().add(stack, 1);
    addBesideButtons(row({button(tr("Save as a file…"), [this] { saveAsFile(); }), message_}));
    kept_ = scenario_->dump();
}

Column* TableEditor::stacked(const std::vector<QWidget*>& tables) {
    auto* column = new Column;
    for (QWidget* table : tables) {
        dynamic_cast<QAbstractScrollArea&>(*table).setSizeAdjustPolicy(
            QAbstractScrollArea::AdjustToContents);
        table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        column->add(named(table));
    }
    column->box().addStretch(1);
    return column;
}

std::vector<Json*> TableEditor::objectsOf(const char* key) const {
    std::vector<Json*> objects;
    if (scenario_->contains(key)) {
        for (Json& object : scenario_->at(key)) {
            objects.push_back(&object);
        }
    }
    return objects;
}

Campaign TableEditor::campaign() const {
    const JsonReader reader(*scenario_);
    try {
        return {rules_, reader, std::nullopt, services_.store.standard(rules_).seed(),
                reader["name"].text()};
    } catch (const Refusal& refusal) {
        // The sentence names what is at fault, so its place in the file is of no use here.
        throw Refusal(qt(refusal.what()).section(QStringLiteral("]: "), -1).toStdString());
    }
}

void TableEditor::saveAsFile() {
    try {
        const QString name = tr("%1 scenario.json").arg(fileNameFor(qt(campaign().title())));
        const QString path = services_.prompts.pathToSave(
            this, {tr("Save the scenario"),
                   QDir(folderLike(services_.preferences.campaignFolder())).filePath(name),
                   tr("Scenarios (*.json)")});
        if (!path.isEmpty()) {
            services_.store.saveExport(path, QByteArray::fromStdString(readableJson(*scenario_)));
            kept_ = scenario_->dump();
            setLook(message_, Look::Plain);
            message_->setText(breakable(tr("Saved %1").arg(QDir::toNativeSeparators(path))));
        }
    } catch (const Refusal& refusal) {
        setLook(message_, Look::Problem);
        message_->setText(breakable(qt(refusal.what())));
    }
}

void TableEditor::reject() {
    if (std::exchange(kept_, scenario_->dump()) == scenario_->dump()) {
        FormDialog::reject();
        return;
    }
    setLook(message_, Look::Problem);
    message_->setText(tr("Your changes are not saved. Cancel once more to throw them away."));
}

} // namespace thorns
