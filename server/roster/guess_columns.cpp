#include "core/lists.hpp"
#include "roster/care_columns.hpp"
#include "roster/columns.hpp"
#include "roster/headers.hpp"
#include "roster/notes.hpp"
#include "roster/vocabulary.hpp"

namespace heraldo::roster {
namespace {

// A column's header, and a count of what stands under it.
struct ColumnSummary {
  std::size_t column = 0;
  const Cell* header = nullptr;
  Heading heading = Heading::unknown;
  int filled = 0;
  int sides = 0;
  int skills = 0;
  int names = 0;

  // Under a header that we do not know, a stray "luz" must not make a column of skills.
  bool is_mostly(int count, std::string_view keywords) const {
    const auto is_keyword = [&](const std::string& word) { return is_one_of(word, keywords); };
    if (heading != Heading::unknown) return false;
    if (header->empty() || std::ranges::any_of(header->words, is_keyword)) {
      return count > 0 && count * 2 >= filled;
    }
    return count > 1 && count * 3 >= filled * 2;
  }
};

// A form asks for "Your name" and "Child's name". Where the player has a column, the others are somebody
// else's.
void ignore_other_peoples_names(std::vector<ColumnSummary>& summaries) {
  const auto has = [&](Heading heading, bool is_the_players) {
    return std::ranges::any_of(summaries, [&](const ColumnSummary& summary) {
      return summary.heading == heading && summary.filled > 0 &&
             speaks_of_the_player(*summary.header) == is_the_players;
    });
  };
  if (!has(Heading::name, true)) return;
  const bool has_other_surname = has(Heading::name, false) || has(Heading::surname, true);
  for (ColumnSummary& summary : summaries) {
    const bool is_a_name =
        summary.heading == Heading::name || (summary.heading == Heading::surname && has_other_surname);
    if (is_a_name && !speaks_of_the_player(*summary.header)) summary.heading = Heading::remark;
  }
}

std::vector<ColumnSummary> summarise_columns(const Row& header, std::span<const Row> body) {
  std::size_t width = header.cells.size();
  for (const Row& row : body) width = std::max(width, row.cells.size());
  std::vector<ColumnSummary> summaries;
  for (std::size_t column = 0; column < width; ++column) {
    ColumnSummary summary{column, &header.at(column), heading_of(header.at(column))};
    for (const Row& row : body) {
      const Cell& cell = row.at(column);
      if (says_nothing(cell) || without_list_marks(cell.text).empty()) continue;
      ++summary.filled;
      if (side_named(cell)) {
        ++summary.sides;
      } else if (!skills_named(cell).empty()) {
        ++summary.skills;
      } else if (could_be_a_name(cell)) {
        ++summary.names;
      }
    }
    summaries.push_back(summary);
  }
  ignore_other_peoples_names(summaries);
  return summaries;
}

class MeaningGuesser {
 public:
  MeaningGuesser(const Row& header, std::span<const Row> body, std::vector<Problem>& problems)
      : header_(header),
        summaries_(summarise_columns(header, body)),
        meanings_(summaries_.size()),
        problems_(problems) {}

  std::vector<Meaning> guess() && {
    for (const std::size_t column : name_columns()) meanings_[column] = Meaning::name;
    if (const auto side = only(Heading::side)) meanings_[*side] = Meaning::side;
    if (const auto group = only(Heading::group)) meanings_[*group] = Meaning::group;
    place_team();
    for (const ColumnSummary& summary : summaries_) {
      Meaning& meaning = meanings_[summary.column];
      if (meaning == Meaning::ignored) meaning = choice_in(summary);
    }
    return std::move(meanings_);
  }

 private:
  bool has(Meaning meaning) const { return contains(meanings_, meaning); }

  Meaning choice_in(const ColumnSummary& summary) const {
    const bool has_skills = summary.heading == Heading::skill ||
                            summary.is_mostly(summary.skills, "skill|skills|habilidad|habilidades");
    const auto side = side_mentioned(*summary.header);
    if (side && (has_skills || summary.skills * 2 > summary.filled)) {
      return side == heroes::Side::good ? Meaning::good_skills : Meaning::evil_skills;
    }
    if (names_side_or_skill(*summary.header)) return Meaning::ticks;
    if (has_skills) return Meaning::skills;
    if (!has(Meaning::side) && summary.is_mostly(summary.sides, "side|bando")) return Meaning::side;
    return care_meaning(*summary.header);
  }

  // The column under that heading. Of two, one that is empty gives way.
  std::optional<std::size_t> only(Heading heading) {
    const ColumnSummary* found = nullptr;
    for (const ColumnSummary& summary : summaries_) {
      if (summary.heading != heading) continue;
      if (found == nullptr || found->filled == 0) {
        found = &summary;
      } else if (summary.filled > 0) {
        problems_.push_back({ProblemKind::two_columns, header_.number, summary.header->text});
      }
    }
    return found != nullptr ? std::optional(found->column) : std::nullopt;
  }

  std::vector<std::size_t> name_columns() {
    for (const Heading heading : name_headings) {
      const auto column = only(heading);
      if (!column) continue;
      std::vector<std::size_t> parts{*column};
      for (const ColumnSummary& summary : summaries_) {
        if (summary.heading == Heading::surname) parts.push_back(summary.column);
      }
      return parts;
    }
    const auto holds_names = [](const ColumnSummary& summary) {
      const bool is_free = summary.heading == Heading::unknown || summary.heading == Heading::surname;
      return is_free && summary.names * 2 > summary.filled;
    };
    if (count_where(summaries_, holds_names) != 1) return {};
    return {find_where(summaries_, holds_names)->column};
  }

  // "Team" is the side to some people, and a band of friends to others.
  void place_team() {
    const auto team = only(Heading::team);
    if (!team || summaries_[*team].filled == 0) return;
    if (!has(Meaning::side) && summaries_[*team].sides > 0) {
      meanings_[*team] = Meaning::side;
    } else if (!has(Meaning::group)) {
      if (!has(Meaning::side))
        problems_.push_back({ProblemKind::team_as_group, header_.number, header_.at(*team).text});
      meanings_[*team] = Meaning::group;
    }
  }

  const Row& header_;
  std::vector<ColumnSummary> summaries_;
  std::vector<Meaning> meanings_;
  std::vector<Problem>& problems_;
};

}  // namespace

std::vector<Meaning> guess_meanings(const Section& section, std::vector<Problem>& problems) {
  return MeaningGuesser(section.header, section.body, problems).guess();
}

}  // namespace heraldo::roster
