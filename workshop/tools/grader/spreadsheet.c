#include "grader/spreadsheet.h"

#include "base/escape.h"
#include "base/files.h"
#include "base/grow.h"

#include <csv.h>
#include <math.h>
#include <string.h>
#include <strings.h>

/* A row with fewer cells than this is a title, not the header. */
enum { LEAST_HEADINGS = 3 };

typedef struct {
    Spreadsheet table;
    List row;
    size_t filled, width; /* the row's cells with text, and the number of the last one */
    size_t rowsRead, headerRow, overlongRow;
    bool isWhole;
} CsvParse;

List *addRow(Spreadsheet *table) {
    table->rows = withRoomForOneMore(table->rows, table->count, sizeof(List));
    List *row = &table->rows[table->count++];
    *row = (List){0};
    while (row->count < table->rows[0].count) {
        push(row, "");
    }
    return row;
}

size_t findColumn(Spreadsheet table, const char *heading) {
    size_t column = 0;
    while (column < table.rows[0].count && strcasecmp(table.rows[0].items[column], heading) != 0) {
        column++;
    }
    return column;
}

bool hasColumn(Spreadsheet table, const char *heading) {
    return findColumn(table, heading) < table.rows[0].count;
}

void requireColumn(Spreadsheet table, const char *path, const char *heading) {
    if (!hasColumn(table, heading)) {
        die("%s has no column with the heading \"%s\". Put it back, and run the command again.",
            path, heading);
    }
}

size_t findOrAddColumn(Spreadsheet *table, const char *heading) {
    size_t column = findColumn(*table, heading);
    for (size_t row = 0; row < table->count && column == table->rows[row].count; row++) {
        push(&table->rows[row], row == 0 ? heading : "");
    }
    return column;
}

static void endCell(void *bytes, size_t size, void *context) {
    CsvParse *parse = context;
    const char *cell = size > 0 ? format("%.*s", (int)size, (const char *)bytes) : "";
    push(&parse->row, cell);
    if (*trimmed(cell)) {
        parse->filled++;
        parse->width = parse->row.count;
    }
}

static void endRow(int ending, void *context) {
    (void)ending;
    CsvParse *parse = context;
    Spreadsheet *table = &parse->table;
    parse->rowsRead++;
    if (table->count == 0 && parse->filled >= LEAST_HEADINGS) {
        parse->headerRow = parse->rowsRead;
        parse->row.count = parse->width;
        for (size_t i = 0; i < parse->row.count; i++) {
            parse->row.items[i] = trimmed(parse->row.items[i]);
        }
        *addRow(table) = parse->row;
    } else if (table->count > 0 && parse->width > table->rows[0].count) {
        parse->overlongRow = parse->overlongRow ? parse->overlongRow : parse->rowsRead;
    } else if (table->count > 0 && parse->filled > 0) {
        List *row = addRow(table);
        for (size_t i = 0; i < row->count && i < parse->row.count; i++) {
            row->items[i] = parse->row.items[i];
        }
    }
    parse->row = (List){0};
    parse->filled = parse->width = 0;
}

/* A cell keeps its spaces, so that it goes back as it came. */
static int isNoSpace(unsigned char letter) {
    (void)letter;
    return 0;
}

static CsvParse parseWith(const char *text, char delimiter) {
    CsvParse parse = {0};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_space_func(&parser, isNoSpace);
    parse.isWhole =
        csv_parse(&parser, text, strlen(text), endCell, endRow, &parse) == strlen(text) &&
        csv_fini(&parser, endCell, endRow, &parse) == 0;
    csv_free(&parser);
    return parse;
}

static bool hasBetterHeader(const CsvParse *a, const CsvParse *b) {
    if (a->table.count == 0 || b->table.count == 0) {
        return a->table.count > 0;
    }
    return a->headerRow != b->headerRow ? a->headerRow < b->headerRow
                                        : a->table.rows[0].count > b->table.rows[0].count;
}

Spreadsheet readSpreadsheet(const char *path) {
    size_t size = 0;
    const char *bytes = mustRead(path, &size), *text = withoutBom(bytes);
    if (strlen(bytes) < size || !isUtf8(text)) {
        die("%s is not text in UTF-8. In a spreadsheet, save it as \"CSV UTF-8\".", path);
    }
    CsvParse best = parseWith(text, ',');
    for (const char *delimiter = ";\t"; *delimiter; delimiter++) {
        CsvParse parse = parseWith(text, *delimiter);
        best = hasBetterHeader(&parse, &best) ? parse : best;
    }
    if (!best.isWhole) {
        die("Row %zu of %s has a quotation mark out of place.", best.rowsRead + 1, path);
    }
    if (best.table.count == 0) {
        die("%s holds no table with commas, semicolons or tabs between its cells.", path);
    }
    if (best.overlongRow) {
        die("Row %zu of %s has more cells than its header, row %zu.", best.overlongRow, path,
            best.headerRow);
    }
    best.table.hasBom = text != bytes;
    return best.table;
}

Spreadsheet readOrStartSpreadsheet(const char *path, const char *const *headings, size_t count) {
    Spreadsheet table = {0};
    bool isNew = !fileExists(path);
    if (isNew) {
        addRow(&table);
    } else {
        table = readSpreadsheet(path);
    }
    for (size_t i = 0; i < count; i++) {
        if (!isNew) {
            requireColumn(table, path, headings[i]);
        }
        findOrAddColumn(&table, headings[i]);
    }
    table.hasBom = true;
    return table;
}

void writeSpreadsheet(Spreadsheet table, const char *path,
                      bool (*wantsQuotes)(size_t row, size_t column, const char *cell)) {
    Draft draft;
    FILE *out = startDraft(&draft);
    fputs(table.hasBom ? "\xEF\xBB\xBF" : "", out);
    for (size_t row = 0; row < table.count; row++) {
        for (size_t column = 0; column < table.rows[row].count; column++) {
            const char *cell = table.rows[row].items[column];
            fputs(column > 0 ? "," : "", out);
            if (strpbrk(cell, ",;\t\"\r\n") || (wantsQuotes && wantsQuotes(row, column, cell))) {
                csv_fwrite(out, cell, strlen(cell));
            } else {
                fputs(cell, out);
            }
        }
        fputs("\r\n", out);
    }
    writeText(path, finishDraft(&draft));
}

double numberIn(const char *cell) {
    const char *text = trimmed(cell);
    double number = 0, scale = 0;
    if (text[strspn(text, "0123456789.,")] || !strpbrk(text, "0123456789")) {
        return NAN;
    }
    for (; *text; text++) {
        bool isMark = *text == '.' || *text == ',';
        number = isMark ? number : number * 10 + (*text - '0');
        scale = isMark ? 1 : scale * 10;
    }
    return scale > 0 ? number / scale : number;
}

bool sameNumber(const char *a, const char *b) {
    return sameText(a, b) || numberIn(a) == numberIn(b);
}

/* A spreadsheet runs a cell that begins with one of these, even in quotes. */
const char *inertCell(const char *text) {
    const char *start = text + strspn(text, " \t\r\n");
    return *start && strchr("=+-@", *start) && !sameText(start, "-") ? format("'%s", text) : text;
}

const char *cellText(const char *cell) {
    cell = trimmed(cell);
    return *cell == '\'' && inertCell(cell + 1) != cell + 1 ? cell + 1 : cell;
}
