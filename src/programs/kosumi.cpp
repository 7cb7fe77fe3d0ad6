#include "kosumi/cli/run.hpp"

int main(int count, char** arguments) {
    return kosumi::cli::run({arguments + 1, arguments + count});
}
