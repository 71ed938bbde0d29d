#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

char *readFile(const char *path, size_t *size) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return NULL;
    }
    setvbuf(file, NULL, _IONBF, 0); // one read takes it all
    char *bytes = allocate((size_t)facts.st_size + 1, 1);
    size_t count = fread(bytes, 1, (size_t)facts.st_size, file);
    bool failed = ferror(file);
    fclose(file);
    if (size) {
        *size = count;
    }
    return failed ? NULL : bytes;
}

char *mustRead(const char *path, size_t *size) {
    char *contents = readFile(path, size);
    if (!contents) {
        die("Cannot read %s.", path);
    }
    return contents;
}

void makeFolders(const char *path) {
    if (!*path || fileExists(path)) {
        return;
    }
    makeFolders(folderOf(path));
    if (mkdir(path, 0777) != 0 && errno != EEXIST) {
        die("Cannot make the folder %s: %s.", path, strerror(errno));
    }
}

void writeFile(const char *path, const void *bytes, size_t size) {
    makeFolders(folderOf(path));
    const char *draft = format("%s/.draft-%ld", folderOf(path), (long)getpid());
    FILE *file = fopen(draft, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (!file || fclose(file) != 0 || !written || rename(draft, path) != 0) {
        const char *reason = strerror(errno);
        remove(draft);
        die("Cannot write %s: %s.", path, reason);
    }
}

void writeText(const char *path, const char *text) {
    writeFile(path, text, strlen(text));
}

bool fileExists(const char *path) {
    return access(path, F_OK) == 0;
}

List filesMatching(const char *pattern) {
    List paths = {0};
    glob_t found;
    if (glob(pattern, 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            push(&paths, format("%s", found.gl_pathv[i]));
        }
    }
    globfree(&found);
    return paths;
}

bool isDiskFull(const char *folder) {
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && disk.f_blocks > 0 &&
           (double)disk.f_bavail * (double)disk.f_frsize < (1 << 20);
}

int takeLock(const char *path) {
    makeFolders(folderOf(path));
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0) {
        die("Cannot write %s: %s.", path, strerror(errno));
    }
    // Where a file system has no locks, the work is merely done twice.
    flock(lock, LOCK_EX);
    return lock;
}
