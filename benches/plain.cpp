// The tightest plain search of yut that we could write: a table of landings, a bit for each taken
// square, and the depth unrolled by the compiler. It prunes nothing, so it visits every position.
//
// Reads games of ten rolls. Prints each answer, then the milliseconds that the searches took.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <vector>

// Volatile, or the compiler sees that the first four calls are equal and makes only one.
volatile int START = 0;
constexpr int FINISH = 32;
constexpr int RED[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                       18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
constexpr int POINTS[] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                          34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};

static uint8_t landings[6][33];
static const uint8_t *landings_on_turn[10];

// The finish's bit falls off the end of 32, so it is never taken.
static uint32_t bit(int square) { return uint32_t(1ull << square); }

template <int turn> static int search(int a, int b, int c, int d, uint32_t taken) {
    if constexpr (turn == 10) {
        return 0;
    } else {
        int best = 0;
        auto move = [&](int from, int x, int y, int z) {
            int to = landings_on_turn[turn][from];
            if (from == FINISH || taken & bit(to)) return;
            best = std::max(best, POINTS[to] + search<turn + 1>(to, x, y, z, (taken & ~bit(from)) | bit(to)));
        };
        move(a, b, c, d), move(b, a, c, d), move(c, a, b, d), move(d, a, b, c);
        return best;
    }
}

int main() {
    for (int from = 0; from < 33; from++) {
        int at = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : RED[from];
        for (int roll = 1; roll <= 5; roll++, at = RED[at]) landings[roll][from] = at;
    }
    std::vector<int> rolls, answers;
    for (int roll; scanf("%d", &roll) == 1;) rolls.push_back(roll);

    auto start = std::chrono::steady_clock::now();
    for (size_t game = 0; game + 10 <= rolls.size(); game += 10) {
        for (int turn = 0; turn < 10; turn++) landings_on_turn[turn] = landings[rolls[game + turn]];
        answers.push_back(search<0>(START, START, START, START, 0));
    }
    std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    for (int answer : answers) printf("%d\n", answer);
    printf("%f\n", took.count());
}
