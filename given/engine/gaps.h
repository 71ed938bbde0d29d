/* For step 26 and later. Gaps that are exactly as big as the body. */
#ifndef GAPS_H
#define GAPS_H

#include "contacts.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether the box can make the whole move. It may use up its skin, and end touching a wall. */
bool hasRoom(const World *world, Box box, Vec2 move);

/* If the contact's wall is one side of a tight gap, and catches the box by one skin or less, this
 * lines the box up with the gap and returns true. Otherwise it changes nothing.
 *
 * A body stands one skin above its floor. Without this, a doorway of its own height would stop it,
 * and so would a shaft of its own width. */
bool squeezePast(const World *world, Box *box, Contact contact);

#ifdef __cplusplus
}
#endif

#endif
