// Each line printed is a variable as the program finds it. The recording must show the same at that step.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define SEE(x) printf(#x "=%lld\n", (long long)x)
#define SEE3(x) printf(#x "=[%d, %d, %d]\n", x[0], x[1], x[2])

typedef struct Node { int score; struct Node *next; } Node;
typedef struct { int at[3]; } State;
int order[3];

int compare(const void *a, const void *b) { SEE3(order); return *(int *)a - *(int *)b; }
void exchange(int *a, int *b) { int held = *a; *a = *b; *b = held; }
State moved(State state, int who) {
  state.at[who]++;
  printf("state={at: [%d, %d, %d]}\n", state.at[0], state.at[1], state.at[2]);
  return state;
}
int count(void) { static int calls; calls++; printf("count::calls=%d\n", calls); return calls; }

void unset(void) {
  int a[3]; a[0] = 2; a[1] = 1; qsort(a, 2, sizeof(int), compare); printf("a=[%d, %d, <unset>]\n", a[0], a[1]);
  struct { char name[3]; int score; } who; strcpy(who.name, "a"); puts("who={name: ['a', 0, <unset>], score: <unset>}");
  char letters[2], word[3], narrow[5] = {1, 1, 1, 1, 1}; int missing;
  scanf(" %c %*d%% %[yz] %d %d", letters, word, narrow, &missing);
  puts("letters=['x', <unset>]\nword=['y', 0, <unset>]\nnarrow=[0, 0, 0, 0, 1]\nmissing=<unset>");
  int *heap = malloc(2 * sizeof(int)); heap[0] = 1; puts("heap=[1, <unset>]");
  int sum, late;
  for (int i = 0; i < 3; i++) sum += a[0];
  sum = a[1] + a[2];
  sum = heap[0] + heap[1];
  late = 1; sum = late + who.name[0];
}

int main(void) {
  long n; int x = 1, y = 2;
  scanf("%ld %d %d %d", &n, order, order + 1, &order[2]); SEE(n); SEE3(order);
  qsort(order, 3, sizeof(int), compare); SEE3(order);
  exchange(&x, &y); exchange(order, &order[2]); SEE(x); SEE(y); SEE3(order);
  State before = {{1, 2, 3}}, after = moved(before, 1);
  printf("before={at: [1, %d, 3]}\nafter={at: [1, %d, 3]}\n", before.at[1], after.at[1]);
  int *heap = calloc(2, sizeof(int));
  heap[1] = 4; heap = realloc(heap, 3 * sizeof(int)); heap[2] = 5; SEE3(heap);
  Node *head = malloc(sizeof(Node));
  head->score = 2; head->next = malloc(sizeof(Node)); head->next->score = 4; head->next->next = NULL;
  printf("head={score: %d, next: {score: %d, next: NULL}}\n", head->score, head->next->score);
  char word[3]; strcpy(word, "a,"); strtok(word, ",");
  printf("word=['%c', %d, %d]\n", word[0], word[1], word[2]);
  int *cursor = &order[1]; printf("cursor=&order[%d]\n", (int)(cursor - order));
  count(); count();
  switch (x) { case 2: y = 7; case 3: y++; break; default: y = 0; } SEE(y);
  do x--; while (x > -2);
  SEE(x);
  unset();
}
