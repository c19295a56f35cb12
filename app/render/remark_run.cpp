#include "render/remark_run.hpp"

#include <utility>

namespace mazestep {
namespace {

class RemarkFrame : public Frame {
public:
    RemarkFrame(std::unique_ptr<const Frame> frame, Remark remark)
        : frame_(std::move(frame)), remark_(remark) {}

    QString title(std::uint64_t /*step*/) const override { return Text::tr("Note"); }
    QString caption() const override { return remark_(); }
    void addPieces(Pieces& pieces, const Stage& stage) const override { frame_->addPieces(pieces, stage); }
    void paintOverlay(QPainter& painter, const Stage& stage) const override {
        frame_->paintOverlay(painter, stage);
    }

private:
    std::unique_ptr<const Frame> frame_;
    Remark remark_;
};

class RemarkRun : public Run {
public:
    RemarkRun(std::shared_ptr<const Run> run, Remark remark) : run_(std::move(run)), remark_(remark) {}

    const Grid& grid() const override { return run_->grid(); }
    const CellMap& cells() const override { return run_->cells(); }
    Timeline timeline() const override { return {}; }
    std::unique_ptr<const Frame> frameAt(std::uint64_t /*step*/) const override {
        return std::make_unique<const RemarkFrame>(run_->frameAt(0), remark_);
    }
    std::vector<LegendItem> legend() const override { return run_->legend(); }
    QStringList summary() const override { return run_->summary(); }

private:
    std::shared_ptr<const Run> run_;
    Remark remark_;
};

}  // namespace

std::shared_ptr<const Run> withRemark(std::shared_ptr<const Run> run, Remark remark) {
    return std::make_shared<const RemarkRun>(std::move(run), remark);
}

}  // namespace mazestep
