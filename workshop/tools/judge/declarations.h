/* The parser of C declarations. It does not expand macros, and it skips the bodies of functions.
 * It accepts any text: on code that does not compile, it gives what it can. */
#ifndef DECLARATIONS_H
#define DECLARATIONS_H

#include "judge/tokens.h"

typedef enum {
    DECLARED_FUNCTION,
    DECLARED_VARIABLE, /* or a parameter */
    DECLARED_TYPEDEF,
    DECLARED_TAG, /* the definition of a struct, union or enum */
    DECLARED_FIELD,
    DECLARED_CONSTANT, /* of an enum */
    DECLARED_MACRO
} DeclarationKind;

typedef struct Declaration Declaration;

typedef struct {
    Declaration *items;
    size_t count;
} Declarations;

/* One name. `double x, y;` is two of these. */
struct Declaration {
    DeclarationKind kind;
    const char *name;   /* empty if it has none */
    const Token *token; /* the name, or what stands where it would be */

    /* Its words with one space between them: "const Wall *", "struct World", "enum". For an array,
     * the type of one item. For a function or a pointer to one, the type of the result. */
    const char *type;
    const char *length; /* the text in an array's brackets, or NULL */
    bool isCallable;    /* it is a function, or a pointer to one, or the typedef of either */
    Declarations parameters;
    const Declaration *tag; /* the struct, union or enum that `type` defines or names, or NULL */
    Declarations members;   /* of a DECLARED_TAG: its fields or constants */

    bool isStatic;
    bool isDefined; /* false for a prototype or an extern */
    bool hasValue;  /* an initializer, or a macro's replacement */
    bool isComplex; /* the fields above leave something out, such as a width in bits */

    const char *source;
    const Token *first, *last; /* all of it, with its type and its semicolon */
};

/* Everything at the top level of the code. */
Declarations declarationsIn(Tokens code);

/* Only the functions that have a body. */
Declarations definitionsIn(Tokens code);

/* Adds the declaration or directive that starts at this token. Returns the token after it. */
const Token *readDeclaration(Tokens code, const Token *start, Declarations *found);

/* The same declarations, and also every tag, field and enum constant that is inside them. */
Declarations withMembers(Declarations declarations);

/* The first with this name, or NULL. Tags do not count: C keeps their names apart. */
const Declaration *declarationNamed(Declarations declarations, const char *name);

/* The comment at the end of its last line, or else the one directly above it. It is given as one
 * line with no comment marks, and is empty if there is none. */
const char *commentOf(const Declaration *declaration);

#endif
