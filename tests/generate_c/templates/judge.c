/* UVa 227 "Puzzle". Generated with RUSTC.
   Do not edit: in the uva227 project, `COMMAND`
   regenerates it. The assembly is the uva227 engine, compiled from Rust, with
   macros for its frequent tokens. The C code only does I/O. */

#if !defined(__x86_64__) || !defined(__linux__) || defined(__ILP32__)
#error "this file can be submitted, but compiles only on x86-64 Linux"
#else

#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

void uva227_solve(const char *input, size_t size);

__attribute__((used)) void uva227_write(const char *text, size_t size) {
    fwrite(text, 1, size, stdout);
}

#ifdef __cplusplus
}
#endif

int main(void) {
    static char buffer[1 << 16];
    char *input = NULL;
    size_t size = 0, capacity = 0;
    while (size == capacity) {
        capacity = 2 * capacity + sizeof buffer;
        input = (char *)realloc(input, capacity);
        if (!input) abort();
        size += fread(input + size, 1, capacity - size, stdin);
    }
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    uva227_solve(input, size);
    return 0;
}

#define STRING(...) #__VA_ARGS__
#define LINE(...) STRING(__VA_ARGS__) "\n"
ASSEMBLY

#endif
