#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "lab/lab.hpp"
#include "platform/desktop/file_dialog.hpp"
#include "platform/desktop/rescue.hpp"
#include "platform/desktop/system.hpp"
#include "platform/gl/renderer.hpp"
#include "ui/app.hpp"

namespace clusterlab::desktop {

/// The app together with what it needs of a desktop: files, the clipboard, links, and the questions that guard work.
class DesktopHost final : public ui::Host {
 public:
  explicit DesktopHost(lab::Lab& lab);

  ui::App& app() { return app_; }
  gl::Renderer& renderer() { return renderer_; }
  UnsavedWork& unsaved() { return unsaved_; }

  /// Says in the app what goes wrong.
  void open(const std::filesystem::path& file);
  void paste();
  /// Asks first if there is unsaved work.
  void quit();
  bool hasEnded() const { return quit_ || isAskedToStop(); }
  bool showsDialog() const { return fileDialog_ || discarding_ || !rescued_.empty(); }

  bool mirrorsControls() const override { return false; }
  bool isInAPage() const override { return false; }
  void pickFile(ui::FileUse use) override;
  void saveFile(std::string_view name, std::string_view mediaType, std::string contents) override;
  void copy(std::string words) override;
  void openLink(std::string_view address) override;
  std::string appAddress() const override { return ""; }
  std::string lessonsAddress() const override;
  std::string standalonePage(std::string_view state) const override;
  std::string appScript() const override;
  std::optional<std::string> lessonFile(const std::string& address) override;
  void drawBulk(ImDrawList& list, const plot::Bulk& bulk) override { renderer_.drawBulk(list, bulk); }
  jobs::Call<std::string> png(ImDrawList& list, int width, int height) override {
    return renderer_.png(list, width, height);
  }
  void drawDialogs(ui::Widgets& widgets) override;

 private:
  /// What waits for the user to decide about unsaved work.
  struct Discarding {
    std::string_view question;
    /// The latest is last, and is saved first.
    std::vector<model::Document> documents;
    std::function<void()> proceed;
  };

  void load(const std::filesystem::path& file);
  void openRescued(const std::filesystem::path& file);
  void askWhereToSave(std::string name, std::string contents, const model::Document& source,
                      std::function<void()> afterwards);
  void guardWork(Discarding discarding);
  void drawSaveQuestion(ui::Widgets& widgets, ui::Rect& rest);
  void drawRescueOffer(ui::Widgets& widgets, ui::Rect& rest);

  lab::Lab& lab_;
  UnsavedWork unsaved_{lab_};
  Rescue rescue_{unsaved_};
  /// The files of rescued work, until the user has answered the offer to open them.
  std::vector<std::filesystem::path> rescued_ = Rescue::files();
  /// Where the last file was opened or saved.
  std::filesystem::path folder_ = ".";
  std::optional<FileDialog> fileDialog_;
  std::optional<Discarding> discarding_;
  bool quit_ = false;
  ui::App app_;
  gl::Renderer renderer_;
};

} // namespace clusterlab::desktop
