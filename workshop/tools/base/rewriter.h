/* A copy of a text with some parts replaced. It is written from its start to its end. */
#ifndef REWRITER_H
#define REWRITER_H

#include "base/text.h"

/* It must stay where it is until it is finished. */
typedef struct {
    Draft draft;
    const char *source;
    size_t copied; /* how much of the source has been written or replaced */
} Rewriter;

void startRewriting(Rewriter *rewriter, const char *source);

/* Puts the text in place of the source's bytes from `start` up to `end`. False, with no change, if
 * `start` is before the end of the last replacement. */
bool replaceBytes(Rewriter *rewriter, size_t start, size_t end, const char *text);

char *finishRewriting(Rewriter *rewriter);

#endif
