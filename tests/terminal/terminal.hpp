#pragma once

#include "helpers/helpers.hpp"
#include "helpers/process.hpp"

namespace kosumi::test {

struct Terminal {
    TemporaryFolder folder;

    std::string run(std::vector<std::string> arguments, std::string_view input = "") const {
        arguments.insert(arguments.end(), {"--data-dir", folder.path().string()});
        const Finished finished = run_to_end(arguments, input);
        BOOST_CHECK_MESSAGE(finished.status == 0, finished.text);
        return finished.text;
    }
    std::string play(std::string_view input) const {
        return run({"kosumi", "play", "--seed", "1", "--player", "../碁"}, input);
    }
    std::string csv_rows() const {
        const std::string csv = run({"kosumi-stats", "--csv"});
        return csv.substr(csv.find('\n') + 1);
    }
};

} // namespace kosumi::test
