/* The judge compiles a suite with -include of this file. Check cannot list a suite's tests, tell
 * how many assertions ran, or try a failed case again. So the kit takes these calls, and runs
 * the tests itself. */
#ifndef KIT_OBSERVED_H
#define KIT_OBSERVED_H

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define tcase_create observeCase
#define _tcase_add_test observeTest
#define tcase_add_checked_fixture observeFixture
#define tcase_add_unchecked_fixture observeFixture
#define suite_add_tcase observeJoining
#define _mark_point observeAssertion
#define _ck_assert_failed observeFailure
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#endif
