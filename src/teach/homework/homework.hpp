#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "jobs/job.hpp"
#include "model/document.hpp"
#include "teach/exercise/problem_kind.hpp"

// The files with which an instructor sets homework. The command line and the Homework dialog both ask for them here.
namespace clusterlab::teach {

constexpr std::size_t mostVariants = 1'000;

struct Homework {
  /// One problem of each.
  std::vector<ProblemKind> kinds{ProblemKind::KMeans};
  std::uint32_t seed = 1;
  /// The variants of each problem in a bank, or the sheets to print when there is no list of students.
  std::size_t count = 30;
  /// For paper: a name or an ID on each line.
  std::string students;
  /// Of k-means problems: 2 or 3.
  std::size_t k = 3;
  /// Of tree problems. Unset lets the seed pick one for the whole class.
  std::optional<hierarchy::Linkage> linkage;
  /// The instructor's own data: each variant draws its rows from what this lab clusters.
  std::optional<model::Document> own;
  /// The address of the web app. With one, each sheet links to a twin of its problem.
  std::string app;

  ProblemChoice choice(ProblemKind kind) const;
  /// "Clustering homework 7". It has the seed, from which the homework can be made again.
  std::string title() const;
  bool operator==(const Homework&) const = default;
};

enum class HomeworkFormat : std::uint8_t {
  Moodle,
  /// QTI 1.2, as Canvas imports it.
  Qti,
  /// A zip of the three below.
  Paper,
  Sheets,
  Keys,
  Answers,
};

struct HomeworkFile {
  /// "homework-7-moodle.xml", where 7 is the seed.
  std::string name;
  std::string mediaType;
  std::string contents;
  /// For the instructor: what is in it, and what to do with it.
  std::string note;
};

/// The job reports its progress, and fails with the reason if the homework cannot be made.
jobs::Call<HomeworkFile> homeworkJob(const Homework& homework, HomeworkFormat format);

} // namespace clusterlab::teach
