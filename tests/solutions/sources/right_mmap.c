/* It maps standard input, which only works if that is a regular file. */
#include <sys/mman.h>
#include <sys/stat.h>

#include "robot_walk.h"

int main(void) {
    struct stat input;
    fstat(0, &input);
    answer_all(mmap(NULL, input.st_size, PROT_READ, MAP_PRIVATE, 0, 0));
}
