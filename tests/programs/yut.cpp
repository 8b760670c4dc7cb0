#include <bits/stdc++.h>
using namespace std;

#define BUG ""
#define HAS(name) (strcmp(BUG, name) == 0)

// One list for each route. A piece changes route when it stops on a blue square.
vector<int> route[4] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40},
};
struct Piece { int r, i; } piece[4];
int dice[10];
long best;

bool finished(Piece p) { return p.i >= (int)route[p.r].size(); }
int score(Piece p) { return finished(p) ? 0 : route[p.r][p.i]; }

Piece turn_in(Piece p) {
    if (p.r == 0 && (p.i == 5 || p.i == 10 || p.i == 15)) return {p.i / 5, 0};
    return p;
}

bool same(Piece a, Piece b) {
    if (finished(a) || finished(b) || score(a) != score(b)) return false;
    if (HAS("same-score-blocks") || (a.r == b.r && a.i == b.i)) return true;
    if (HAS("unshared-squares")) return false;
    if (score(a) == 40) return !HAS("unshared-40");
    return a.r && b.r && a.i && b.i && (score(a) == 25 || score(a) == 30 || score(a) == 35);
}

void dfs(int turn, long total) {
    if (turn == 10) { best = max(best, total); return; }
    for (int k = 0; k < (HAS("three-pieces") ? 3 : 4); k++) {
        Piece was = piece[k], now = was;
        if (finished(was)) continue;
        if (HAS("inner-30-blue") && score(now) == 30) now = {3, 0};
        for (int hop = 0; hop < dice[turn]; hop++) {
            now.i++;
            if (HAS("blue-in-passing")) now = turn_in(now);
        }
        now = turn_in(now);
        bool blocked = false;
        for (int other = 0; other < 4; other++) blocked |= other != k && same(now, piece[other]);
        if (blocked) {
            if (HAS("blocked-passes")) dfs(turn + 1, total);
            continue;
        }
        piece[k] = now;
        dfs(turn + 1, total + score(now));
        if (HAS("half-undo")) piece[k].i = was.i; else piece[k] = was;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
#ifndef ONLINE_JUDGE
    if (FILE *local = fopen("input.txt", "r")) fclose(local);
#endif
    for (int &roll : dice) cin >> roll;
    dfs(0, 0L);
    cout << best << endl;
}
