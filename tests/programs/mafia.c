#include <stdio.h>
#include <string.h>

#define BUG ""
#define HAS(name) (strcmp(BUG, name) == 0)

int n, me, best, guilt[16], r[16][16];
char seen[1 << 16];

void apply(int i, int sign) {
    for (int j = 0; j < n; j++) guilt[j] += sign * r[i][j];
}

void go(int alive, int count, int nights, int is_day) {
    if (!(alive >> me & 1) || count == 1) {
        if (nights > best) best = nights;
        return;
    }
    if (HAS("memo-alive-only")) {
        if (seen[alive]) return;
        seen[alive] = 1;
    }
    if (is_day) {
        int top = -1;
        for (int i = 0; i < n; i++) {
            if (!(alive >> i & 1)) continue;
            if (top < 0 || guilt[i] > guilt[top] || (HAS("tie-to-highest") && guilt[i] == guilt[top])) top = i;
        }
        if (HAS("wrong-tie") && guilt[top] == guilt[me]) top = me;
        if (HAS("day-changes-guilt")) apply(top, 1);
        go(alive ^ 1 << top, count - 1, nights, 0);
        if (HAS("day-changes-guilt")) apply(top, -1);
        return;
    }
    int cheapest = -1;
    for (int i = 0; i < n; i++)
        if (i != me && alive >> i & 1 && (cheapest < 0 || r[i][me] < r[cheapest][me])) cheapest = i;
    for (int i = 0; i < (HAS("three-victims") ? 3 : n); i++) {
        if (i == me || !(alive >> i & 1) || (HAS("greedy") && i != cheapest)) continue;
        apply(i, 1);
        go(alive ^ 1 << i, count - 1, nights + 1, 1);
        if (!HAS("not-undone")) apply(i, -1);
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", guilt + i);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", HAS("r-transposed") ? &r[j][i] : &r[i][j]);
    scanf("%d", &me);
    if (HAS("one-based")) me--;
    go((1 << n) - 1, n, 0, HAS("night-first") ? 0 : n % 2);
    printf("%d", best);
    return 0;
}
