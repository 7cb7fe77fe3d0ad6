#include "kosumi/support/system.hpp"

extern "C" int kosumi_core_count() {
    return kosumi::core_count();
}
