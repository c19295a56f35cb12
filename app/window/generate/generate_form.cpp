#include "window/generate/generate_form.hpp"

#include <QAction>
#include <QRandomGenerator>
#include <optional>

#include "judge/problem.hpp"
#include "mazestep/input.hpp"
#include "render/text.hpp"
#include "window/widgets/icons.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

constexpr int mostInGenerateBox = 1'000'000;
constexpr int allShapesRow = allLevels.size();

QComboBox* namedCombo(const QString& name, const char* id) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setMaxVisibleItems(16);
    return box;
}

std::optional<std::uint64_t> seedIn(const QLineEdit* field) {
    return parseCount(field->text().trimmed().toStdString());
}

}  // namespace

GenerateForm::GenerateForm(const GenerateOptions& initial)
    : kind_(namedCombo(Text::tr("Kind"), "generateKind")),
      shape_(namedCombo(Text::tr("Level or shape"), "generateShape")),
      shapeSummary_(faintLabel({}, "shapeSummary")),
      length_(numberBox(Text::tr("Length"), "generateLength", 1, mostInGenerateBox, nullptr)),
      anySize_(new QCheckBox(Text::tr("Any that the judge allows"))),
      rows_(numberBox(Text::tr("Rows"), "generateRows", 1, 1, nullptr)),
      columns_(numberBox(Text::tr("Columns"), "generateColumns", 1, 1, nullptr)),
      count_(numberBox(Text::tr("Cases"), "generateCount", 1, mostInGenerateBox, nullptr)),
      seed_(textField(Text::tr("Seed"), "generateSeed")) {
    anySize_->setObjectName("generateAnySize");
    layOut();
    for (const Puzzle* puzzle : puzzles()) kind_->addItem(puzzle->words().mazeName);
    kind_->setCurrentIndex(static_cast<int>(initial.kind));
    // Its text changes, and this one is the longer.
    anySize_->setMinimumWidth(anySize_->sizeHint().width());
    anySize_->setChecked(!initial.size);
    length_->setValue(static_cast<int>(initial.length.value_or(6)));
    count_->setValue(static_cast<int>(initial.count));
    seed_->setText(toText(initial.seed));
    offerKind(initial);

    connect(kind_, &QComboBox::currentIndexChanged, this,
            [this](int index) { offerKind({.kind = static_cast<Kind>(index)}); });
    connect(shape_, &QComboBox::currentIndexChanged, this, &GenerateForm::refresh);
    connect(anySize_, &QCheckBox::toggled, this, &GenerateForm::refresh);
    connect(seed_, &QLineEdit::textChanged, this, &GenerateForm::refresh);
    for (QSpinBox* box : {length_, rows_, columns_, count_}) {
        box->setKeyboardTracking(true);
        connect(box, &QSpinBox::valueChanged, this, &GenerateForm::refresh);
    }
}

void GenerateForm::layOut() {
    auto* size = new QHBoxLayout;
    for (QSpinBox* box : {rows_, columns_}) box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    size->addWidget(rows_, 1);
    size->addWidget(plainLabel("×"));
    size->addWidget(columns_, 1);
    auto* draw = new QAction(glyphIcon("dice"), Text::tr("Another seed"), this);
    connect(draw, &QAction::triggered, this, [this] { seed_->setText(toText(freshSeed())); });
    QToolButton* dice = actionButton(draw);
    dice->setObjectName("anotherSeed");
    auto* seed = new QHBoxLayout;
    seed->addWidget(seed_);
    seed->addWidget(dice);
    // The fields below must not jump as the summary takes one line or two.
    shapeSummary_->setAlignment(Qt::AlignTop);
    shapeSummary_->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(kind_->accessibleName(), kind_);
    form->addRow(shape_->accessibleName(), shape_);
    form->addRow(QString(), shapeSummary_);
    form->addRow(length_->accessibleName(), length_);
    form->addRow(Text::tr("Size"), anySize_);
    form->addRow(QString(), size);
    form->addRow(count_->accessibleName(), count_);
    form->addRow(seed_->accessibleName(), seed);
}

/// The list has the levels, "All shapes in turn", each shape and, where answers have a length, "Exact
/// length".
void GenerateForm::offerKind(const GenerateOptions& options) {
    {
        const QSignalBlocker quietShape(shape_);
        const QSignalBlocker quietRows(rows_);
        const QSignalBlocker quietColumns(columns_);
        shape_->clear();
        shape_->addItems(levelTitles());
        shape_->addItem(Text::tr("All shapes in turn"));
        shape_->setCurrentIndex(options.level ? static_cast<int>(*options.level) : allShapesRow);
        for (const Shape& shape : shapesOf(options.kind)) {
            const QString name = toText(std::string(shape.name));
            shape_->addItem(name, name);
            if (shape.name == options.shape) shape_->setCurrentIndex(shape_->count() - 1);
        }
        if (problemOf(options.kind).caseOfLength != nullptr) shape_->addItem(Text::tr("Exact length"));
        if (options.length) shape_->setCurrentIndex(shape_->count() - 1);
        for (QSpinBox* box : {rows_, columns_}) box->setMaximum(static_cast<int>(maxCells(options.kind)));
        const Size size = options.size.value_or(Size{10, 10});
        rows_->setValue(size.height);
        columns_->setValue(size.width);
    }
    refresh();
}

bool GenerateForm::asksLength() const {
    return shape_->currentIndex() > allShapesRow && !shape_->currentData().isValid();
}

void GenerateForm::refresh() {
    const GenerateOptions chosen = options();
    anySize_->setText(chosen.level ? Text::tr("To suit the level") : Text::tr("Any that the judge allows"));
    if (chosen.level)
        shapeSummary_->setText(toText(problemOf(chosen.kind).levelSummary(*chosen.level)));
    else if (asksLength())
        shapeSummary_->setText(Text::tr("the shortest sequence has exactly this many tilts"));
    else if (chosen.shape.empty())
        shapeSummary_->setText(Text::tr("every shape that fits the size"));
    else
        shapeSummary_->setText(toText(shapeNamed(chosen.kind, chosen.shape).summary));
    qobject_cast<QFormLayout*>(layout())->setRowVisible(length_, asksLength());
    for (QSpinBox* box : {rows_, columns_}) box->setEnabled(!anySize_->isChecked());
    emit changed();
}

GenerateOptions GenerateForm::options() const {
    GenerateOptions options{.kind = static_cast<Kind>(kind_->currentIndex()),
                            .seed = seedIn(seed_).value_or(0),
                            .count = static_cast<std::size_t>(count_->value()),
                            .shape = shape_->currentData().toString().toStdString()};
    if (!anySize_->isChecked()) options.size = Size{rows_->value(), columns_->value()};
    if (asksLength()) options.length = static_cast<std::uint64_t>(length_->value());
    if (shape_->currentIndex() < allShapesRow) options.level = static_cast<Level>(shape_->currentIndex());
    return options;
}

bool GenerateForm::hasSeed() const {
    return seedIn(seed_).has_value();
}

QStringList levelTitles() {
    return {Text::tr("Easy"), Text::tr("Medium"), Text::tr("Hard")};
}

std::uint64_t freshSeed() {
    return QRandomGenerator::global()->bounded(1U, 1'000'000U);
}

}  // namespace mazestep
