#include "base/rewriter.h"

void startRewriting(Rewriter *rewriter, const char *source) {
    *rewriter = (Rewriter){.source = source};
    startDraft(&rewriter->draft);
}

bool replaceBytes(Rewriter *rewriter, size_t start, size_t end, const char *text) {
    if (start < rewriter->copied) {
        return false;
    }
    fwrite(rewriter->source + rewriter->copied, 1, start - rewriter->copied,
           rewriter->draft.stream);
    fputs(text, rewriter->draft.stream);
    rewriter->copied = end;
    return true;
}

char *finishRewriting(Rewriter *rewriter) {
    fputs(rewriter->source + rewriter->copied, rewriter->draft.stream);
    return finishDraft(&rewriter->draft);
}
