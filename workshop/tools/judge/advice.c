#include "judge/advice.h"

#include "judge/declared.h"
#include "judge/project.h"
#include "judge/reach.h"
#include "judge/source.h"

#include <string.h>

#define BRACES_NEED_A_TYPE                                                                         \
    "Outside a declaration, braces need the type in front, as in (Vec2){x, y}."

// The wordings of gcc and clang, between bars. %s is the first name that the message quotes.
// The first match wins.
static const struct {
    const char *wordings, *advice;
} ADVICE[] = {
    {"reaches end of non-void|no return statement|does not return a value|with no value, in func|should return a value",
     "This function can reach its end with no result. Is a return missing? Every path through the "
     "function needs one, so end a chain of ifs with a plain else."},
    {"static declaration of",
     "%s is already declared, by the workshop or the C library. A step's own function cannot be "
     "static, and your helper needs a name that is not taken."},
    {"as different kind of symbol",
     "The name %s is taken, by the C library or the workshop. (math.h has functions called y0, y1, "
     "j0 and j1.) Choose another name."},
    {"implicit declaration of function|call to undeclared|implicitly declaring library",
     "No function %s is declared above this line. Is the name misspelt, or an #include missing? "
     "Your own helper goes above the function that calls it. " PRIVATE_HELPERS},
    {"is a pointer; did you mean",
     "This is a pointer: it holds the address of a struct. Use -> to get a field through it, as "
     "in world->settings.skin. Only the first step needs the arrow."},
    {"invalid type argument of '->'|is not a pointer",
     "This is a struct and not a pointer, so use a dot to get a field. -> is only for pointers. "
     "Note that walls[i] is a struct."},
    {"lvalue required as unary '&'|address of an rvalue",
     "& gives the address of a variable, and a function's result is not a variable. Store it "
     "in a variable first, then put & before that variable."},
    {"invalid type argument of unary '*'|indirection requires pointer",
     "The value after this * is not a pointer. A pointer to a function needs no *: call it like a "
     "function, as in clip(velocity, contacts, count)."},
    {"not a structure or union",
     "The value before the . or -> has no fields. Is it a number, or a function that was not called?"},
    {"read-only|const-qualified",
     "const means that this function may read the value but not change it. Copy it into a variable "
     "of your own, as in World copy = *world; and change the copy."},
    {"variable-sized object may not|folded to constant|integer constant|isn't constant|variably modified",
     "This needs a constant, and in C no variable is one, not even a const one. Use a #define, as in "
     "#define MOST 4."},
    {"initializer element is not",
     "A variable that is static, or outside any function, must start from plain numbers. Work the "
     "value out inside a function, or use a #define."},
    {"called object",
     "This name is a variable here, not a function. Does a variable have the name of a function, "
     "such as dot or length? The variable then hides the function."},
    {"expected expression before '{'", BRACES_NEED_A_TYPE},
    {"invalid initializer",
     "The value on the right does not have the type on the left. Is it a pointer, which needs a * "
     "in front, or a number where a struct is needed?"},
};

// What the text has in single quotes.
static List quotedIn(const char *text) {
    List quoted = {0};
    for (const char *at = strchr(text, '\''); at && strchr(at + 1, '\''); at = strchr(at, '\'')) {
        size_t size = strcspn(at + 1, "'");
        push(&quoted, firstBytes(at + 1, size));
        at += size + 2;
    }
    return quoted;
}

static bool hasAny(const char *text, const char *wordings) {
    for (; *wordings; wordings += *wordings == '|') {
        size_t size = strcspn(wordings, "|");
        if (strstr(text, firstBytes(wordings, size))) {
            return true;
        }
        wordings += size;
    }
    return false;
}

static const char *plainType(const char *type) {
    return replaced(replaced(replaced(type, "const ", ""), "struct ", ""), " ", "");
}

static const char *onMismatch(const char *wanted, const char *given) {
    const char *want = plainType(wanted);
    const char *have = plainType(given);
    bool wantsFunction = strchr(want, '(') || sameText(want, "Clip*") || sameText(want, "Sweep*");
    if (sameText(want, format("%s*", have))) {
        return format("The address of a %s is needed here, and this is the %s itself. Put & before "
                      "the variable to pass its address. To store through a pointer, put * before "
                      "the pointer.",
                      have, have);
    }
    if (sameText(have, format("%s*", want))) {
        return endsWith(want, "*")
                   ? "This is a pointer already, so it needs no & in front."
                   : format("A %s is needed here, and this is a pointer to one. Put * before the "
                            "pointer to get what it points at, or remove a & that is too many.",
                            want);
    }
    if (wantsFunction && !strchr(have, '(') && !endsWith(have, "*")) {
        return "A function is needed here, which will be called later. Pass the function's name "
               "alone, with no brackets after it.";
    }
    if (!wantsFunction && strchr(have, '(')) {
        return "This is the function itself, not its result. To call it, put its arguments in "
               "brackets after its name.";
    }
    return format("The type %s is needed here, and this has the type %s.", wanted, given);
}

static const char *onTypes(CompilerError error) {
    const char *note = strstr(error.notes, "expected '");
    const char *text = note ? splitLines(note).items[0] : error.message;
    List types = quotedIn(text);
    if (types.count < 2 || !(note || hasAny(text, "incompatible|makes integer|makes pointer"))) {
        return NULL;
    }
    bool givenFirst = !note && hasAny(text, "passing '|returning ");
    return onMismatch(types.items[givenFirst], types.items[!givenFirst]);
}

static const char *onMember(CompilerError error) {
    List quoted = quotedIn(error.message);
    if (!strstr(error.message, "no member named") || quoted.count < 2) {
        return NULL;
    }
    const char *type = plainType(quoted.items[startsWith(error.message, "no member")]);
    List fields = fieldsOf(type);
    return fields.count > 0 ? format("The fields of a %s are: %s.", type, joined(fields, ", "))
                            : NULL;
}

static const char *onText(CompilerError error) {
    const char *code = error.place.code ? error.place.code : "";
    bool isStray = hasAny(error.message, "stray|Unicode|not allowed|character|not valid");
    if (isStray && strstr(code, "\xC2\xA0")) {
        return "This line has a no-break space, which looks like a space but is not one in C. It comes "
               "with text pasted from a web page. Type the line's spaces again.";
    }
    if (isStray && strstr(code, "\xE2")) {
        return "This line has curly quotes, a long dash or another sign from a word processor. Type "
               "it again with a plain \", ' or -.";
    }
    const char *macro = strstr(error.notes, "macro '");
    List macros = quotedIn(macro ? macro : "");
    if (macros.count > 0 && strstr(error.message, "expected identifier")) {
        return format("%s is a constant that is defined already, so no variable can have its name. "
                      "Use it as it is, or choose another name.",
                      macros.items[0]);
    }
    if (strstr(error.message, "invalid operands") && strchr(code, '^')) {
        return "In C, ^ is not a power. To square a number, multiply it by itself.";
    }
    if (strstr(error.message, "invalid operands") && hasAny(error.message, "Vec2|Vec3")) {
        return "C's operators do not work on vectors. Work on x and y one at a time. After step 01, use add, sub and scale.";
    }
    if (sameText(error.message, "expected expression") && strchr(code, '{')) {
        return BRACES_NEED_A_TYPE;
    }
    return NULL;
}

// The name clashes with another in the learner's own file.
static const char *onOwnName(CompilerError error) {
    List quoted = quotedIn(error.message);
    if (error.earlierLine == 0 || quoted.count == 0) {
        return NULL;
    }
    const char *name = quoted.items[0];
    if (strstr(error.message, "static declaration of")) {
        return format("Line %zu declares %s without static. For a helper, put static in both "
                      "places. A step's own function cannot be static.",
                      error.earlierLine, name);
    }
    if (!hasAny(error.message, "redeclar|redefinition|conflicting types")) {
        return NULL;
    }
    const char *code = readProjectFile(error.place.path, NULL);
    const Declaration *function = functionAtLine(code ? code : "", error.place.line);
    if (function && declarationNamed(function->parameters, name)) {
        return format("%s is already a parameter of %s. To change its value, leave out the type. "
                      "For a new variable, choose another name.",
                      name, function->name);
    }
    return format("Line %zu already declares %s. To change its value, leave out the type. For "
                  "something new, choose another name. A prototype must match its function.",
                  error.earlierLine, name);
}

static const char *onWording(CompilerError error) {
    List quoted = quotedIn(error.message);
    for (size_t i = 0; i < sizeof ADVICE / sizeof *ADVICE; i++) {
        if (hasAny(error.message, ADVICE[i].wordings)) {
            return replaced(ADVICE[i].advice, "%s", quoted.count > 0 ? quoted.items[0] : "that");
        }
    }
    return NULL;
}

Blocks adviceOn(CompilerError error) {
    Blocks blocks = {0};
    if (error.signature && strstr(error.message, "conflicting types")) {
        addTextBlock(
            &blocks, BLOCK_NOTE,
            "The workshop has a function with this name. Your helper needs another name. A "
            "step's own function must keep its signature:");
        addTextBlock(&blocks, BLOCK_CODE, error.signature);
        return blocks;
    }
    const char *advice = onText(error);
    advice = advice ? advice : onOwnName(error);
    advice = advice ? advice : onWording(error);
    advice = advice ? advice : onMember(error);
    addTextBlock(&blocks, BLOCK_NOTE, advice ? advice : onTypes(error));
    if (error.signature && hasAny(error.message, "argument|passing")) {
        addTextBlock(&blocks, BLOCK_NOTE, "The function is:");
        addTextBlock(&blocks, BLOCK_CODE, error.signature);
    }
    return blocks;
}
