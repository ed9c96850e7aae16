/* The point formulas include this for their table lookup. A device has one for all fields, in
 * mul.c. */
