#include <cstdio>
#include <cstring>
#include <iostream>

#define BUG ""
#define HAS(name) (strcmp(BUG, name) == 0)

bool win[1001];

int main() {
    long n;
    if (HAS("int32")) {
        int small;
        std::cin >> small;
        n = small;
    } else {
        scanf("%ld", &n);
    }
    bool first = n % 2;
    if (HAS("two-stones")) first |= n <= 3;
    if (HAS("last-digits")) first = n % 1001 % 2;
    if (HAS("float")) first = (long)(float)n % 2;
    if (HAS("table-too-small")) {
        for (long i = 1; i <= n; i++) win[i] = !win[i - 1] || (i >= 3 && !win[i - 3]);
        first = win[n];
    }
    puts(first ? "SK" : "CY");
}
