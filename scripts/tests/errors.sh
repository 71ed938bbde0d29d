#!/bin/sh
# What does not build is the same with every compiler, and the message says why in plain words.
. "$(dirname "$0")/../lib/test.sh"
# shellcheck source=scripts/lib/answers.sh
. "$TEST_TEMPLATE/scripts/lib/answers.sh"

newProject

answer "v = ${rightReturn#return}"
fails "a result that is never returned" "does not build" "Is a return missing?"
answer "return sub(v, scale(normal, root(dot(v, normal))));" \
    "static double root(double x) { double same = cbrt(x * x * x); }"
fails "even in a helper whose register happens to hold it" "does not build" "Is a return missing?"
printf '#include "given.h"\nVec2 slide(Vec2 v, Vec2 normal) { printf("hi"); %s }\n' "$rightReturn" >"$slideFile"
fails "printf with no #include" "does not build" "an #include missing?"
answer "$rightReturn" "double y1;"
fails "a name that math.h has" "The name y1 is taken"
answer "Vec2 v = ${rightReturn#return} return v;"
fails "a parameter that is declared again" "v is already a parameter of slide"
answer "double d = 1;
    double d = 2; return scale(v, d);"
fails "a variable that is declared twice" "Line 9 already declares d"
answer "$rightReturn" "double half(double x); static double half(double x) { return x / 2; }"
fails "a prototype, and then static" "Line 7 declares half without static"
answer "$rightReturn" "static double dot(Vec2 a, Vec2 b) { return a.x * b.x; }"
fails "a static helper with the name of a given function" "dot is already declared, by the workshop"
answer "double EPSILON = 1; $rightReturn"
fails "a variable named like our constant" "EPSILON is a constant"
answer "return$(printf '\302\240')v;"
fails "a no-break space" "no-break space"
answer "puts($(printf '\342\200\234hi\342\200\235')); $rightReturn"
fails "curly quotes" "curly quotes"
answer "double dot = 1; return scale(v, dot(v, normal));"
fails "a variable that hides a function" "hides the function"
answer "return scale(v, v.x ^ 2);"
fails "^ for a power" "not a power"
answer "const int n = 2; double parts[n] = {v.x, v.y}; (void)parts; $rightReturn"
fails "a const variable for a constant" "does not build" "Use a #define"
answer "static double first = v.x; (void)first; $rightReturn"
fails "a static variable that starts from a parameter" "must start from plain numbers"
answer "return scale(v);"
fails "too few arguments" "Vec2 scale(Vec2 v, double s)"

# inMoveBody STATEMENT CLAIM TEXT...
inMoveBody() {
    printf '#include "skin.h"\nMove moveBody(const World *world, Body body, double dt, Clip *clip) {
    Move move = stayPut(body);\n    World copy = *world;\n    %s\n    return move;\n}\n' "$1" \
        >workshop/steps/11-skin/skin.c
    run scripts/run-steps 11
    output=$(printf '%s' "$output" | tr -s ' \n' ' ')
    claim=$2
    shift 2
    expectOutput "$claim" "does not build" "skin.c:5:" "$@"
}

inMoveBody "firstContact(copy, body.box, body.velocity);" "a missing &" "'const World *'" \
    "Put & before" "Contact firstContact(const World *world, Box body, Vec2 move)"
inMoveBody "firstContact(&world, body.box, body.velocity);" "a & too many" "a pointer already"
inMoveBody "copy = world;" "a pointer for a value" "Put * before the pointer"
inMoveBody "dt = world.settings.skin;" "a dot for an arrow" "Use -> to get a field"
inMoveBody "dt = body->box.x;" "an arrow for a dot" "use a dot"
inMoveBody "world = &withoutMovers(world);" "the address of a result" "Store it in a variable first"
inMoveBody "body.velocity = *clip(body.velocity, NULL, 0);" "a * before a call" "needs no *"
inMoveBody "moveBody(world, body, dt, clip(body.velocity, NULL, 0));" "a call for a function" \
    "name alone"
inMoveBody "world->settings.skin = 1;" "a write through const" "Copy it into a variable"
inMoveBody "move.box = body.box;" "a field of another struct" "The fields of a Move are: body, onFloor"
