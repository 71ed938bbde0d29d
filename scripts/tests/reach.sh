#!/bin/sh
# A step is one file, which sees of the others only what their headers declare.
. "$(dirname "$0")/../lib/test.sh"
# shellcheck source=scripts/lib/answers.sh
. "$TEST_TEMPLATE/scripts/lib/answers.sh"

newProject

answer "return sub(v, part(v, normal));" "inline Vec2 part(Vec2 v, Vec2 n) { return scale(n, dot(v, n)); }"
passes "a plain inline helper"
echo '#define TWO 2' >"${slideFile%/*}/mine.h"
answer "$rightReturn" '#include "mine.h"'
fails "a header of one's own" "mine.h. A step is one file"
answer "$rightReturn" '#include "../../../given/dot.c"'
fails "an earlier step's C file" "dot.c. A step is one file"
answer "$rightReturn" '#include "space.h"'
fails "a header of given/ that comes later" "comes later"
answer "length3((Vec3){0}); $rightReturn" 'typedef struct { double x, y, z; } Vec3; double length3(Vec3);'
fails "a function of given/ that comes later" "calls length3, which comes later"
answer "return along(v, normal, -dot(v, normal));" 'Vec2 along(Vec2, Vec2, double);'
fails "a function of the kit" "uses along, which it does not define"

skin=workshop/steps/11-skin/skin.c bodies=workshop/steps/12-moving-bodies/movingBodies.c
solve 11-skin 12-moving-bodies 15-swept-polygon 16-creases 17-slopes 18-platforms
echo 'int surfaceOf(void) { return 2; } int mine(void) { return 0; }' >>$skin
check "a helper in 11 named like a function of 17 spoils no later step" scripts/run-steps 18
echo 'int mine(void); int useIt(void) { return mine(); }' >>$bodies
run scripts/run-steps 12
output=$(printf '%s' "$output" | tr -s ' \n' ' ')
expectOutput "another step's helper cannot be called" "does not build" "private to that file"

solve 01-vectors 03-motion 09-slide
sed 's/^Vec2 normalize(.*{$/& return v;/' solutions/02-dot/dot.c >workshop/steps/02-dot/dot.c
check "a slip in normalize does not block a step that never calls it" make step=09 given=no
run make step=03 given=no
expectOutput "it blocks one that does" "needs 02-dot" "use normalize"

answer "raise(SIGKILL); $rightReturn"
judgeSlide
expectOutput "a test that is killed is a fault of the tools" "status 2: " "killed from outside"
answer "if (access(\"calm\", F_OK)) { raise(SIGKILL); } $rightReturn"
judgeSlide
touch calm
passes "and is not kept"

if unshare -rm true 2>/dev/null; then
    answer "$rightReturn /* on a full disk */"
    # shellcheck disable=SC2016 # the inner shell expands it
    judgeSlide unshare -rm sh -c 'mkdir full && mount -t tmpfs -o size=4k none full &&
        head -c 4096 /dev/zero >full/all && TMPDIR=$PWD/full exec "$@"' sh
    expectOutput "a full disk is a fault of the tools" "status 2: " "is full"
    passes "and is not kept either"
else
    skip "no disk can be made full here"
fi

# Like /usr/bin/cc on macOS, this compiler stays the same while its headers move.
mkdir "$scratch/old sdk" "$scratch/new sdk"
echo '#include_next <stdlib.h>' | tee "$scratch/old sdk/stdlib.h" >"$scratch/new sdk/stdlib.h"
# shellcheck disable=SC2016 # the shim expands it
printf '#!/bin/sh\nexec "%s" -isystem "$SDK" "$@"\n' "$(command -v "${CC:-cc}")" >"$scratch/${CC:-cc}"
chmod +x "$scratch/${CC:-cc}"
for sdk in old new; do
    answer "$rightReturn /* $sdk */"
    judgeSlide env PATH="$scratch:$PATH" SDK="$scratch/$sdk sdk"
    expectOutput "a right answer passes with the $sdk system headers" "status 0: "
done
