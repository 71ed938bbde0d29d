#include "judge/tokens.h"

#include "base/grow.h"

#include <ctype.h>
#include <string.h>

static bool isNameLetter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool startsNumber(const char *text) {
    return isdigit((unsigned char)text[text[0] == '.']);
}

// The length of the comment, space or joined line break at the start of the text, or 0.
static size_t gapLength(const char *text) {
    if (text[0] == '/' && text[1] == '*') {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end + 2 - text) : strlen(text);
    }
    if (text[0] == '/' && text[1] == '/') {
        return strcspn(text, "\r\n");
    }
    if (text[0] == '\\') {
        return startsWith(text, "\\\r\n") ? 3 : 1 + (text[1] == '\n');
    }
    return isspace((unsigned char)text[0]) != 0;
}

static size_t tokenLength(const char *text) {
    size_t length = 1;
    if (startsNumber(text)) {
        while (isNameLetter(text[length]) || text[length] == '.' ||
               (strchr("eE", text[length - 1]) && (text[length] == '-' || text[length] == '+'))) {
            length++;
        }
    } else if (isNameLetter(text[0])) {
        while (isNameLetter(text[length])) {
            length++;
        }
    } else if (text[0] == '"' || text[0] == '\'') {
        while (text[length] && text[length] != text[0] && text[length] != '\n') {
            length += text[length] == '\\' && text[length + 1] ? 2 : 1;
        }
        length += text[length] == text[0];
    } else {
        length += hasWord("-> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^=",
                          (char[]){text[0], (char)(text[1] ? text[1] : ' '), '\0'});
    }
    return length;
}

// "#  include" is the one token "#include".
static Token directiveAt(const char *source, size_t start) {
    size_t word = start + 1 + strspn(source + start + 1, " \t");
    size_t length = isNameLetter(source[word]) ? tokenLength(source + word) : 0;
    return (Token){format("#%.*s", (int)length, source + word), start, .end = word + length};
}

static Token *withToken(Token *items, size_t *count, Token token) {
    items = withRoomForOneMore(items, *count, sizeof token);
    items[(*count)++] = token;
    return items;
}

static Tokens scan(const char *source, bool keepsAllDirectives) {
    const Token empty = {.text = ""};
    size_t count = 0;
    Token *items = withToken(NULL, &count, empty);
    int line = 1;
    bool isInDirective = false, isKept = true;
    for (size_t at = (size_t)(withoutBom(source) - source); source[at];) {
        size_t end = at + gapLength(source + at);
        if (source[at] == '\n' || source[at] == '\r') {
            isInDirective = false;
            isKept = true;
        } else if (end == at) {
            end = at + tokenLength(source + at);
            Token token = {firstBytes(source + at, end - at), at, .end = end};
            if (source[at] == '#' && !isInDirective) {
                token = directiveAt(source, at);
                isInDirective = true;
                isKept = keepsAllDirectives || isToken(&token, "#define");
            }
            token.line = line;
            token.isInDirective = isInDirective;
            end = token.end;
            if (isKept) {
                items = withToken(items, &count, token);
            }
        }
        for (; at < end; at++) {
            line += source[at] == '\n';
        }
    }
    items = withToken(items, &count, empty);
    return (Tokens){items + 1, count - 2, source};
}

Tokens tokenize(const char *source) {
    return scan(source, false);
}

Tokens tokenizeWithDirectives(const char *source) {
    return scan(source, true);
}

bool startsDirective(const Token *token) {
    return token->text[0] == '#' && token->text[1];
}

const Token *pastDirective(const Token *start) {
    const Token *token = start + 1;
    while (token->isInDirective && !startsDirective(token)) {
        token++;
    }
    return token;
}

bool isToken(const Token *token, const char *text) {
    return sameText(token->text, text);
}

bool isOneOf(const Token *token, const char *words) {
    return hasWord(words, token->text);
}

bool isName(const Token *token) {
    return isNameLetter(token->text[0]) && !isNumber(token);
}

bool isNumber(const Token *token) {
    return startsNumber(token->text);
}

bool isTypeWord(const Token *token) {
    return isOneOf(token, "bool char const double enum float int long short signed static struct "
                          "typedef union unsigned void") ||
           endsWith(token->text, "_t") ||
           (isupper((unsigned char)token->text[0]) &&
            strpbrk(token->text, "abcdefghijklmnopqrstuvwxyz"));
}

const Token *closerOf(const Token *opener) {
    const Token *token = opener;
    for (int depth = 0; token->text[0]; token++) {
        depth += (strchr("([{", token->text[0]) != NULL) - (strchr(")]}", token->text[0]) != NULL);
        if (depth == 0) {
            break;
        }
    }
    return token;
}

const Token *bodyOf(const Token *name) {
    const Token *closer = closerOf(name + 1);
    return closer->text[0] ? closer + 1 : closer;
}

const Token *nextDefinition(const Token *from) {
    const Token *token = from;
    while (token->text[0]) {
        if (isName(token) && isToken(token + 1, "(") && isToken(bodyOf(token), "{")) {
            break;
        }
        token = isToken(token, "{") ? closerOf(token) : token;
        token += token->text[0] != '\0';
    }
    return token;
}

const Token *definitionOf(Tokens tokens, const char *function) {
    const Token *name = nextDefinition(tokens.items);
    while (name->text[0] && !isToken(name, function)) {
        name = nextDefinition(bodyOf(name));
    }
    return name->text[0] ? name : NULL;
}
