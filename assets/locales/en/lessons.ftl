### The idea of each lesson, by the name of its technique or its variant in the code.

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

idea-rule-Killer =
    A dashed outline is a cage. Its digits add up to the number in its corner, and none repeats. When all but one of its cells are filled, take them away from the number, and what is left is the last digit.

idea-rule-Jigsaw =
    The boxes are gone, and the thick outlines mark regions in their place. Each row, column and region holds each digit once. Pick a digit and a region, and cross off the cells whose row or column has it already.

idea-rule-Diagonal =
    Each of the two long diagonals holds each digit once, just as a row does. Pick a digit that a diagonal lacks, and cross off its cells whose row, column or box has that digit already.

idea-rule-Windoku =
    A shaded window holds each digit once, just as a box does. This small board has one window, and a 9×9 has four. Pick a digit that the window lacks, and see which of its cells can still take it.

idea-rule-Thermo =
    Digits rise along a thermometer, from its round bulb to its tip. They may rise by more than 1. So each cell must leave room for smaller digits before it, and for larger ones after it.

idea-rule-Arrow =
    The digits along an arrow add up to the digit in its circle. They may repeat, if the other rules allow it. When only one of these cells is empty, the sum gives its digit.

idea-rule-Kropki =
    Digits with a white dot between them differ by 1. With a black dot, one is twice the other. So a digit beside a dot leaves at most two for the other side. An edge with no dot says nothing.

idea-rule-Xv =
    Digits with an X between them add up to 10, and those with a V add up to 5. So a digit on one side gives the digit on the other. An edge with no letter says nothing.

idea-rule-EvenOdd =
    A grey square holds an even digit, and a grey circle an odd one. When you look for the place of an odd digit, cross off the squares too. For an even digit, cross off the circles.

idea-rule-AntiKnight =
    A chess knight moves two cells one way and one cell to the side. Cells that are such a move apart hold different digits. When you look for a digit’s place, cross off the cells that are a knight’s move from it too.

idea-rule-AntiKing =
    Cells that touch at a corner hold different digits, even when they lie in different boxes. When you look for a digit’s place, cross off the cells that touch it too.

idea-rule-NonConsecutive =
    Cells that share an edge never hold digits that differ by 1. So a 3 rules 2 and 4 out of the cells above it, below it and beside it.

idea-rule-Whispers =
    Neighbours along a green line are far apart: by at least 3 on this board, and by at least 5 on a 9×9. So a digit on the line leaves only a few for the next cell.

idea-rule-Renban =
    A purple line holds a run of digits with no gap, such as 2, 3 and 4, in any order. So on a line of three cells, no digit is more than 2 away from any other.

idea-rule-Sandwich =
    A number outside the grid is the sum of the digits that stand between the smallest and the largest digit of that line: 1 and 6 here, and 1 and 9 on a 9×9. A sum of 0 puts those two side by side.

idea-rule-LittleKiller =
    A number outside the grid is the sum of the diagonal that its arrow points along. Digits may repeat there, if the other rules allow it. When one of its cells is empty, the sum gives its digit.

idea-rule-FullKropki =
    A white dot joins digits that differ by 1, and a black dot a digit and its double. Every dot is shown. So an edge with no dot is a clue too: beside a 3, it rules out 2, 4 and 6.

idea-rule-FullXv =
    An X joins digits that add up to 10, and a V those that add up to 5. Every X and V is shown. So an edge with no letter is a clue too: beside a 4, it rules out 1 and 6.

idea-rule-Entropic =
    Any three cells in a row along a peach line hold a low, a middle and a high digit. On this board, those are 1 and 2, 3 and 4, and 5 and 6. On a 9×9, each group has three digits. So a digit on the line keeps its group out of the next two cells.

idea-rule-Zipper =
    On a lilac line, two cells equally far from the spot add up to the digit on it. So the middle digit is the largest on its line. With the middle and one cell of a pair, you have the other.

idea-rule-RegionSum =
    { rule-text-RegionSum } Add up a part that is full. Where another part has one empty cell, that sum gives its digit.

idea-rule-Palindrome =
    { rule-text-Palindrome } So the first cell has the same digit as the last, and the second the same as the last but one. A digit on one half gives its twin on the other.

idea-rule-Between =
    { rule-text-Between } So with 2 and 5 in the circles, the line can have only 3 and 4. The smallest and the largest digit never stand on the line.

idea-rule-Quadruple =
    { rule-text-Quadruple } They may stand in any order. So a circle with four digits leaves no room for another.

idea-rule-XSum =
    { rule-text-XSum } So a 3 in the first cell means that three cells make the sum, the 3 among them. A small sum needs a small first digit.

idea-rule-Skyscraper =
    { rule-text-Skyscraper } Think of the digits as the heights of buildings. Where many are seen, the first ones must be low.

idea-rule-Fog =
    Fog hides most of the puzzle. A right digit lifts it from the cells around, and a wrong one lifts nothing. What is lit always allows a next digit, so you never have to guess. Here the fog hides cages, whose digits add up to the number in the corner.

idea-ExtraHouseSingle =
    A diagonal or a window holds each digit once, so scan it as you would a box. Pick a digit that it lacks, and cross off its cells that see that digit. If one is left, the digit goes there.

idea-LastCellOfASum =
    When one cell of a cage, an arrow or a marked diagonal is empty, add up the others. What the sum still lacks is the digit.

idea-PlacedPartner =
    A digit beside a dot, an X or a V, or on a green line, allows only a few digits in the next cell. Work out which, and rule out the rest. Do this after every entry beside a mark.

idea-OneCombination =
    Some sums can be made in only one way: 3 in two cells is 1 and 2, and 24 in three is 7, 8 and 9. The cage’s cells can then have no other digit. Look for very small and very large sums, and for cages that are partly filled.

idea-ThermometerRange =
    Walk up a thermometer: each cell is larger than the smallest candidate of the cell before. Then walk down: each is smaller than the largest candidate of the cell after. Long thermometers lose the most.

idea-RenbanReach =
    A purple line of four cells spans just four digits. So with a 2 on it, nothing above 5 fits. Each digit that is placed on the line narrows the reach of the run.

idea-SandwichEnds =
    A large sum needs many cells between 1 and 9, and a small sum allows few. Count the fewest and the most cells that make the sum. A cell with no room for that on either side is neither 1 nor 9.

idea-HighAndLow =
    Neighbours on a green line differ by at least 5, so 5 is never on one, and low digits (1 to 4) take turns with high ones (6 to 9). Once you know which one cell is, you know it for the whole line.

idea-NoPartner =
    Each candidate beside a dot or the like needs a candidate on the other side that goes with it. Try them one by one. A candidate that has no partner left is false.

idea-LeastAndGreatest =
    Add up the smallest candidates of all the cells of a sum but one. That cell can be no more than what is left. The largest candidates give its lower limit in the same way.

idea-CageCombinations =
    List the sets of digits that make a cage’s sum, and strike out each that its cells cannot hold. A candidate that is in none of the others is false. In a game, selecting a cage shows its list.

idea-RenbanRuns =
    List the runs that are as long as a purple line, and strike out each that its cells cannot hold. A candidate that is in none of the others is false.

idea-SandwichFilling =
    Once 1 and 9 are placed in a line, the cells between them are a cage with the outside number as its sum. Only digits from 2 to 8 can make it, and a candidate that is in no such set is false.

idea-BetweenLine =
    The digits on a line between two circles are larger than one circle and smaller than the other. So the line never has 1 or 9, and the circles must be far enough apart for the digits on it.

idea-Quadruple =
    The digits in a white circle must stand in the four cells around it. If a digit has one such cell left, it goes there. If the digits need all the empty cells, nothing else fits in them.

idea-GroupsInTurn =
    Low, middle and high digits take turns along a peach line, so every third cell has the same group. A placed digit gives the group of those cells, and rules it out of the others.

idea-GroupCandidates =
    A cell’s candidates can tell its group before its digit is known. If it has no low candidate, no cell three steps along the line is low. If it has only low ones, its neighbours on the line are not low.

idea-QuadrupleDigit =
    Each digit in a white circle stands in one of the four cells around it. Find the places that a digit has left there. A cell that sees them all cannot have it.

idea-XSumLength =
    The first digit counts the cells of an X-sum. For each candidate, work out the least and the greatest sum of that many cells. If the clue lies outside them, the candidate is false.

idea-XSumCombinations =
    When an X-sum’s first digit is known or has few candidates, list the sets that make the sum, as for a cage. A candidate that is in none of them is false.

idea-XSumCases =
    Suppose each candidate of an X-sum’s first cell in turn, and see how that many cells can make the sum. A candidate that fits in none of these cases is false.

idea-SkyscraperHeight =
    A tall building near the clue hides too many others. With a clue of 4, the first cell is at most 6, the second at most 7, and the third at most 8.

idea-SkyscraperView =
    Nothing behind the 9 is seen. When few cells in front of it are empty, try their orders and count what each shows. A candidate that never gives the clue’s number is false.

idea-SkyscraperCases =
    Suppose a candidate in a skyscraper’s line, and see how many digits can then be seen. If no way to fill the line gives the clue’s number, the candidate is false.

idea-NeededDigit =
    If a digit is in every combination of a cage, or in every run of a purple line, it must be in there somewhere. A cell that sees all of its places cannot have it.

idea-CommonPeer =
    A digit has two or three places left in a row, column or box. A cell elsewhere that sees all of them cannot have it. On this board, a cell also sees those a knight’s move away. In other variants it may see along a diagonal or through a cage.

idea-RuleOf45 =
    A row, a column and a box each add up to 45. Add up the cages that lie in one, and take that from 45: the rest is the sum of the cells that are left over. If cages stick out instead, what exceeds 45 is the sum outside.

idea-SumCombinations =
    For an arrow or a marked diagonal, try the ways in which the candidates can make the sum. Digits may repeat, but not where the cells see each other. A candidate that is in none of those ways is false.

idea-PartnerChain =
    A cell between two dots needs a partner on each side. If those two cells see each other, the partners must differ. A candidate that leaves the same one digit for both is false.

idea-NoPlaceLeft =
    Suppose that a cell held a candidate, and see what that rules out next to it. If some digit would then have no place left in a row, column or box, the candidate is false.

idea-ConfinedDigit =
    If all of a digit’s places in a row, column or box lie in one cage, the cage has that digit. Strike out its combinations that lack it, and see which candidates go with them.

idea-LawOfLeftovers =
    Some neighbouring rows, and as many regions, hold the same digits. So the region cells that stick out of those rows hold the same digits as the cells in the rows that belong to other regions. A digit that one group lacks is out of the other too.

idea-SplitCage =
    The rule of 45 can give the sum of the part of a cage that lies inside some rows, columns or boxes. Take that from the cage’s number, and you have the sum of its other part. Each part has fewer combinations than the whole.

idea-InniesAndOuties =
    Two rows add up to 90, three to 135, and so do columns and boxes. Take away the cages that lie within them. The few cells that are left inside (innies), or that stick out (outies), have a known sum, like a cage.

idea-SandwichCases =
    Try each pair of places that 1 and 9 have in a line, and see whether the cells between can make the sum. A candidate that fits in none of these cases is false.

idea-ExtraHouseSubset =
    Pairs and triples work wherever digits cannot repeat: on a diagonal, in a window, in a cage or along a line. Two of its cells with the same two candidates take those digits from the rest.

idea-BlockedCombination =
    Suppose that a cage held one of its combinations. If that would take every candidate from a cell that sees the whole cage, or every combination from a neighbouring cage, strike that combination out.

idea-InnieOutieDifference =
    When some cells are left over inside a group of rows, columns or boxes, and others stick out, the rule of 45 gives the difference between their sums. The smallest and the largest that one side can be then limit the other.
