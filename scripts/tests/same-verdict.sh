#!/bin/sh
# Answers on which home and grading could easily differ get one verdict, and limits are exact.
. "$(dirname "$0")/../lib/test.sh"
needs grade
. "$(dirname "$0")/../lib/class.sh"

newProject
class=$scratch/class out=$scratch/marks
stub=workshop/steps/08-leftover/leftover.c

# student NAME FIRST [SECOND] is a right step 08, with that code at the start of each function.
student() {
    mkdir -p "$class/$1"
    {
        printf '#include <%s.h>\n' pthread stdio stdlib unistd
        awk -v first="$2" -v second="${3-}" '{ print }
            /^Hit firstWallHit/ { print first } /^StopResult moveAndStop/ { print second }' \
            solutions/08-leftover/leftover.c
    } >"$class/$1/leftover.c"
}

# bothSay CLAIM NAME TEXT...
bothSay() {
    bothClaim=$1 name=$2
    shift 2
    cp "$class/$name/leftover.c" "$stub"
    run make step=08 seed=7
    output=$(printf '%s' "$output" | tr -s ' \n' ' ')
    expectOutput "$bothClaim, at home" "$@"
    output=$(tr -s ' \n' ' ' <"$out/feedback/$name.txt")
    expectOutput "and graded" "$@"
    expectTotal "with the same points" "$name" "$(pointsAtHome 08-leftover "$class/$name/leftover.c")"
}

student logger 'FILE *log = fopen("log.txt", "a"); fprintf(log, "%zu walls", count); fclose(log);'
student reader 'FILE *in = fopen("Makefile", "r"); fgetc(in);'
student forker 'if (fork() != -1 || system("true") != -1) { abort(); }'
student changer 'if (count > 1) { ((Box *)walls)[0].w += 1e-12; }'
student overreader 'if (count > 0) { volatile double x = walls[count].x; (void)x; }'
student dangler 'static Box *volatile last; if (last) { move.x += 0 * last->x; } last = &box;'
student printer 'printf("got here"); volatile int most = 2147483647; most += 1;'
student caller '' 'move.x += 1;'
# The value that either compiler gives `far` happens to work.
student lucky '' 'double far; if (move.x < far) { move.x += 1; }'
student luckyArray '' 'typedef double real; real far[1][2]; if (move.x < far[0][1]) { move.x += 1; }'
# The judge takes this for a declaration, so its copy of the file does not build.
student odd 'sizeof count;'
student crasher 'Box copies[2]; copies[count + 2] = box;'
student late 'extern char **environ; bool isEmpty; Hit unused; register int i; i = !environ[0]; (void)i;
    isEmpty = count == 0; unused.hit = isEmpty; (void)unused;'
# The first function never returns if there is no wall. The second is slow, but within its limit.
student looper 'while (count == 0) {}' \
    'static int calls; for (volatile int i = calls++ ? 1 << 22 : 0; i < 1 << 22; i++) {}
     if (count == 0) { return (StopResult){{box.x + move.x, box.y + move.y}, 0}; }'

run make grade class="$class" out="$out" steps=08 seed=7
expectSuccess "the class is marked"
bothSay "an answer that writes a log passes" logger passed
check "and no file is made" test ! -e log.txt
bothSay "one that needs a file is told why it has none" reader crashed "fopen gives NULL for Makefile"
bothSay "no process can be started" forker passed
bothSay "a change to a const list fails" changer "changed \`walls\`" "given as const"
bothSay "a read past the count fails" overreader "outside an array"
bothSay "so does a pointer into a call that has returned" dangler "no longer exists"
bothSay "what was printed just before a crash is shown" printer "printed got here" "too big"
bothSay "the calls that an answer made are listed" caller "calls firstWallHit("
bothSay "a variable with no value fails, even if the compiler's value would do" lucky "declared with no value"
bothSay "so does an array with no values" luckyArray "declared with no value: far."
bothSay "a crash in a file with such a variable has its line" crasher "outside an array" "copies[count + 2] = box;"
bothSay "one that is set before it is read passes" late passed
bothSay "so does one of which no copy can be made" odd passed
bothSay "an endless loop is stopped" looper "never returned" "✗ firstWallHit"
expectNoOutput "and does not cut another function's limits" "✗ moveAndStop"
