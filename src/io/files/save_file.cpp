// The bytes go to a new file beside the old one, which takes the old name only once it is complete.
#include <surefoot/io/save_file.hpp>

#include "io/refusal.hpp"

#include <cerrno>
#include <cstdio>

#if defined(_WIN32)
#include <io.h>
#else
#include <unistd.h>
#endif

namespace surefoot::io {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

// A new file is refused if the name is taken.
std::FILE* open_to_write(const fs::path& file, bool is_new) {
#if defined(_WIN32)
    return _wfopen(file.c_str(), is_new ? L"wbx" : L"wb");
#else
    return std::fopen(file.c_str(), is_new ? "wbx" : "wb");
#endif
}

std::error_code write_and_close(std::FILE* stream, std::string_view bytes) {
    std::error_code error;
    if ((!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size()) ||
        std::fflush(stream) != 0)
        error = last_error();
        // Without this, a power cut could keep the new name and lose the bytes.
#if defined(_WIN32)
    _commit(_fileno(stream));
#else
    fsync(fileno(stream));
#endif
    if (std::fclose(stream) != 0 && !error) error = last_error();
    return error;
}

// Also through a link whose target does not exist yet.
fs::path past_links(fs::path file) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int i = 0; i < most_links && fs::is_symlink(file, error); ++i)
        file = file.parent_path() / fs::read_symlink(file, error);
    return file;
}

std::error_code replace(const fs::path& file, std::string_view bytes, fs::file_status old) {
    constexpr int most_drafts = 1000;
    for (int i = 0; i < most_drafts; ++i) {
        const fs::path draft = file.parent_path() / (".surefoot-" + std::to_string(i) + ".part");
        std::FILE* stream = open_to_write(draft, true);
        if (stream == nullptr && errno == EEXIST) continue;
        if (stream == nullptr) break;

        std::error_code ignored;
        if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
        std::error_code error = write_and_close(stream, bytes);
        if (!error) fs::rename(draft, file, error);
        if (error) fs::remove(draft, ignored);
        return error;
    }
    return last_error();
}

}  // namespace

Loaded<> save_file(const fs::path& file, std::string_view bytes) {
    return catch_refusal(file, [&] {
        std::error_code error;
        const fs::file_status old = fs::status(file, error);
        if (file.empty()) refuse(0, "a file to be saved needs a name", ErrorCode::bad_value);
        if (fs::is_directory(old)) refuse(0, "is a folder, not a file", ErrorCode::file_access);
        if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
            refuse(0, "was not saved: it is read-only", ErrorCode::file_access);

        if (fs::is_other(old)) {
            // A pipe or a device is written to, never replaced.
            std::FILE* stream = open_to_write(file, false);
            error = stream == nullptr ? last_error() : write_and_close(stream, bytes);
        } else {
            error = replace(past_links(file), bytes, old);
        }
        if (error == std::errc::no_such_file_or_directory)
            refuse(0, "was not saved: its folder does not exist", ErrorCode::missing_file);
        if (error) refuse(0, "was not saved: " + error.message(), ErrorCode::file_access);
    });
}

}  // namespace surefoot::io
