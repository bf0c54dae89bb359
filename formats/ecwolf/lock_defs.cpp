#include "formats/ecwolf/lock_defs.h"

namespace ww {
namespace {

Lock readLock(Scanner& scanner) {
    Lock lock;
    for (scanner.expect("{"); scanner.inBlock();) {
        const Token word = scanner.nextName();
        if (word.is("message") || word.is("remotemessage") || word.is("lockedsound")) {
            scanner.nextName();
        } else if (word.is("mapcolor")) {
            for (int part = 0; part < 3; ++part)
                scanner.number();
        } else if (word.is("any")) {
            lock.emplace_back();
            for (scanner.expect("{"); scanner.inBlock();)
                lock.back().push_back(scanner.nextName().text);
        } else {
            lock.push_back({word.text});
        }
    }
    return lock;
}

}  // namespace

std::map<int, Lock> readLockDefs(ScriptFiles& files) {
    const std::vector<std::string> gold{"GoldKey"};
    const std::vector<std::string> silver{"SilverKey"};
    std::map<int, Lock> locks{{1, Lock{gold}}, {2, Lock{silver}}, {101, Lock{gold, silver}}};
    const auto readStatement = [&](Scanner& scanner) {
        if (scanner.take("clearlocks")) {
            locks.clear();
            return;
        }
        scanner.expect("lock");
        const int number = scanner.integer(1, 254);
        const bool isForThisGame = scanner.peek().is("{") || scanner.nextName().is("wolf3d");
        if (Lock lock = readLock(scanner); isForThisGame)
            locks[number] = std::move(lock);
    };
    files.readAll("LOCKDEFS", {{"lock", "clearlocks"}, readStatement});
    return locks;
}

}  // namespace ww
