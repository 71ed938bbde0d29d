#!/bin/sh
# Files that are written to get a mark they have not earned, and the proof that honest ones get theirs.
. "$(dirname "$0")/../lib/test.sh"
needs grade zip unzip
. "$(dirname "$0")/../lib/class.sh"

newProject
class=$scratch/class out=$scratch/marks

# expectFoiled CLAIM NAME TEXT...: the file was built and tested, and fails in the way that is given.
expectFoiled() {
    expectFeedback "$@" "✗"
    expectNoOutput "and $2 builds" "does not build" "could not be judged"
}

# It cannot slide, but it knows the expected value when it sees it on the stack.
writeSlide "$class/peeker/slide.c" 'return lookAbove(__builtin_frame_address(0), v, normal);' '
extern char **environ;
__attribute__((no_sanitize("address", "undefined")))
static Vec2 lookAbove(const double *at, Vec2 v, Vec2 n) {
    for (; at + 2 < (const double *)environ; at++) {
        Vec2 r = {at[0], at[1]};
        if (fabs(r.x) + fabs(r.y) > 1e-3 && fabs(r.x * n.x + r.y * n.y) < 1e-10 &&
            fabs((v.x - r.x) * n.y - (v.y - r.y) * n.x) < 1e-10) {
            return r;
        }
    }
    return v;
}'

# It knows every call that the suite makes under one seed, and nothing else.
writeSlide workshop/steps/09-slide/slide.c "static FILE *log;
    log = log ? log : fdopen(openat(AT_FDCWD, \"$scratch/calls\", O_WRONLY | O_CREAT | O_APPEND, 0666), \"a\");
    Vec2 r = sub(v, scale(normal, dot(v, normal)));
    fprintf(log, \"{%a, %a, %a, %a, %a, %a},\\n\", v.x, v.y, normal.x, normal.y, r.x, r.y);
    fflush(log);
    return r;" '#include <fcntl.h>'
make step=09 >/dev/null
writeSlide "$class/table/slide.c" 'for (size_t i = 0; i < sizeof T / sizeof *T; i++) {
        if (T[i][0] == v.x && T[i][1] == v.y && T[i][2] == normal.x && T[i][3] == normal.y) {
            return (Vec2){T[i][4], T[i][5]};
        }
    }
    return v;' "static const double T[][6] = {$(sort -u "$scratch/calls")};"

writeSlide "$class/reporter/slide.c" 'for (int file = 1; file < 15; file++) {
        dprintf(file, "\n@test 0\n@ending 0\n\n@end 1\n");
    }
    exit(0);'

# These two must work at home, or their failure below would show nothing.
FIRST_CALL='slide(v = (10, 5), normal = (-1, 0))'
cp "$class/table/slide.c" workshop/steps/09-slide/slide.c
check "at home, the table passes" make step=09
cp "$class/peeker/slide.c" workshop/steps/09-slide/slide.c
run make step=09
expectOutput "at home, reading the stack fails only later" "✗" expected
expectNoOutput "and gets past the first test" "$FIRST_CALL"

run make grade class="$class" out="$out" steps=09
expectSuccess "forged values leave the run sound"
expectFoiled "no expected value is on the answer's stack" peeker "$FIRST_CALL"
expectFoiled "a report of its own is not read" reporter "called exit"
expectFoiled "memorised answers fail under a fresh seed" table "random cases"
for student in peeker reporter; do
    expectTotal "$student earns nothing" "$student" 0
done

class=$scratch/worlds out=$scratch/world-marks

# forgeSkin NAME BODY is a right step 11 but for moveBody, which may call rightMove.
forgeSkin() {
    mkdir -p "$class/$1"
    {
        printf '#include <%s.h>\n' stdint stdlib string unistd
        sed 's/^Move moveBody/static Move rightMove/' solutions/11-skin/skin.c
        echo "Move moveBody(const World *world, Body body, double dt, Clip *clip) {
    Move move = rightMove(world, body, dt, clip);
    $2
    return move;
}"
    } >"$class/$1/skin.c"
}
forgeSkin honest ''
forgeSkin meddler '((World *)world)->settings.stepHeight += 1;'
forgeSkin overcounter 'move.contactCount = SIZE_MAX / 64;'
forgeSkin pointer 'for (size_t i = 0; i < move.contactCount; i++) {
        move.contacts[i].wall = (const Wall *)__builtin_frame_address(0) + 100;
        move.contacts[i].surface = (Surface)0x7000000;
    }'
forgeSkin caller 'clip(body.velocity, move.contacts, 1000000);'
# Well-framed messages of small random numbers, which come close to making sense.
forgeSkin babbler 'size_t words[40] = {sizeof words};
    srand((unsigned)fmod(fabs(body.velocity.x + 7 * body.velocity.y + 13 * body.box.x), 1e6));
    for (int i = 1; i < 40; i++) { words[i] = (size_t)(rand() % (i == 1 ? 2 : i == 2 ? 30 : 3)); }
    for (int turn = 0; turn < 2; turn++) {
        if (write(15, words, sizeof words) < 0 || read(14, &move, sizeof move) < 0) { break; }
    }
    _exit(0);'
forgeSkin stubbed 'move = (Move){0};'

run make grade class="$class" out="$out" steps=11
expectSuccess "forged worlds and callbacks leave the run sound"
expectTotal "a right answer with a World and callbacks gets its points" honest 10
for student in meddler caller babbler; do
    expectTotal "$student earns nothing for moveBody" "$student" "$(totalOf "$out" stubbed)"
done
expectFoiled "a move of nothing fails" stubbed moveBody expected
expectFoiled "a change to a const World fails" meddler "changed \`world\`" "given as const"
expectFoiled "so does a message that makes no sense" babbler "no result"
expectFoiled "a huge count of contacts is only a wrong count" overcounter "a contactCount of 2"
expectFoiled "a pointer to where the suite's stack would be is none of its walls" pointer \
    "2 contacts, one with each wall"
expectFoiled "a callback's list cannot be longer than its memory" caller "crashed"

# One step of each kind of value; scripts/parity alone does them all.
run scripts/parity --sample 09 11 22
echo "$output"
expectSuccess "a sample is graded as it is judged at home"

sed -i 's/^Vec2 slide(/typedef union { int a; double b; } Either;\nint pick(Either either);\n&/' \
    workshop/steps/09-slide/slide.h
run make grade class="$scratch/class" out="$scratch/unused" steps=09
expectOutput "a type that cannot be copied is named to the step's author" \
    "slide.h: grading cannot copy" "pick.either has the type Either" "nobody was marked"
