#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "jobs/job.hpp"
#include "plot/scene.hpp"

struct ImDrawList;

namespace clusterlab::ui {

/// What a file is opened for: to be the lab's data, or to have its rows assigned to the clusters.
enum class FileUse : std::uint8_t { Data, NewRows };

/// Whether an address works only on this computer.
inline bool isOnlyLocal(std::string_view address) {
  return address.starts_with("file:") || address.contains("//localhost") || address.contains("//127.0.0.1") ||
         address.contains("//0.0.0.0") || address.contains("//[::");
}

/// What the UI asks of the browser or the desktop.
class Host {
 public:
  virtual ~Host() = default;

  /// Whether the controls are mirrored by real ones, which then do the typing and move the focus on Tab.
  virtual bool mirrorsControls() const = 0;

  /// Without a page there is no author but the user, whose own link or saved lab then replaces the lab, locks and all.
  virtual bool isInAPage() const { return true; }

  /// Lets the user choose a file, which arrives through App::open.
  virtual void pickFile(FileUse use) = 0;
  /// Offers `contents` as a file. Where that is denied, the host calls App::showText instead.
  virtual void saveFile(std::string_view name, std::string_view mediaType, std::string contents) = 0;
  /// Where the clipboard is denied, the host calls App::showText instead.
  virtual void copy(std::string text) = 0;
  virtual void openLink(std::string_view address) = 0;

  /// The address of the web app, to which a link adds "#" and the lab's state. Empty when none is known.
  virtual std::string appAddress() const = 0;
  /// The address of the folder of lessons, ending in "/". Empty when there is none.
  virtual std::string lessonsAddress() const = 0;
  /// The whole app as one HTML file that opens on `state`. Empty when this host cannot make one.
  virtual std::string standalonePage(std::string_view state) const = 0;
  /// The text of clusterlab.js, or empty likewise.
  virtual std::string appScript() const { return ""; }
  /// A file by its address from the folder of lessons: unset while it is on its way, and empty if it cannot be had.
  virtual std::optional<std::string> lessonFile(const std::string& /*address*/) { return ""; }

  /// Adds a command to `list` that draws a cloud or an image from the GPU's copy, within the list's clip rectangle.
  virtual void drawBulk(ImDrawList& list, const plot::Bulk& bulk) = 0;
  /// The job of making a PNG file of `list`, which was drawn this frame from (0, 0) to (width, height) pixels.
  virtual jobs::Call<std::string> png(ImDrawList& list, int width, int height) = 0;

  /// Fires an event of this name on the lab's element, with the JSON as its detail. The desktop has no one to tell.
  virtual void emit(std::string_view /*name*/, std::string_view /*json*/) {}

  /// Whether the lab holds one problem of a package, with another after it.
  virtual bool hasNextProblem() const { return false; }
  virtual void showNextProblem() {}

  /// Keeps a short text through a reload of the page. Empty text forgets it. Unless it is private, it may go to a
  /// course platform, and the lab's state with it.
  virtual void remember(const std::string& /*key*/, const std::string& /*words*/, bool /*isPrivate*/) {}
  virtual std::string recall(const std::string& /*key*/) const { return ""; }

  /// Draws the host's own dialogs, such as the desktop's file picker, after the rest of a frame.
  virtual void drawDialogs(class Widgets& /*widgets*/) {}
};

} // namespace clusterlab::ui
