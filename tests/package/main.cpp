#include <kosumi/cli/run.hpp>

int main() {
    return kosumi::cli::run({"--version"});
}
