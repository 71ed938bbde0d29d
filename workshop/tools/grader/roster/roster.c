#include "grader/roster/roster.h"

#include "base/escape.h"
#include "base/grow.h"
#include "grader/pattern.h"
#include "grader/roster/names.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#define NO_ROSTER                                                                                     \
    "%s is neither a Canvas gradebook nor a Moodle grading worksheet.\n"                              \
    "Canvas's header begins Student,ID, in that order and letter case.\n"                             \
    "Moodle's rows begin like Participant 101. Each has a grade, empty or a plain number, and then\n" \
    "the same maximum grade as the others. A scale is not supported."

const Member *memberWithId(const Roster *roster, const char *id) {
    for (size_t i = 0; roster && i < roster->count; i++) {
        if (sameText(roster->members[i].id, id)) {
            return &roster->members[i];
        }
    }
    return NULL;
}

const char *cellOf(const Roster *roster, const Member *member, size_t column) {
    return trimmed(roster->table.rows[member->row].items[column]);
}

static const char *headingOf(const Roster *roster, size_t column) {
    return trimmed(roster->table.rows[0].items[column]);
}

const char *gradeHeading(const Roster *roster) {
    return headingOf(roster, roster->grade);
}

bool hasSentWork(const Roster *roster, const Member *member) {
    return roster->timeSent && !endsWith(cellOf(roster, member, roster->timeSent), "-");
}

/* The status is like "Submitted for grading - 2 days 3 hours late - Graded", in the site's
 * language. Its only other part with a number is the date of an extension, which has a year. */
bool isLate(const Roster *roster, const Member *member) {
    static Pattern delay = {.text = " - [^-0-9:]*([0-9]{1,3} [^-0-9:]{3,}){1,2}( - |$)"};
    regmatch_t groups[MAX_GROUPS];
    bool late = false;
    for (size_t column = roster->firstDetail; column < roster->endOfDetails; column++) {
        late |= matches(&delay, cellOf(roster, member, column), groups);
    }
    return late && hasSentWork(roster, member);
}

static size_t widthOf(const Roster *roster) {
    return roster->table.rows[0].count;
}

/* Moodle may wrap the name of a suspended student in HTML. */
static const char *withoutTags(const char *name) {
    static Pattern tag = {.text = "</?(span|i|img)( [^<>]*)?>"};
    regmatch_t groups[MAX_GROUPS];
    while (matches(&tag, name, groups)) {
        name = format("%.*s%s", (int)groups[0].rm_so, name, name + groups[0].rm_eo);
    }
    return trimmed(name);
}

static void addMember(Roster *roster, const char *name, const char *id, size_t row) {
    name = withoutTags(printable(name, ""));
    if (id[strspn(id, "0123456789")]) {
        die("In %s, the id of %s is %s, which is no whole number. Did a spreadsheet change it?",
            roster->path, name, printable(id, ""));
    }
    if (memberWithId(roster, id)) {
        die("In %s, two rows have the id %s. Export it again.", roster->path, id);
    }
    roster->members = withRoomForOneMore(roster->members, roster->count, sizeof(Member));
    roster->members[roster->count++] = (Member){name, id, row};
}

/* A Canvas heading is "Title (id)", and either part will do. */
static bool isCalled(const char *heading, const char *typed) {
    typed = trimmed(typed);
    const char *bracket = strrchr(heading, '(');
    return strcasecmp(heading, typed) == 0 ||
           (bracket &&
            (strcasecmp(trimmed(firstBytes(heading, (size_t)(bracket - heading))), typed) == 0 ||
             sameText(bracket, format("(%s)", typed))));
}

/* The one column that can hold marks and, if one was typed, is called so. */
static size_t gradeColumn(const Roster *roster, bool (*canHoldMarks)(const Roster *, size_t),
                          const char *typed) {
    List offers = {0};
    size_t found = 0, count = 0;
    for (size_t column = 1; column < widthOf(roster); column++) {
        const char *heading = headingOf(roster, column);
        if (canHoldMarks(roster, column)) {
            push(&offers, format("  column='%s'", replaced(printable(heading, ""), "'", "'\\''")));
            found = !typed || isCalled(heading, typed) ? column : found;
            count += !typed || isCalled(heading, typed);
        }
    }
    if (offers.count == 0 && roster->site == SITE_CANVAS) {
        die("%s has no assignment's column, such as \"Title (123)\". Publish the assignment, and "
            "export again.",
            roster->path);
    }
    if (offers.count == 0) {
        die(NO_ROSTER, roster->path);
    }
    if (count != 1) {
        die("%s in %s. Add one of these:\n%s",
            typed ? format("column=%s is not one assignment", typed)
                  : "It is not clear which column takes the marks",
            roster->path, joined(offers, "\n"));
    }
    return found;
}

static bool isCanvasAssignment(const Roster *roster, size_t column) {
    static Pattern titleAndId = {.text = "\\([0-9]+\\)$"};
    static Pattern sum = {.text = "(Current|Final|Override) (Score|Points|Grade) \\("};
    regmatch_t groups[MAX_GROUPS];
    return matches(&titleAndId, headingOf(roster, column), groups) &&
           !matches(&sum, headingOf(roster, column), groups);
}

static void readCanvas(Roster *roster, size_t idColumn, const char *typed) {
    roster->site = SITE_CANVAS;
    roster->grade = gradeColumn(roster, isCanvasAssignment, typed);
    roster->firstDetail = roster->endOfDetails = idColumn + 1;
    while (roster->endOfDetails < roster->grade &&
           !sameText(headingOf(roster, roster->endOfDetails), "Section")) {
        roster->endOfDetails++;
    }
    if (roster->endOfDetails == roster->grade) {
        die("%s has no Section column, and Canvas would not take it back.", roster->path);
    }
    bool hasOtherNumbers = false;
    for (size_t row = 1; row < roster->table.count; row++) {
        const char **cells = roster->table.rows[row].items;
        const char *name = trimmed(cells[0]), *id = trimmed(cells[idColumn]);
        const char *mark = trimmed(cells[roster->grade]);
        if (*id) {
            addMember(roster, idColumn == 1 ? name : format("%s, %s", name, trimmed(cells[1])), id,
                      row);
        } else if (sameText(folded(name), "pointspossible") && *mark) { /* anywhere, if sorted */
            roster->most = numberIn(mark);
        } else {
            hasOtherNumbers |= numberIn(mark) > 0;
        }
    }
    if (isnan(roster->most) || (roster->most == 0 && hasOtherNumbers)) {
        die("In %s, no row called Points Possible has a plain number for \"%s\". Export it again.",
            roster->path, printable(gradeHeading(roster), ""));
    }
    if (roster->count == 0) {
        die("%s has no row with a student's ID.", roster->path);
    }
}

/* Moodle translates its headings, so a column is known by its cells and its neighbours. The grade
 * comes before the maximum, which comes before a word, such as Yes. */
static bool isMoodleGrade(const Roster *roster, size_t column) {
    bool is = column + 2 < widthOf(roster);
    for (const Member *one = roster->members; is && one < roster->members + roster->count; one++) {
        const char *grade = cellOf(roster, one, column), *word = cellOf(roster, one, column + 2);
        double most = numberIn(cellOf(roster, one, column + 1));
        is = (!*grade || !isnan(numberIn(grade))) && *word && isnan(numberIn(word)) && most > 0 &&
             most == numberIn(cellOf(roster, roster->members, column + 1));
    }
    return is;
}

static bool holdsDates(const Roster *roster, size_t column) {
    static Pattern date = {.text = "^-$|(19|20)[0-9]{2}|[0-9]:[0-9]{2}"};
    regmatch_t groups[MAX_GROUPS];
    bool holds = true;
    for (size_t i = 0; holds && i < roster->count; i++) {
        const char *cell = cellOf(roster, &roster->members[i], column);
        holds = matches(&date, cell + (*cell == '\''), groups) && !strpbrk(cell, "<\n");
    }
    return holds;
}

static void readMoodle(Roster *roster, const char *typed) {
    roster->site = SITE_MOODLE;
    for (size_t row = 1; row < roster->table.count; row++) {
        const char **cells = roster->table.rows[row].items;
        const char *identifier = trimmed(cells[0]), *id = identifier + strlen(identifier);
        while (id > identifier && isdigit((unsigned char)id[-1])) {
            id--;
        }
        if (*id && id > identifier) {
            addMember(roster, trimmed(cells[1]), id, row);
        }
    }
    if (roster->count == 0) {
        die(NO_ROSTER, roster->path);
    }
    roster->grade = gradeColumn(roster, isMoodleGrade, typed);
    roster->most = numberIn(cellOf(roster, roster->members, roster->grade + 1));
    roster->firstDetail = 2;
    roster->endOfDetails = roster->grade;
    /* When it was sent, then any text that was typed in, when it was marked, and the comments. */
    size_t dates[2] = {0}, count = 0;
    for (size_t column = roster->grade + 2; column < widthOf(roster) && count < 2; column++) {
        if (holdsDates(roster, column)) {
            dates[count++] = column;
        }
    }
    roster->timeSent = count == 2 ? dates[0] : 0;
    roster->comment = count == 2 && dates[1] + 1 < widthOf(roster) ? dates[1] + 1 : 0;
}

Roster *readRoster(const char *path, const char *column, const char *usual) {
    Roster *roster = allocate(1, sizeof *roster);
    *roster = (Roster){.path = path, .table = readSpreadsheet(path)};
    column = !column && *usual && hasColumn(roster->table, usual) ? usual : column;
    size_t idColumn = sameText(headingOf(roster, 0), "LastName") ? 2 : 1;
    if (sameText(headingOf(roster, idColumn), "ID") &&
        (idColumn == 2 || sameText(headingOf(roster, 0), "Student"))) {
        readCanvas(roster, idColumn, column);
    } else {
        readMoodle(roster, column);
    }
    return roster;
}
