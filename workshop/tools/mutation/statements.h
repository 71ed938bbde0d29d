/* Edits to whole statements. */
#ifndef STATEMENTS_H
#define STATEMENTS_H

#include "mutation/edits.h"

/* Adds edits that drop a statement, move one across a brace, or cut a loop short. If the
 * editor asks for it, they also swap two that are next to each other. */
void changeStatements(Editor *editor, const Declaration *function);

#endif
