/* The compiler named by CC, and the options that work with it. */
#ifndef TOOLCHAIN_H
#define TOOLCHAIN_H

#include "base/hash.h"
#include "base/list.h"

/* build/NAME-OF-CC: one for each compiler. */
const char *buildFolder(void);

List compilerWords(void);
List sanitizerFlags(void);   /* empty if programs built with them do not run here */
List strictnessFlags(void);  /* those that make a slip show the same way everywhere */
List quickCheckFlags(void);  /* for a file that is compiled on every save */
List trustedCodeFlags(void); /* for the suites and given/, which need fewer checks */
List linkerFlags(void);
List checkCompileFlags(void);
List checkLinkFlags(void);

/* The files in "x: a.c b\ c.h", as the compiler writes it for make. */
List filesInRule(const char *rule);

/* The path is absolute, with no link in it. */
bool isSystemHeader(const char *path);

/* Changes when the compiler does. */
uint64_t toolchainHash(void);

#endif
