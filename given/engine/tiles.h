/* A map of square tiles, for step 13. */
#ifndef TILES_H
#define TILES_H

#include "contacts.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Cell (column, row) covers x from column * size to (column + 1) * size, and y likewise. */
typedef struct {
    const char *cells; /* columns * rows of them, row by row; '#' is solid */
    int columns, rows;
    int firstColumn, firstRow; /* which cell cells[0] is; these may be negative */
    double size;
} TileMap;

/* Everything off the map is empty. */
bool isSolid(const TileMap *map, int column, int row);

Box tileBox(const TileMap *map, int column, int row);

/* For step 13. The area in which a moving body can touch tiles: its path
 * with a tiny margin, cut down to the map so that even a huge move has few cells to look at. */
Box tileArea(const TileMap *map, Box body, Vec2 move);

/* For step 13. A Hit on a tile as a Contact, ready for addContact. */
Contact tileContact(Hit hit);

#ifdef __cplusplus
}
#endif

#endif
