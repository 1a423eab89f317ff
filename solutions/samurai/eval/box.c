#include "samurai/eval/box.h"

bool box_has(Box box, Board board, Cell cell)
{
    return cell.x >= box.west && cell.x <= box.east && cell.y >= box.north &&
           cell.y <= box.south && cell.x < board_row_length(board, cell.y);
}

bool box_is_shore(Box box, Board board, Cell cell)
{
    if (cell.x == 0 && (cell.y == 0 || cell.y == board.height - 1)) {
        return false;
    }
    return cell.x == box.west || cell.x == box.east || cell.y == box.north ||
           cell.y == box.south || cell.x == board_row_length(board, cell.y) - 1;
}
