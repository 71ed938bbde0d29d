/* The engine's headers, read once and cut into pieces. Everything else is derived from these. */
#ifndef LIBRARY_HEADERS_H
#define LIBRARY_HEADERS_H

#include "judge/declarations.h"

/* One declaration or directive, with the comments before it and the rest of its last line. */
typedef struct {
    const char *text;
    Tokens tokens;               /* of `text` */
    Declarations names;          /* with its tags, fields and constants */
    bool isInternal;             /* a comment that begins "Internal:" or "For step" covers it */
    const Declaration *function; /* NULL unless it is a function's prototype or definition */
} Piece;

typedef struct {
    Piece *pieces; /* each after all that it needs, with no include guards and no extern "C" */
    size_t count;
    List files;     /* the base name of each header */
    List includes;  /* the lines that include the C library's headers */
    List names;     /* keyOf every function, variable, type and enum constant */
    List constants; /* those of `names` that are enum constants */
    List macros;
    List fields;
} Headers;

/* These headers, and those of ours that they include. */
Headers readHeaders(List paths);

/* A file's text with no BOM or NUL byte, with LF for every line end, and with one at the end. */
const char *readCode(const char *path);

/* The name, or "tag NAME" after struct, union or enum, since C keeps those names apart. */
const char *keyOf(const Token *name);

#endif
