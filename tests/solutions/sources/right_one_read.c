/* It takes all its input with one read, into 100 MiB of stack. A pipe would give it only the first part. */
#include <unistd.h>

#include "robot_walk.h"

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    char text[100 << 20];
    text[read(0, text, sizeof text - 1)] = 0;
    answer_all(text);
}
