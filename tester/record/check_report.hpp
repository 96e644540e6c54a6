// What `record --check` found, for the terminal and as a table in Markdown.
#pragma once

#include "tester/record/differences.hpp"
#include "tester/record/recorder.hpp"

namespace tester {

struct StageCheck {
  std::string slug;
  std::vector<Difference> differences;
  std::map<std::string, Obstacle> left_out;  // by case; under the empty name if it is the whole stage

  bool is_same() const { return differences.empty() && left_out.empty(); }
};

class CheckReport {
 public:
  // `kafka` is the version that is checked.
  explicit CheckReport(std::string kafka) : kafka_(std::move(kafka)) {}

  // Gives its findings as lines for the terminal.
  std::string add(const StageCheck& stage);

  bool is_all_same() const { return same_ == stages_; }
  std::string summary() const;
  std::string markdown() const;

 private:
  // One finding, wherever in a stage it was made.
  struct Row {
    std::string stage;
    std::map<std::string, std::set<std::size_t>> steps;  // by case
    Difference difference;
    std::string remark;  // instead of the difference's field and values
    bool is_recorded = true;
  };

  static std::vector<Row> rows_of(const StageCheck& stage);
  void refer_to_earlier_stages(std::vector<Row>& rows);
  static std::string line_of(const Row& row);

  std::string kafka_;
  std::vector<Row> rows_;
  std::map<std::string, std::string> first_stage_with_;  // by the text of all that differs in an API's replies
  std::set<std::string> explained_;                      // the reasons whose detail has been shown
  std::size_t stages_ = 0;
  std::size_t same_ = 0;
  std::size_t allowed_ = 0;  // stages that differ only where a broker may
};

}  // namespace tester
