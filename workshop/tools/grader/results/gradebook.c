#include "grader/results/gradebook.h"

#include "base/disk.h"
#include "base/escape.h"
#include "base/files.h"
#include "grader/results/adjustments.h"
#include "grader/results/finalMarks.h"
#include "grader/results/record.h"
#include "grader/roster/lookup.h"
#include "judge/native/choice.h"

#include <ctype.h>

#define GRADEBOOK "grades.csv"

/* The gradebook as the grader last wrote it, to tell which cells were typed in since. */
#define LAST_WRITTEN "record/grades.csv"

typedef struct {
    Spreadsheet table;
    const Student **students; /* one for each row that was read; NULL if the row is nobody's */
    size_t rowsRead;
} Gradebook;

static const char *cellUnder(const Gradebook *book, const List *row, const char *heading) {
    size_t column = findColumn(book->table, heading);
    return row && column < row->count ? cellText(row->items[column]) : NULL;
}

static Gradebook readGradebook(const ResultsFolder *results, const char *name, Class class) {
    static const char *const headings[] = {"student", "id", "total"};
    Gradebook book = {.table = readOrStartSpreadsheet(inResults(results, name), headings,
                                                      sizeof headings / sizeof *headings)};
    book.rowsRead = book.table.count;
    book.students = allocate(book.rowsRead, sizeof(Student *));
    for (size_t i = 1; i < book.rowsRead; i++) {
        const List *row = &book.table.rows[i];
        Class found =
            studentsCalled(class, cellUnder(&book, row, "student"), cellUnder(&book, row, "id"));
        book.students[i] = found.count == 1 ? found.students : NULL;
    }
    return book;
}

static bool isRowOf(const Gradebook *book, size_t row, const Student *student) {
    return book->students[row] && sameText(book->students[row]->id, student->id) &&
           sameText(book->students[row]->name, student->name);
}

static List *findRow(const Gradebook *book, const Student *student) {
    for (size_t row = 1; row < book->rowsRead; row++) {
        if (isRowOf(book, row, student)) {
            return &book->table.rows[row];
        }
    }
    return NULL;
}

static void setCell(Gradebook *book, List *row, const char *heading, const char *text) {
    size_t column = findOrAddColumn(&book->table, heading);
    row->items[column] = text;
}

static void fillRow(const ResultsFolder *results, const FinalMarks *marks, void *context) {
    Gradebook *book = context;
    Steps steps = results->assignment->steps;
    List *row = findRow(book, marks->student);
    row = row ? row : addRow(&book->table);
    setCell(book, row, "student", inertCell(marks->student->name));
    setCell(book, row, "id", inertCell(marks->student->id));
    setCell(book, row, "total", pointsText(marks->total, ""));
    setCell(book, row, "max", format("%d", maxPoints(steps)));
    for (size_t i = 0; i < steps.count; i++) {
        setCell(book, row, steps.items[i].name, pointsText(marks->points[i], ""));
    }
    setCell(book, row, "late", marks->student->late ? "yes" : "");
}

/* Quotes keep a spreadsheet from reading a step's name, a student's name or an id as a number. */
static bool isText(size_t row, size_t column, const char *cell) {
    return row == 0 ? isdigit((unsigned char)*cell) : column < 2;
}

static Gradebook fillIn(const ResultsFolder *results, const char *name) {
    Gradebook book = readGradebook(results, name, results->class);
    forEachStudent(results, fillRow, &book);
    writeSpreadsheet(book.table, inResults(results, name), isText);
    return book;
}

List writeGradebook(ResultsFolder *results) {
    backUp(results, GRADEBOOK);
    Gradebook book = fillIn(results, GRADEBOOK);
    copyFile(inResults(results, GRADEBOOK), inResults(results, LAST_WRITTEN));
    List strangers = {0};
    for (size_t row = 1; row < book.rowsRead; row++) {
        const char *name = cellUnder(&book, &book.table.rows[row], "student");
        if (!book.students[row] && *name) {
            push(&strangers, printable(name, ""));
        }
    }
    return strangers;
}

static const char *currentMark(const ResultsFolder *results, const Student *student,
                               size_t column) {
    student = studentIn(&results->class, student->name, student->id);
    if (!student) {
        return "0";
    }
    Marksheet sheet = loadSheet(results, student).sheet;
    return pointsText(finalMarksOf(results, student, &sheet).points[column], "");
}

/* The total comes last. If it is only the sum of the steps that were typed, it is no decision, and
 * stays free to follow a regrade. */
static size_t keepTypedCells(AdjustmentsFile *file, const Gradebook *book, size_t row,
                             const Gradebook *last) {
    const ResultsFolder *results = file->results;
    const Student *student = book->students[row];
    const List *lastRow = findRow(last, student);
    if (findRow(book, student) != &book->table.rows[row]) {
        die("%s has two rows for %s. Remove one, and run the command again.",
            inResults(results, GRADEBOOK), labelOf(student));
    }
    Steps steps = results->assignment->steps;
    size_t kept = 0;
    for (size_t i = 0; i <= steps.count; i++) {
        const Step *step = i < steps.count ? &steps.items[i] : NULL;
        const char *typed = cellUnder(book, &book->table.rows[row], step ? step->name : "total");
        const char *written = cellUnder(last, lastRow, step ? step->name : "total");
        /* After a stopped run, a cell may be empty because its mark is newer than the file. */
        if (typed && (*typed || results->isFinished) &&
            !sameNumber(typed, written ? written : "") &&
            !sameNumber(typed, currentMark(results, student, i))) {
            addTypedMark(file, student, step, typed);
            kept++;
        }
    }
    return kept;
}

/* A mark that was typed under a step's new heading would not count. */
static void refuseRenamedSteps(const ResultsFolder *results, const Gradebook *book,
                               const Gradebook *last) {
    bool hasNewHeading = false;
    for (size_t i = 0; i < book->table.rows[0].count; i++) {
        hasNewHeading = hasNewHeading || !hasColumn(last->table, book->table.rows[0].items[i]);
    }
    Steps steps = results->assignment->steps;
    for (size_t i = 0; hasNewHeading && i < steps.count; i++) {
        if (hasColumn(last->table, steps.items[i].name)) {
            requireColumn(book->table, inResults(results, GRADEBOOK), steps.items[i].name);
        }
    }
}

void readDecisions(ResultsFolder *results, const Roster *roster) {
    /* Results before version 3 have no such copy, so it is made from the grader's own marks. */
    if (!fileExists(inResults(results, LAST_WRITTEN))) {
        fillIn(results, LAST_WRITTEN);
    }
    AdjustmentsFile file = readAdjustments(results, roster);
    Gradebook book = readGradebook(results, GRADEBOOK, file.everyone);
    Gradebook last = readGradebook(results, LAST_WRITTEN, results->class);
    refuseRenamedSteps(results, &book, &last);
    size_t kept = 0;
    for (size_t row = 1; row < book.rowsRead; row++) {
        kept += book.students[row] ? keepTypedCells(&file, &book, row, &last) : 0;
    }
    saveAdjustments(&file);
    if (kept > 0) {
        writeGradebook(results);
        printf("%s typed into grades.csv: now kept in %s, where you can give the reason.\n\n",
               counted(kept, "mark"), ADJUSTMENTS_FILE);
    }
}
