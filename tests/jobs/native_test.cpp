#include <unistd.h>

#include <sys/resource.h>
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <csignal>

#include "core/error.hpp"
#include "platform/native/files.hpp"
#include "platform/native/threads.hpp"

using namespace clusterlab;
using namespace clusterlab::native;
using Catch::Matchers::ContainsSubstring;
namespace fs = std::filesystem;

TEST_CASE("Threads run each task once, tasks within tasks too") {
  const Context context = threadedContext(4);
  std::vector<int> runs(400);
  context.forEach(
      20, [&](std::size_t outer) { context.forEach(20, [&](std::size_t inner) { ++runs[20 * outer + inner]; }); });
  CHECK(std::ranges::count(runs, 1) == 400);
}

TEST_CASE("Threads report the earliest task's error") {
  const auto task = [](std::size_t index) {
    if (index >= 3) fail("task {}", index);
  };
  for (int round = 0; round < 20; ++round) CHECK_THROWS_WITH(threadedContext(4).forEach(50, task), "task 3");
}

TEST_CASE("Saving replaces a file whole or not at all") {
  const fs::path folder = fs::temp_directory_path() / text("clusterlab-test-{}", getpid());
  fs::create_directories(folder);
  const fs::path file = folder / "my lab.json";
  saveFile(file, "old");

  SECTION("through a link, keeping its permissions") {
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(file, folder / "link");
    saveFile(folder / "link", "new");
    CHECK(readFile(file) == "new");
    CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
  }
  SECTION("when the disk takes only a part") {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1 << 20, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    CHECK_THROWS_WITH(saveFile(file, std::string(2 << 20, 'x')), ContainsSubstring("Cannot save"));
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK(readFile(file) == "old");
    CHECK(std::distance(fs::directory_iterator(folder), {}) == 1);
  }
  SECTION("or says why not") {
    CHECK_THROWS_WITH(saveFile(folder / "missing" / "file", ""), ContainsSubstring("No such file"));
    CHECK_THROWS_WITH(readFile(folder), ContainsSubstring("directory"));
  }
  fs::remove_all(folder);
}
