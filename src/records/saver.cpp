#include "kosumi/records/saver.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/folder_lock.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>
#include <utility>

namespace kosumi::records {

bool Saver::attempt(const std::function<void()>& write) {
    try {
        write();
        if (std::exchange(has_warned_, false)) warn_("The game is being saved again.");
        return true;
    } catch (const InputError& error) {
        if (!std::exchange(has_warned_, true))
            warn_(fmt::format("Warning: the game is not being saved. {}", error.what()));
        return false;
    }
}

void Saver::save_later(const SavedGame& saved, const GameFile& file) {
    unsaved_.push_back({saved, file});
}

void Saver::discard_later(const SavedGame& saved, const GameFile& file) {
    unsaved_.push_back({saved, file, true});
}

void Saver::retry(std::chrono::milliseconds patience) {
    std::vector<Unsaved> waiting = std::exchange(unsaved_, {});
    for (Unsaved& game : waiting) {
        try {
            if (game.is_discarded) {
                game.file.discard(game.saved, patience);
            } else {
                game.file.save_late(game.saved, patience);
            }
        } catch (const InputError&) {
            // One wait for a lock that is not released is enough.
            patience = {};
            unsaved_.push_back(std::move(game));
        }
    }
}

void Saver::close() {
    retry(FolderLock::full_patience);
    const auto results = std::count_if(unsaved_.begin(), unsaved_.end(), [](const Unsaved& game) {
        return game.saved.info.is_finished() && !game.is_discarded;
    });
    if (results > 0) warn_(fmt::format("{} could not be written.", count_of(results, "result")));
    unsaved_.clear();
}

} // namespace kosumi::records
