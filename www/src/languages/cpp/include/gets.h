// For programs that call gets. The judge's C library still has gets, and this one does not.
#include <stdio.h>

static inline char *gets(char *line) {
  int read = scanf("%[^\n]", line);
  if (read == 0) *line = '\0';
  getchar();
  return read == EOF ? NULL : line;
}
