// Stones: a move takes 1 or 3, both odd, so every move flips the parity of the pile.
// The pile ends at 0, which is even: the first player makes the last move exactly when N is odd.
#include <iostream>
using namespace std;

int main() {
    long long n;  // Up to 10^12, which an int cannot hold.
    cin >> n;
    cout << (n % 2 == 1 ? "SK" : "CY") << '\n';
}
