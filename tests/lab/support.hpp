#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <fstream>
#include <iterator>

#include "core/error.hpp"
#include "lab/lab.hpp"
#include "lab/timeline.hpp"

namespace clusterlab::lab {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using Texts = std::vector<std::string>;

/// Holds each job until the test lets it finish.
struct HeldRunner final : Runner {
  std::optional<jobs::Job> job;
  Ticket ticket = 0;
  Listener* listener = nullptr;
  int started = 0;
  int cancelled = 0;

  void start(Ticket next, const jobs::Job& given, Listener& hearer) override {
    if (job) FAIL("A job was started while another ran.");
    job = given;
    ticket = next;
    listener = &hearer;
    ++started;
  }
  void cancel() override {
    job.reset();
    ++cancelled;
  }
  void finish() { listener->finished(ticket, jobs::run(*std::exchange(job, {}))); }
  void die() {
    job.reset();
    listener->broke(ticket, "The worker stopped.");
  }
  /// Until the view has its result.
  void settle(Lab& lab) {
    while (lab.snapshot(), job) finish();
  }
};

inline Document documentWith(std::vector<Set> settings) { return update({}, SetAll{std::move(settings)}); }

/// The standing that opening ends with, or Running.
inline Standing paste(Lab& lab, std::string contents, std::vector<Set> settings = {}, std::string name = "") {
  const auto ending = std::make_shared<Standing>(Status::Running);
  lab.open({std::move(name), std::move(contents), {std::move(settings)}, [ending](const Standing& s) { *ending = s; }});
  return *ending;
}

inline Texts textsOf(const std::vector<Cell>& row) {
  Texts texts;
  for (const Cell& cell : row) texts.push_back(cell.text);
  return texts;
}

inline std::string contentsOf(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  REQUIRE(file);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// Names that break careless writers.
constexpr const char* awkwardTable =
    "name,x $\\alpha,\"y \"\"q\"\"\",kind\n"
    "O'Hare,0,0.5,a\n<b>&,1,0.25,a\n=1+1,10,10.5,b\n東京,11.5,10,b\n"
    "\"back\\slash \"\"quoted\"\"\",5,20,c\n\"Congo, Rep.\",5.5,22.25,c\n$a_{\u202eb$,0.25,3,a\n";

} // namespace clusterlab::lab
