/* Work for another function to do at a time of its choosing. */
#ifndef TASK_H
#define TASK_H

typedef struct {
    void (*run)(const void *context); /* NULL if there is no work */
    const void *context;
} Task;

#endif
