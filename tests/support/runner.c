/* Runs a step's tests, and writes down what Criterion says of each: see guard.h.

   Criterion has a main of its own, but a learner's main would replace it in silence.
   This one collides with theirs instead, and the linker says so. */
#include <criterion/criterion.h>
#include <criterion/hooks.h>
#include <criterion/stats.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/buffer.h"

static void write_record(const struct criterion_test *test, const char *ending,
                         const char *text)
{
    char *path = string_printf("%s.%s.%s", test->category, test->name, ending);
    FILE *file = fopen(path, "w");
    if (file == NULL || fputs(text, file) == EOF || fclose(file) != 0) {
        perror(path);
        exit(2);
    }
    free(path);
}

ReportHook(POST_TEST)(struct criterion_test_stats *stats)
{
    if (stats->test_status == CR_STATUS_PASSED) {
        write_record(stats->test, "passed", "");
    }
    /* The newest comes first, so the first failure is the last to be written. */
    for (struct criterion_assert_stats *a = stats->asserts; a != NULL; a = a->next) {
        if (!a->passed) {
            const bool has_words = a->message != NULL && *a->message != '\0';
            write_record(stats->test, "failed",
                         has_words ? a->message : "An expectation did not hold.");
        }
    }
}

/* Debian's Criterion compares strings with libgit2, which on starting has this function
   read every TLS certificate on the machine. That took half of each test's time, for a
   network that no test uses. Ours takes its place, and reads none. */
int mbedtls_x509_crt_parse_file(void *certificates, const char *path);
int mbedtls_x509_crt_parse_file(void *certificates, const char *path)
{
    (void)certificates, (void)path;
    return 0;
}

int main(int argc, char **argv)
{
    struct criterion_test_set *tests = criterion_initialize();
    if (criterion_handle_args(argc, argv, true)) {
        criterion_run_all_tests(tests);
    }
    criterion_finalize(tests);
    return 0;
}
