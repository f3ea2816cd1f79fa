#include <windows.h>

#include <shellapi.h>
#include <shlwapi.h>

#include <cstdlib>

#include "platform/desktop/system.hpp"
#include "platform/native/system.hpp"

namespace clusterlab::desktop {
namespace {

namespace fs = std::filesystem;

fs::path folderIn(const wchar_t* variable) {
  const wchar_t* folder = _wgetenv(variable);
  return folder ? folder : L"C:\\";
}

std::wstring wide(const std::string& words) { return fs::path(words).native(); }

LRESULT CALLBACK onSessionMessage(HWND window, UINT message, WPARAM ending, LPARAM reason) {
  if (message == WM_ENDSESSION && ending) std::exit(0); // Windows may end the program as soon as this returns.
  return DefWindowProcW(window, message, ending, reason);
}

} // namespace

fs::path homeFolder() { return folderIn(L"USERPROFILE"); }

std::vector<fs::path> drives() {
  std::vector<fs::path> roots;
  const DWORD present = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if (present >> (letter - 'A') & 1) roots.emplace_back(std::string{letter, ':', '\\'});
  }
  return roots;
}

bool isHidden(const fs::path& path) { return GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_HIDDEN; }

std::string fileAddress(const fs::path& path) {
  std::wstring address(3 * path.native().size() + 16, 0);
  DWORD size = address.size();
  UrlCreateFromPathW(fs::path(path).make_preferred().c_str(), address.data(), &size, 0);
  return fs::path(address.c_str()).string();
}

bool openInBrowser(std::string address) { // NOLINT(performance-unnecessary-value-param): POSIX needs its own copy
  const HINSTANCE outcome = ShellExecuteW(nullptr, L"open", wide(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  return reinterpret_cast<INT_PTR>(outcome) > 32; // Less is an error's number.
}

std::string pngOnClipboard() {
  if (!OpenClipboard(nullptr)) return "";
  std::string png;
  HANDLE held = GetClipboardData(RegisterClipboardFormatW(L"PNG"));
  if (const void* bytes = held ? GlobalLock(held) : nullptr) {
    png.assign(static_cast<const char*>(bytes), GlobalSize(held));
    GlobalUnlock(held);
  }
  CloseClipboard();
  return png;
}

void tell(std::FILE* stream, const std::string& words) {
  if (native::print(stream, words)) return;
  MessageBoxW(nullptr, wide(words).c_str(), L"Cluster Lab", stream == stderr ? MB_ICONERROR : MB_OK);
}

/// GLFW passes on no such message, so an unseen window waits for it.
void listenForStop() {
  const WNDCLASSW kind{.lpfnWndProc = onSessionMessage, .lpszClassName = L"ClusterLabSession"};
  RegisterClassW(&kind);
  CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr);
}

bool isAskedToStop() { return false; }

std::vector<FontFile> fontFiles() {
  std::vector<FontFile> files;
  for (const char* name : {"segoeui.ttf", "seguisym.ttf", "msyh.ttc", "YuGothR.ttc", "malgun.ttf", "msjh.ttc",
                           "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf", "gadugi.ttf", "mmrtext.ttf"}) {
    files.push_back({folderIn(L"WINDIR") / "Fonts" / name});
  }
  return files;
}

std::span<char> mapFile(const fs::path& path) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return {};
  const DWORD size = GetFileSize(file, nullptr);
  HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, 0, nullptr);
  CloseHandle(file);
  if (!mapping) return {};
  void* bytes = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
  CloseHandle(mapping);
  return {static_cast<char*>(bytes), bytes ? size : 0};
}

} // namespace clusterlab::desktop
