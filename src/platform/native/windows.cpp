// Arguments, the environment and the C library's file names are UTF-8 here too, since windows.manifest asks for that.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <vector>

#include "core/error.hpp"
#include "platform/native/c_file.hpp"
#include "platform/native/files.hpp"
#include "platform/native/system.hpp"

namespace clusterlab::native {
namespace {

namespace fs = std::filesystem;

constexpr DWORD longestPath = 32'768;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle openToWrite(const fs::path& path, DWORD disposition, DWORD alsoTo = 0, SECURITY_ATTRIBUTES* rights = nullptr) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE | alsoTo, FILE_SHARE_READ | FILE_SHARE_WRITE, rights,
                            disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
  return {file == INVALID_HANDLE_VALUE ? nullptr : file, CloseHandle};
}

bool fill(const Handle& file, std::string_view contents) {
  for (DWORD written = 0; !contents.empty(); contents.remove_prefix(written)) {
    const DWORD piece = std::min<std::size_t>(contents.size(), 1 << 24);
    if (!WriteFile(file.get(), contents.data(), piece, &written, nullptr)) return false;
  }
  return true;
}

/// While this is set, the file goes when it is closed, however the process ends.
bool setVanishing(const Handle& file, bool vanishing) {
  FILE_DISPOSITION_INFO disposition{vanishing};
  return SetFileInformationByHandle(file.get(), FileDispositionInfo, &disposition, sizeof disposition);
}

/// Who may use the file. Empty where the disk does not say.
std::vector<char> rightsTo(const Handle& file) {
  DWORD size = 0;
  GetKernelObjectSecurity(file.get(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> rights(size);
  if (!GetKernelObjectSecurity(file.get(), DACL_SECURITY_INFORMATION, rights.data(), size, &size)) rights.clear();
  return rights;
}

/// The path that `ask` writes to a buffer, giving its length. Empty if it fails.
fs::path pathFrom(auto ask) {
  std::wstring path(longestPath, 0);
  const DWORD length = ask(path.data());
  path.resize(length < longestPath ? length : 0);
  return path;
}

std::error_code windowsError() { return {static_cast<int>(GetLastError()), std::system_category()}; }

} // namespace

void saveFile(const fs::path& path, std::string_view contents) {
  const auto check = [&](bool succeeded, const fs::path& draft = {}) {
    if (succeeded) return;
    const std::error_code cause = windowsError();
    if (!draft.empty()) DeleteFileW(draft.c_str());
    fail("Cannot save {}: {}.", path.string(),
         cause.value() == ERROR_SHARING_VIOLATION ? "It is open in another program" : cause.message());
  };
  fs::path target = path;
  std::vector<char> rights;
  if (const Handle old = openToWrite(path, OPEN_EXISTING)) {
    // A pipe or a device is written to, not replaced.
    if (GetFileType(old.get()) != FILE_TYPE_DISK) return check(fill(old, contents));
    rights = rightsTo(old);
    if (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) { // A symbolic link stays a link.
      target = pathFrom([&](wchar_t* into) { return GetFinalPathNameByHandleW(old.get(), into, longestPath, 0); });
    }
  } else {
    check(GetLastError() == ERROR_FILE_NOT_FOUND);
  }

  const fs::path draft = fs::path(target).replace_filename(text(".clusterlab-{}.part", GetCurrentProcessId()));
  SECURITY_ATTRIBUTES asBefore{sizeof asBefore, rights.empty() ? nullptr : rights.data(), FALSE};
  {
    const Handle file = openToWrite(draft, CREATE_ALWAYS, DELETE, &asBefore);
    check(file != nullptr);
    setVanishing(file, true);
    check(fill(file, contents) && FlushFileBuffers(file.get()));
    setVanishing(file, false);
  }
  const auto replace = [&] {
    return MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
  };
  // A virus scanner may hold either file for a moment.
  for (int tries = 0; tries < 10; ++tries, Sleep(50)) {
    if (replace()) return;
  }
  check(replace(), draft);
}

void prepareStandardStreams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    // A console stays in text mode, in which Ctrl+Z ends the input.
    if (const int number = _fileno(stream); number >= 0 && !_isatty(number)) _setmode(number, _O_BINARY);
  }
}

/// The console's code page is left alone, since other programs share it.
bool print(std::FILE* stream, std::string_view bytes) {
  if (_fileno(stream) < 0) return false;
  HANDLE console = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  DWORD unused = 0;
  if (!GetConsoleMode(console, &unused)) return writeAll(stream, bytes);
  std::wstring units(bytes.size(), 0);
  units.resize(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), bytes.size(), units.data(), units.size()));
  return units.empty() || WriteConsoleW(console, units.data(), units.size(), &unused, nullptr);
}

fs::path programPath() {
  return pathFrom([](wchar_t* into) { return GetModuleFileNameW(nullptr, into, longestPath); });
}

/// std::filesystem would take \\server\share for a folder of the present drive.
fs::path fullPath(const fs::path& path) {
  fs::path full = pathFrom([&](wchar_t* into) { return GetFullPathNameW(path.c_str(), longestPath, into, nullptr); });
  if (full.empty()) throw fs::filesystem_error("", path, windowsError());
  return full.has_filename() ? full : full.parent_path();
}

} // namespace clusterlab::native
