#include "tester/grade/intake/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/time.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <map>
#include <memory>

#include "tester/text.hpp"

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace tester {
namespace {

// libarchive gives names in the locale's encoding, and the C locale has no accents.
class Utf8Locale {
 public:
  Utf8Locale() = default;
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    ::uselocale(before_);
    if (utf8_ != nullptr) ::freelocale(utf8_);
  }

 private:
#ifdef __APPLE__
  static constexpr const char* name = "UTF-8";
#else
  static constexpr const char* name = "C.UTF-8";
#endif
  locale_t utf8_ = ::newlocale(LC_CTYPE_MASK, name, nullptr);
  locale_t before_ = ::uselocale(utf8_);
};

// Windows and macOS allow 255 letters in a name, and Linux only 255 bytes.
std::string short_enough(const std::string& name) {
  constexpr std::size_t max_name_bytes = 255;
  if (name.size() <= max_name_bytes) return name;
  const auto start_of_letter = [&](std::size_t at) {
    while (at > 0 && (static_cast<unsigned char>(name[at]) & 0xc0U) == 0x80) --at;
    return at;
  };
  const std::size_t end = std::max(start_of_letter(name.size() - 50), name.size() - 53);
  return fmt::format("{}~{}~{}", name.substr(0, start_of_letter(150)), checksum_text(name), name.substr(end));
}

class Unpacker {
 public:
  Unpacker(const fs::path& archive, fs::path to, Allowance& allowance)
      : name_(archive.filename()), to_(std::move(to)), allowance_(allowance) {
    for (const auto support :
         {archive_read_support_format_zip, archive_read_support_format_tar, archive_read_support_format_7zip,
          archive_read_support_format_rar, archive_read_support_format_rar5, archive_read_support_filter_gzip,
          archive_read_support_filter_bzip2, archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
      support(reader_.get());
    }
    check(archive_read_open_filename(reader_.get(), archive.c_str(), buffer_.size()));
  }

  void unpack_all() {
    fs::create_directories(to_);
    archive_entry* entry = nullptr;
    while (check(archive_read_next_header(reader_.get(), &entry)) != ARCHIVE_EOF) {
      allowance_.check_time();
      const fs::path inside = place_of(archive_entry_pathname(entry));
      if (inside.empty() || std::ranges::any_of(inside, is_left_behind)) {
        // A compressed tar file can only be passed over by reading it, which must not go on for ever.
        if (archive_filter_count(reader_.get()) > 1) read_data([](std::string_view) {});
      } else {
        unpack_entry(entry, inside);
      }
    }
    make_links();
  }

 private:
  [[noreturn]] void refuse(std::string_view reason) const {
    throw Unclear(fmt::format("{} cannot be unpacked: {}.", name_, reason));
  }

  // A warning is about such things as owners, which are not kept.
  int check(int status) const {
    const char* reason = archive_error_string(reader_.get());
    if (status < ARCHIVE_WARN) refuse(reason != nullptr ? reason : "it is damaged");
    return status;
  }

  // PowerShell separates folders by backslashes.
  fs::path place_of(const char* name) const {
    if (name == nullptr) refuse("a file's name cannot be read");
    fs::path inside;
    for (const std::string& part : split(replaced(name, "\\", "/"), '/')) {
      if (part == "..") refuse(fmt::format("{} lies outside it", name));
      if (!part.empty() && part != ".") inside /= short_enough(part);
    }
    return inside;
  }

  void unpack_entry(archive_entry* entry, const fs::path& inside) {
    allowance_.take_file();
    if (archive_entry_is_encrypted(entry) != 0) refuse("it has a password");
    const fs::path path = to_ / inside;
    const std::string_view name = archive_entry_pathname(entry);
    if (archive_entry_filetype(entry) == AE_IFDIR || name.ends_with('\\')) {
      make_folders(inside);
      return;
    }
    make_folders(inside.parent_path());
    if (const char* target = archive_entry_symlink(entry)) {
      links_[inside] = target;
    } else if (const char* first = archive_entry_hardlink(entry)) {
      copy_linked_file(to_ / place_of(first), path);
    } else if (archive_entry_filetype(entry) == AE_IFREG) {
      write_regular_file(entry, path);
    }
  }

  // Folders that no entry names count too, or one long name could make thousands.
  void make_folders(const fs::path& inside) {
    if (inside.empty() || fs::is_directory(to_ / inside)) return;
    if (!fs::is_directory(to_ / inside.parent_path())) {
      allowance_.take_file();
      make_folders(inside.parent_path());
    }
    fs::create_directory(to_ / inside);
  }

  // As a copy, since each later copy of the submission has it twice.
  void copy_linked_file(const fs::path& first, const fs::path& path) {
    if (!fs::is_regular_file(first) || first == path) return;
    allowance_.take_bytes(fs::file_size(first));
    fs::copy_file(first, path, fs::copy_options::overwrite_existing);
    fs::last_write_time(path, fs::last_write_time(first));
  }

  void write_regular_file(archive_entry* entry, const fs::path& path) {
    const mode_t mode = (archive_entry_perm(entry) & S_IXUSR) != 0 ? 0755 : 0644;
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode));
    if (!file.is_open()) throw fs::filesystem_error("open", path, {errno, std::generic_category()});
    read_data([&](std::string_view piece) {
      allowance_.take_bytes(piece.size());
      write_file(file, path, piece);
    });
    // A zip file's times are those of its maker's time zone, and build tools trip over files from the future. So all
    // are moved back by more than any two zones differ, which keeps their order.
    constexpr time_t two_days = time_t{2} * 24 * 60 * 60;
    const timeval written{.tv_sec = std::max(archive_entry_mtime(entry) - two_days, two_days),
                          .tv_usec = static_cast<suseconds_t>(archive_entry_mtime_nsec(entry) / 1000)};
    ::futimes(file.get(), std::array{written, written}.data());
  }

  void read_data(const auto& take) {
    while (const la_ssize_t size = archive_read_data(reader_.get(), buffer_.data(), buffer_.size())) {
      if (size < 0) check(ARCHIVE_FATAL);  // a wrong checksum is only a warning to libarchive
      allowance_.check_time();
      take(std::string_view(buffer_.data(), static_cast<std::size_t>(size)));
    }
  }

  // Links come last, and all folders exist by then. So nothing is ever written through a link.
  void make_links() const {
    for (const auto& [inside, target] : links_) {
      if (fs::exists(fs::symlink_status(to_ / inside)))
        refuse(fmt::format("{} is both a link and something else", inside.string()));
      fs::create_symlink(target, to_ / inside);
    }
  }

  std::string name_;
  fs::path to_;
  Allowance& allowance_;
  Utf8Locale locale_;
  std::unique_ptr<archive, decltype(&archive_read_free)> reader_{archive_read_new(), archive_read_free};
  std::array<char, 65'536> buffer_{};
  std::map<fs::path, fs::path> links_;
};

}  // namespace

std::optional<std::string> archive_stem(const fs::path& file) {
  const std::string name = file.filename();
  std::string small = name;
  std::ranges::transform(small, small.begin(), [](unsigned char letter) { return std::tolower(letter); });
  for (const std::string_view ending :
       {".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".tar.zst", ".txz", ".tbz2", ".gz", ".7z", ".rar"}) {
    if (small.ends_with(ending) && name.size() > ending.size()) return name.substr(0, name.size() - ending.size());
  }
  return std::nullopt;
}

void unpack(const fs::path& archive, const fs::path& to, Allowance& allowance) {
  try {
    Unpacker(archive, to, allowance).unpack_all();
  } catch (const fs::filesystem_error& error) {
    throw Unclear(fmt::format("{} cannot be unpacked: {}: {}.", archive.filename().string(),
                              error.path1().lexically_relative(to).string(), error.code().message()));
  }
}

}  // namespace tester
