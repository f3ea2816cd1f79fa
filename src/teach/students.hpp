#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/document.hpp"
#include "teach/handout.hpp"

// One exercise for each student of a class.
namespace clusterlab::teach {

struct Student {
  std::string id;
  /// The ID with nothing in it that means anything in a path. No two differ only in case.
  std::string fileName;
};

/// One ID a line. Fails for a list that is empty, too long or not UTF-8, or that has an ID twice.
std::vector<Student> readStudents(std::string_view list);

/// It depends on nobody else, so a student can be added later.
std::uint32_t studentSeed(std::uint32_t seed, std::string_view id);

struct ClassFolder {
  std::uint32_t seed = 1;
  std::function<model::Document(std::uint32_t seed)> makeExercise;
  HandoutFormat format = handoutFormats.front();
  /// The address of the web app. Without one a link is just "#STATE", to paste into a lab.
  std::string app;

  std::string linkTo(const model::Document& exercise) const;
  /// With its link, if that can be opened.
  Handout sheet(const model::Document& exercise) const;
};

/// Hands `save` sheets/NAME, keys/NAME for each student, and then students.csv, which has their links.
void writeFolder(const ClassFolder& homework, std::span<const Student> students,
                 const std::function<void(const std::string& path, std::string_view contents)>& save);

} // namespace clusterlab::teach
