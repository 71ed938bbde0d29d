/* CSV files, as a course site or a spreadsheet saves them. */
#ifndef SPREADSHEET_H
#define SPREADSHEET_H

#include "base/list.h"

/* The first row is the header, and every row is as long as that. */
typedef struct {
    List *rows;
    size_t count;
    bool hasBom;
} Spreadsheet;

/* UTF-8, with commas, semicolons or tabs. Empty rows, and a title above the header, are left out.
 * Anything else ends the command. */
Spreadsheet readSpreadsheet(const char *path);

/* For a file of the results, which must have these headings. If it is missing, the table has only
 * them. It is written with a BOM, without which Excel garbles every accent. */
Spreadsheet readOrStartSpreadsheet(const char *path, const char *const *headings, size_t count);

/* With commas. A cell is in quotes if it needs them, or if `wantsQuotes` says so. That may be NULL.
 */
void writeSpreadsheet(Spreadsheet table, const char *path,
                      bool (*wantsQuotes)(size_t row, size_t column, const char *cell));

List *addRow(Spreadsheet *table);

/* Letter case makes no difference. Gives the number of columns if there is no such heading. */
size_t findColumn(Spreadsheet table, const char *heading);
size_t findOrAddColumn(Spreadsheet *table, const char *heading);
bool hasColumn(Spreadsheet table, const char *heading);

/* Ends the program if the table, which was read from this path, has no such column. */
void requireColumn(Spreadsheet table, const char *path, const char *heading);

/* Takes 7.5, 7,5 and 1,000.00: the last dot or comma is the decimal point. NAN for anything else.
 */
double numberIn(const char *cell);

/* Whether two cells hold the same number, such as 7.50 and 7,5, or else the same text. */
bool sameNumber(const char *a, const char *b);

/* The text, so that a spreadsheet does not run it as a formula. */
const char *inertCell(const char *text);

/* The text of a cell, without the apostrophe that inertCell adds, or spaces at its ends. */
const char *cellText(const char *cell);

#endif
