#pragma once

#include <cstdint>
#include <filesystem>

namespace bankshot {

// Lets programs that share a folder take turns. The system lets go when the holder ends, however it ends.
class FileLock {
public:
    enum class IfTaken : bool { Wait, GiveUp };

    // Makes the file and the folders above it, if need be. Throws std::system_error.
    explicit FileLock(const std::filesystem::path& file, IfTaken if_taken = IfTaken::Wait);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    [[nodiscard]] bool held() const { return held_; }

private:
    std::intptr_t handle_ = 0;
    bool held_ = false;
};

// Held by whoever changes a file that all the servers of this data folder use.
[[nodiscard]] inline FileLock lock_folder(const std::filesystem::path& folder) {
    return FileLock{folder / "folder.lock"};
}

}  // namespace bankshot
