#pragma once

#include "kosumi/review/studied_games.hpp"

#include <mutex>

namespace kosumi::review {

/// Remembers what a tutor found, in a file for each answer. A file is named after all that its
/// answer depends on, and is written whole or not at all, so any number of runs may share the
/// folder without a lock. A damaged file is made anew. Thread-safe.
class StudyStore {
public:
    /// With an empty data folder, nothing is remembered.
    explicit StudyStore(const std::filesystem::path& data_folder);

    /// `signature` is the tutor's. These call `work` if the answer is not known yet.
    GameStudy study(const StudiedGame& game, std::string_view signature,
                    const std::function<GameStudy()>& work);
    std::optional<Lesson> lesson(const StudiedGame& game, std::string_view signature,
                                 const Lapse& lapse,
                                 const std::function<std::optional<Lesson>()>& work);

    /// Why something could not be stored. Empty if all was.
    std::string failure() const;

private:
    using Numbers = std::vector<int>;
    /// `decode` throws an InputError for numbers that make no sense.
    template <typename Decode>
    auto remembered(const std::string& key, const std::function<Numbers()>& work,
                    const Decode& decode);

    std::filesystem::path folder_;
    mutable std::mutex lock_;
    std::string failure_;
};

} // namespace kosumi::review
