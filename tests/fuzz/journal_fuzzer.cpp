#include "formats/storage/transaction.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(journal) {
    const Journal journal = parseJournal(asText(input), "input").value_or(Journal());
    for (const auto& names : {journal.put, journal.removed}) {
        for (const std::string& name : names)
            fuzz::require(name != ".." && name.find_first_of("/\\") == std::string::npos);
    }
}
