#include "shell/panels/table_editor.hpp"

#include "shell/document/scenario_file.hpp"
#include "shell/qt_text.hpp"

#include <QDir>
#include <QStackedWidget>
#include <nlohmann/json.hpp>

namespace thorns {

TableEditor::TableEditor(const ScenarioToEdit& request, const QString& title,
                         const QString& applyText)
    : FormDialog(request.parent, title, applyText), services_(request.services),
      scenario_(std::make_shared<Json>(request.draft != nullptr ? *request.draft
                                                                : request.like.scenario())),
      message_(label({})) {
    scenario_->erase("draft");
    apply = [this, start = request.start] { start(campaign(), hasUnsavedWork()); };
    saveWork = [this] { return saveAsFile(); };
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
    try {
        return campaignOn(*scenario_);
    } catch (const Refusal& refusal) {
        // The sentence names what is at fault, so its place in the file is of no use here.
        throw Refusal(qt(refusal.what()).section(QStringLiteral("]: "), -1).toStdString());
    }
}

bool TableEditor::hasUnsavedWork() const {
    return scenario_->dump() != kept_;
}

bool TableEditor::saveAsFile() {
    Json file = *scenario_;
    QString saved = tr("Saved %1");
    try {
        (void)campaign();
    } catch (const Refusal&) {
        file["draft"] = true;
        saved = tr("Saved as a draft, with its errors: %1");
    }
    try {
        const QString path = saveScenario(file, services_, this);
        if (!path.isEmpty()) {
            kept_ = scenario_->dump();
            setLook(message_, Look::Plain);
            message_->setText(breakable(saved.arg(QDir::toNativeSeparators(path))));
        }
        return !path.isEmpty();
    } catch (const Refusal& refusal) {
        setLook(message_, Look::Problem);
        message_->setText(breakable(qt(refusal.what())));
        return false;
    }
}

} // namespace thorns
