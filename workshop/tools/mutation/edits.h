/* Small changes to C source. `scripts/author mutate` makes them to a right answer, to test a suite.
 * `make hint` makes them to a wrong answer, to find the line with the slip. */
#ifndef EDITS_H
#define EDITS_H

#include "judge/declarations.h"

typedef struct {
    const Token *first, *last; /* the tokens that are replaced */
    const char *replacement;
    int line; /* of the code that changes or moves */
} Edit;

typedef struct {
    Edit *items;
    size_t count;
} Edits;

/* Collects the edits of one source text. */
typedef struct {
    const char *source;
    Edits edits;
    bool swapsStatements; /* only for a repair: most such swaps of a right answer change nothing */
} Editor;

/* More than this could not be tried in a hint's few seconds, so a huge file gets no more. */
enum { MOST_EDITS = 6000 };

/* Leaves out an edit that changes nothing, or that is there already. */
void addEdit(Editor *editor, const Token *first, const Token *last, const char *replacement);
bool isFull(const Editor *editor);

const char *textBetween(const Editor *editor, const Token *first, const Token *last);
char *withEdit(const char *source, const Edit *edit);
bool isWithin(const Edit *edit, Declarations definitions);

/* The last token of the statement that starts here, with its block and its else. */
const Token *endOfStatement(const Token *first);

#endif
