#include "kosumi/records/saver.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>
#include <utility>

namespace kosumi::records {

bool Saver::attempt(const std::function<void(FolderLock::Patience)>& write) {
    // On a busy computer the queue for the lock can be seconds long, and a GUI may kill the engine
    // before there is another try. But a lock that is never released must not hold up every move.
    constexpr FolderLock::Patience brief_wait{250};
    try {
        write(is_hurried_ || has_failed_ ? brief_wait : FolderLock::full_patience);
        has_failed_ = false;
        if (std::exchange(has_warned_, false)) warn_("The game is being saved again.");
        return true;
    } catch (const InputError& error) {
        has_failed_ = true;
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

void Saver::retry(FolderLock::Patience patience) {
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
