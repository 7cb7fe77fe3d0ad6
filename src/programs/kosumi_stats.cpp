#include "kosumi/stats/run.hpp"

int main(int count, char** arguments) {
    return kosumi::stats::run({arguments + 1, arguments + count});
}
