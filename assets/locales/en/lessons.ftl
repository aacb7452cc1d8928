### The idea of each lesson, by the name of its technique in the code.

idea-LastCell =
    A row, column or box with one empty cell lacks one digit. Count from 1 until you miss one, and write it in. After every entry, look at its row, column and box for the next.

idea-HiddenSingle =
    Pick a digit and a box, row or column that lacks it. Cross off each empty cell that already has the digit in its row, column or box. If one cell is left, the digit goes there. Start with digits that are on the board often.

idea-NakedSingle =
    Pick an empty cell, and cross off every digit in its row, column and box. Those that are left are its candidates. If only one is left, it goes in. Try cells where crowded lines meet.

idea-Pointing =
    When all of a digit’s places in a box lie on one line, the box will put that digit on that line. The rest of the line, outside the box, cannot have it. Look for two or three equal notes side by side in a box.

idea-Claiming =
    When all of a digit’s places in a row or column lie in one box, that line will use up the box’s digit. The rest of the box cannot have it. This is Pointing, seen from the line.

idea-NakedPair =
    Two cells of a house (a row, column or box) have the same two candidates and no others. One takes each, whichever way round, so no other cell of that house can have either.

idea-HiddenPair =
    Two digits fit only in the same two cells of a row, column or box. Those cells are needed for them, so their other candidates go. Find it by counting each digit’s places.

idea-NakedTriple =
    Three cells of a row, column or box have only three candidates between them. They use up all three, so the other cells there lose them. No cell need have all three: 12, 23 and 13 will do.

idea-HiddenTriple =
    Three digits fit only in three cells of a row, column or box. Those cells are needed for them, so their other candidates go. List the digits with two or three places, and see which keep to the same cells.

idea-NakedQuad =
    Four cells of a row, column or box have only four candidates between them. They use up all four, so the other cells there lose them. Look where nearly every cell is still empty.

idea-HiddenQuad =
    Four digits fit only in four cells of a row, column or box. Those cells are needed for them, so their other candidates go. It hides where nearly every cell is empty and full of notes.

idea-XWing =
    In two rows, a digit fits only in the same two columns. The rows take opposite corners of that rectangle, so both columns get their digit there, and it leaves their other cells. Rows and columns can trade places.

idea-RemotePair =
    Follow cells that all have the same two candidates, each seeing the next: sharing a row, column or box. The two digits take turns. Cells an odd number of steps apart hold one each, so a cell that sees both has neither.

idea-Skyscraper =
    A digit has two places in each of two parallel lines, and one end of each is level with the other. Those two cannot both hold it, so one of the other ends, the roofs, does. It leaves any cell that sees both roofs.

idea-TwoStringKite =
    A digit has two places in a row and two in a column, and one of each lies in the same box. The box allows only one of those, so one of the far ends holds the digit. It leaves the cell in line with both far ends.

idea-TurbotFish =
    Find two houses (rows, columns or boxes) in which a digit has just two places, where one place of each sees the other. They cannot both hold it, so one of the far ends does. It leaves any cell that sees both far ends.

idea-XyWing =
    Take three cells with two candidates each. The pivot is X or Y, and sees two pincers: one is X or Z, the other Y or Z. Whichever the pivot is, a pincer becomes Z. So Z leaves any cell that sees both pincers.

idea-XyzWing =
    The pivot is X, Y or Z, and sees one cell that is X or Z and one that is Y or Z. One of the three must be Z. So Z leaves any cell that sees all three, which lies in the pivot’s box.

idea-Swordfish =
    In three rows, a digit fits only within the same three columns. The rows use up those columns’ digit, so it leaves their other cells. A row may have just two of the three places. Rows and columns can trade places.

idea-WWing =
    Two cells are both X or Z. Somewhere X has only two places in a house, and each sees one of the cells. One of those places is X, which turns its cell into Z. So Z leaves any cell that sees both.

idea-UniqueRectangle1 =
    Four empty cells in two rows, two columns and two boxes cannot all be X or Y: the digits could be swapped, and the puzzle has one solution. If three corners have only X and Y, the fourth is neither.

idea-UniqueRectangle2 =
    A rectangle in two boxes cannot be all X and Y, or there would be two solutions. If two neighbouring corners have the same one extra candidate and the others have none, one of them holds it. It leaves any cell that sees both.

idea-UniqueRectangle4 =
    A rectangle in two boxes cannot be all X and Y, or there would be two solutions. Two corners have only X and Y. If X must be in one of the other two, Y can be in neither of them.

idea-UniqueRectangle3 =
    A rectangle in two boxes cannot be all X and Y, so one of its two corners with extra candidates takes an extra. Count those extras as one cell. If that makes a naked pair or triple in their house, the other cells lose its digits.

idea-UniqueRectangle5 =
    A rectangle in two boxes cannot be all X and Y, or there would be two solutions. If its only extra candidate is one digit, in opposite corners or in three, one of them holds it. It leaves any cell that sees them all.

idea-UniqueRectangle6 =
    Two opposite corners of a rectangle in two boxes have only X and Y. In both its rows, or both its columns, X fits nowhere else. An X in either other corner would fill all four with X and Y, which gives two solutions. So X leaves both.

idea-HiddenRectangle =
    One corner of a rectangle in two boxes has only X and Y. In both lines through the opposite corner, X fits only in the rectangle. A Y in that opposite corner would fill all four with X and Y, giving two solutions. So it is not Y.

idea-BugPlusOne =
    If every empty cell had two candidates, each twice in every house, there would be no solution or two. When just one cell has three, its spare candidate is all that prevents that. Place the one that shows three times in its row.

idea-AvoidableRectangle =
    A unique rectangle can also use digits that you have entered. If three corners hold X and Y crosswise, and none of the four is a clue, the last corner cannot complete the pattern: the two digits could then be swapped for a second solution. Entered digits are the coloured ones.

idea-FinnedXWing =
    An X-Wing, but one of its rows has a spare place or two, the fin, in a corner’s box. Either the fin holds the digit or the X-Wing works. The digit leaves the cells that the X-Wing would clear and that also see the whole fin.

idea-SashimiXWing =
    A finned X-Wing that lacks the corner next to its fin. It works all the same: either the fin holds the digit, or the two columns get theirs in these rows. The digit leaves those columns’ cells in other rows that see the whole fin.

idea-EmptyRectangle =
    In a box, a digit keeps to one row and one column. Find a line elsewhere with two places for it, one of them in that row. If that one holds the digit, the box’s column does too; if not, the far place does. It leaves the cell that sees both.

idea-Jellyfish =
    In four rows, a digit fits only within the same four columns. The rows use up those columns’ digit, so it leaves their other cells. Look at a digit that has hardly been placed. Rows and columns can trade places.

idea-FinnedSwordfish =
    A Swordfish, but with spare places in one box: the fin. Either the fin holds the digit or the Swordfish works. The digit leaves the cells that the Swordfish would clear and that also see the whole fin.

idea-SashimiSwordfish =
    A finned Swordfish in which the fin’s line has only one other place. Either the fin holds the digit, or the three lines use up three lines across them. Outside the pattern, the crossing lines’ cells that see the whole fin lose the digit.

idea-WxyzWing =
    Three cells of a house have four candidates between them. A fourth cell is X or Z, and sees all their Xs. If it is X, the three are left with three digits, and one is Z. So Z leaves any cell that sees every Z of the four.

idea-FinnedJellyfish =
    A Jellyfish, but with spare places in one box: the fin. Either the fin holds the digit or the Jellyfish works. The digit leaves the cells that the Jellyfish would clear and that also see the whole fin.

idea-SashimiJellyfish =
    A finned Jellyfish in which the fin’s line has only one other place. Either the fin holds the digit, or the four lines use up four lines across them. Outside the pattern, the crossing lines’ cells that see the whole fin lose the digit.

idea-SimpleColouring =
    Wherever a digit has just two places in a house, give them opposite colours, and spread from there. One colour is right throughout. A colour that shows twice in a house is the wrong one, and a cell that sees both colours loses the digit.

idea-MultiColouring =
    Colour two separate clusters of one digit, each with its own two colours. If a colour of one sees a colour of the other, one of their two opposites must be right, and a cell that sees both opposites loses the digit. A colour that sees both colours of the other cluster is wrong.

idea-XChain =
    Keep to one digit. A strong link joins its only two places in a house: if one is false, the other is true. A weak link joins places that see each other. Alternate them, strong at both ends, and one end is true. A cell that sees both loses the digit.

idea-XyChain =
    Walk through cells with two candidates, each seeing the next. If the first is not Z, it is its other digit, which forces the next, and so on. If the last then comes out Z, one end is Z either way. Z leaves any cell that sees both ends.

idea-Medusa =
    Colouring across digits. Give opposite colours to the two candidates of a cell, and to the two places of a digit in a house, and spread from there. One colour is right throughout. A colour that clashes with itself is the wrong one, and a candidate that both colours rule out can go.

idea-InferenceChain =
    Join candidates by strong links (if one is false, the other is true) and weak links (they cannot both be true) in turn, in cells or in houses. With strong links at both ends, one end is true. Whatever both ends rule out is false.

idea-InferenceLoop =
    An inference chain whose ends rule each other out closes into a loop. Then every weak link has exactly one true end. A link in a cell clears its other candidates, and one in a house clears the digit from the rest of it.

idea-SueDeCoq =
    Take two or three cells where a box and a line cross. Add cells of the line and cells of the box that share no digit, until there are as many cells as candidates. Each digit is then used once, so it leaves the rest of its line or box.

idea-AlsXz =
    An almost locked set is cells of a house with one candidate too many. Take two sets whose Xs all see each other. One set must do without X, and so holds all its other digits. A digit Z that both have leaves any cell that sees all their Zs.

idea-GroupedChain =
    An inference chain in which one step is a group: a digit’s places where a box and a line cross, read as “it is in one of these”. Groups make strong links where there seem to be too many places. Whatever both ends rule out is false.

idea-GroupedLoop =
    An inference loop in which one step is a group: a digit’s places where a box and a line cross. Every weak link of the loop has exactly one true end, so whatever both ends of such a link rule out is false.

idea-AlsXyWing =
    An XY-Wing made of almost locked sets: cells with one candidate too many. The middle set cannot lose both X to one side and Y to the other, so one side holds all its remaining digits. Their common Z leaves any cell that sees all their Zs.

idea-AlsChain =
    A row of almost locked sets: cells with one candidate too many. If the first lacks Z, it takes all its other digits, which robs the next set of one, and so on to the last, which then holds Z. So Z leaves any cell that sees all the Zs of the first set and the last.

idea-CellForcing =
    One of a cell’s candidates is true. Suppose each in turn, and follow its strong and weak links. If every branch reaches the same conclusion, that holds whichever candidate it is. Start from a cell with three.

idea-HouseForcing =
    One of a digit’s places in a row, column or box is true. Suppose each in turn, and follow its strong and weak links. If every branch reaches the same conclusion, that holds whichever place it is.

idea-DynamicContradiction =
    Suppose that one candidate is true, or false, and follow the singles that this makes, remembering all that you have ruled out on the way. If something comes out both true and false, the supposition was wrong.

idea-DynamicCellForcing =
    Suppose each of a cell’s candidates in turn. Each branch may use what it has itself ruled out, so it finds singles that a plain chain cannot. Whatever every branch reaches is true.

idea-DynamicHouseForcing =
    Suppose each place of a digit in a row, column or box in turn. Each branch may use what it has itself ruled out, so it finds singles that a plain chain cannot. Whatever every branch reaches is true.
