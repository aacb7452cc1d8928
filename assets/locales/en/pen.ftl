### The pen, and what a screen reader says of its marks.

want-pen = Pen for lines, circles and crosses
# A key that takes all the pen's marks off the board. It may be as narrow as a digit's key.
erase-pen = Clear drawing
pen-circle = { $colour } circle
pen-cross = { $colour } cross
# $direction is one of the next eight.
pen-line = { $colour } line { $direction }
pen-up = up
pen-up-right = up and right
pen-right = to the right
pen-down-right = down and right
pen-down = down
pen-down-left = down and left
pen-left = to the left
pen-up-left = up and left
# $edge is one of the last four.
pen-edge-line = { $colour } line on the { $edge }
pen-edge-cross = { $colour } cross on the { $edge }
pen-top-edge = top edge
pen-right-edge = right edge
pen-bottom-edge = bottom edge
pen-left-edge = left edge
