/* All that is left of libcheck once the kit has observed a suite: the kit keeps the list of tests,
 * and runner.c gives each one its instance. */
#include "base/text.h"
#include "kit/host.h"

Suite *suite_create(const char *name) {
    (void)name;
    return allocate(1, 1);
}

TCase *tcase_create(const char *name) {
    (void)name;
    return allocate(1, 1);
}

void suite_add_tcase(Suite *s, TCase *tc) {
    (void)s, (void)tc;
}

void tcase_set_timeout(TCase *tc, double timeout) {
    (void)tc, (void)timeout;
}

void tcase_set_tags(TCase *tc, const char *tags) {
    (void)tc, (void)tags;
}
