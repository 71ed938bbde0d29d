/* Lists of strings, and text as a list of lines or words. */
#ifndef LIST_H
#define LIST_H

#include "base/text.h"

/* A list of strings that starts as {0}. A NULL follows the last item, so items can be an argv. */
typedef struct {
    const char **items;
    size_t count, capacity;
} List;

void push(List *list, const char *item);
void pushOnce(List *list, const char *item); /* adds nothing that is there already, or NULL */
void pushAll(List *list, List more);
bool listHas(List list, const char *item);
List splitLines(const char *text); /* keeps empty lines; LF or CRLF */
List splitWords(const char *text);
char *joined(List list, const char *separator);

/* The lines under a Markdown heading, up to the next one of its level. A level is "## ", say. */
List sectionOf(List lines, const char *level, const char *title);

/* The rest of the first line that starts with "key: ", or NULL. */
const char *fieldOf(const char *text, const char *key);

#endif
