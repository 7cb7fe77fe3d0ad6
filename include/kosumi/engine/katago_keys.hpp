#pragma once

#include "kosumi/engine/settings.hpp"
#include "kosumi/support/flat_json.hpp"

/// Kosumi's settings under KataGo's names, for its configs, `kata-set-param` and
/// `overrideSettings`. A key may have any letter case.
namespace kosumi::engine {

/// The release of KataGo whose protocols Kosumi speaks. Clients switch features on by it.
inline constexpr std::string_view katago_version = "1.16.4";

/// KataGo's list of its networks, from which a client learns that it may ask for a human profile.
inline constexpr std::string_view models_as_json =
    R"([{"internalName":"Kosumi","maxBatchSize":1,"name":"Kosumi","usesHumanSLProfile":false,)"
    R"("usingFP16":"false","version":0},{"internalName":"Kosumi ranks","maxBatchSize":1,)"
    R"("name":"Kosumi ranks","usesHumanSLProfile":true,"usingFP16":"false","version":0}])";

// Both are false for a key that means nothing to Kosumi, and throw an InputError for a bad value.
bool set_katago_key(Preferences& preferences, std::string_view key, std::string_view value);
/// Also takes the keys that one query cannot change, such as the threads.
bool set_katago_key(Settings& settings, std::string_view key, std::string_view value);

/// Makes the level obey the limits and the human profile, where they differ from `before`.
void play_as_preferred(Settings& settings, const Preferences& before);

/// For a running engine: the keys take effect on the level too. Throws an InputError, also for an
/// unknown key.
Settings with_katago_keys(Settings settings, const KeysAndValues& changes);
/// Every key, with the value in force.
KeysAndValues katago_keys_of(Settings settings);

} // namespace kosumi::engine
