// Mafia: try every victim each night, and undo each death afterwards. A day leaves no choice.
#include <algorithm>
#include <iostream>
using namespace std;

int n, eunjin;
int guilt[16], R[16][16];
bool dead[16];

// The most nights that Eunjin can still see, with `alive` players left.
int best(int alive) {
    if (dead[eunjin] || alive == 1) return 0;

    if (alive % 2 == 1) {
        // Day. Only a higher guilt displaces the accused, so a tie goes to the lowest number.
        int accused = -1;
        for (int i = 0; i < n; i++)
            if (!dead[i] && (accused < 0 || guilt[i] > guilt[accused])) accused = i;
        dead[accused] = true;
        int nights = best(alive - 1);
        dead[accused] = false;
        return nights;
    }

    // Night. Nothing beats lasting to the end, so the search stops there.
    int most = 0;
    for (int victim = 0; victim < n && most < alive / 2; victim++) {
        if (dead[victim] || victim == eunjin) continue;
        dead[victim] = true;
        for (int i = 0; i < n; i++) guilt[i] += R[victim][i];
        most = max(most, 1 + best(alive - 1));
        for (int i = 0; i < n; i++) guilt[i] -= R[victim][i];
        dead[victim] = false;
    }
    return most;
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> guilt[i];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> R[i][j];
    cin >> eunjin;
    cout << best(n) << '\n';
}
